//! A [`Store`] in `localStorage`, which only the tab that was opened last may write to.

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DomException, Storage};

use super::page;
use crate::base::{
    storage::{Store, StoreError},
    threads::browser,
};

pub(super) struct LocalStorage;

impl Store for LocalStorage {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StoreError> {
        // Where storage is switched off there is nothing in it, and the first write says so.
        let Ok(storage) = storage() else { return Ok(None) };
        Ok(storage.get_item(&key(name)).map_err(fault)?.map(String::into_bytes))
    }

    fn write(&self, name: &str, text: &str) -> Result<(), StoreError> {
        own_storage()?.set_item(&key(name), text).map_err(fault)
    }

    fn remove(&self, name: &str) -> Result<(), StoreError> {
        own_storage()?.remove_item(&key(name)).map_err(fault)
    }

    fn names(&self) -> Vec<String> {
        let Ok(storage) = storage() else { return Vec::new() };
        let keys = (0..).map_while(|index| storage.key(index).ok().flatten());
        keys.filter_map(|name| Some(name.strip_prefix(&key(""))?.into())).collect()
    }

    fn set_aside(&self, name: &str) -> Result<String, StoreError> {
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

fn storage() -> Result<Storage, StoreError> {
    let storage = browser().local_storage().ok().flatten();
    storage.ok_or(StoreError::SwitchedOff)
}

fn own_storage() -> Result<Storage, StoreError> {
    let storage = storage()?;
    page::owns_storage().then_some(storage).ok_or(StoreError::OtherTab)
}

fn fault(error: JsValue) -> StoreError {
    let is_full =
        error.dyn_ref().is_some_and(|it: &DomException| it.name() == "QuotaExceededError");
    if is_full { StoreError::Full } else { StoreError::Refused }
}
