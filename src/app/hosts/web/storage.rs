//! The [`Store`] of `web/app/storage.js`, which only the tab that was opened last may write to.

use wasm_bindgen::closure::Closure;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::page;
use crate::base::{
    prelude::*,
    storage::{Backlog, Done, Store, StoreError},
};

pub(super) fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    page::on_storage_backlog(&Closure::<dyn Fn()>::new(move || waker.wake()).into_js_value());
}

pub(super) struct PageStore;

impl Store for PageStore {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StoreError> {
        Ok(page::read_stored(name).map(String::into_bytes))
    }

    fn write(&self, name: &str, text: &str) -> Result<(), StoreError> {
        outcome(page::store(name, Some(text)))
    }

    fn write_together(&self, texts: Vec<(String, String)>, done: Done) {
        let (names, texts) = texts.into_iter().unzip();
        let saving = JsFuture::from(page::store_together(names, texts));
        spawn_local(async move {
            done(saving.await.map_or(Err(StoreError::Refused), |fault| outcome(fault.as_string())))
        });
    }

    fn remove(&self, name: &str) -> Result<(), StoreError> {
        outcome(page::store(name, None))
    }

    fn names(&self) -> Vec<String> {
        page::stored_names()
    }

    fn set_aside(&self, name: &str) -> Result<String, StoreError> {
        let text = page::read_stored(name).ok_or(StoreError::Refused)?;
        let mut names = (1..).map(|number: u32| format!("{name}.aside-{number}"));
        let aside = names.find(|it| page::read_stored(it).is_none()).ok_or(StoreError::Full)?;
        self.write(&aside, &text)?;
        self.remove(name)?;
        Ok(aside)
    }

    fn backlog(&self) -> Backlog {
        match page::storage_backlog().as_deref() {
            None => Backlog::Empty,
            Some("writing") => Backlog::Writing,
            Some(fault) => Backlog::Failed(error(fault)),
        }
    }
}

fn outcome(fault: Option<String>) -> Result<(), StoreError> {
    fault.map_or(Ok(()), |fault| Err(error(&fault)))
}

fn error(fault: &str) -> StoreError {
    match fault {
        "other-tab" => StoreError::OtherTab,
        "off" => StoreError::SwitchedOff,
        "full" => StoreError::Full,
        _ => StoreError::Refused,
    }
}
