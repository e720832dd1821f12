//! A [`Store`] in `localStorage`, which only the tab that was opened last may write to.

use std::io;

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DomException, Storage};

use super::page;
use crate::base::{storage::Store, threads::browser};

pub(super) struct LocalStorage;

impl Store for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        // Where storage is switched off there is nothing in it, and the first write says so.
        let Ok(storage) = storage() else { return Ok(None) };
        Ok(storage.get_item(&key(name)).map_err(fault)?.map(String::into_bytes))
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        own_storage()?.set_item(&key(name), text).map_err(fault)
    }

    fn set_aside(&self, name: &str) -> io::Result<String> {
        let storage = own_storage()?;
        let text = storage.get_item(&key(name)).map_err(fault)?.unwrap_or_default();
        let mut number = 1;
        loop {
            let aside = format!("{name}.aside-{number}");
            if self.read(&aside)?.is_none() {
                self.write(&aside, &text)?;
                storage.remove_item(&key(name)).map_err(fault)?;
                return Ok(aside);
            }
            number += 1;
        }
    }
}

/// Other pages of the same site share the storage.
fn key(name: &str) -> String {
    format!("tile-rotation/{name}")
}

fn storage() -> io::Result<Storage> {
    let storage = browser().local_storage().ok().flatten();
    storage.ok_or_else(|| io::Error::other("this browser lets the page store nothing"))
}

fn own_storage() -> io::Result<Storage> {
    let storage = storage()?;
    page::owns_storage().then_some(storage).ok_or(io::Error::other("it is open in another tab"))
}

fn fault(error: JsValue) -> io::Error {
    let is_full =
        error.dyn_ref().is_some_and(|it: &DomException| it.name() == "QuotaExceededError");
    io::Error::other(if is_full { "the browser's storage is full" } else { "the browser refused" })
}
