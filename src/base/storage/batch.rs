//! Files that are saved all or none.

use std::{
    collections::BTreeMap,
    sync::{Arc, OnceLock},
};

use tile_model::Stored;

use super::{StoreError, queue::Encode};
use crate::base::text::Phrase;

/// For [`Storage::save_together`](super::Storage::save_together). It holds a file once.
#[derive(Default)]
pub(crate) struct Batch(pub(super) BTreeMap<String, Encode>);

impl Batch {
    pub fn save<T: Stored>(&mut self, value: T) {
        self.save_as(T::FILE.into(), value);
    }

    pub fn save_as<T: Stored>(&mut self, file: String, value: T) {
        self.0.insert(file, Box::new(move || tile_model::encode(&value)));
    }
}

/// What became of a [`Batch`].
#[derive(Clone, Default)]
pub(crate) struct Receipt(pub(super) Arc<OnceLock<Result<(), StoreError>>>);

impl Receipt {
    /// `None` until it has been tried, which wakes the loop. An error is part of a sentence.
    pub fn outcome(&self) -> Option<Result<(), Phrase>> {
        self.0.get().map(|result| result.as_ref().copied().map_err(StoreError::cause))
    }
}
