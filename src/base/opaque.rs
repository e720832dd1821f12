//! A value of a mode's own type, which shared code carries and compares without knowing it.

use std::{any::Any, sync::Arc};

#[derive(Clone, Debug)]
pub(crate) struct Opaque {
    value: Arc<dyn Any + Send + Sync>,
    equals: fn(&Self, &Self) -> bool,
}

impl Opaque {
    pub fn new<T: Any + PartialEq + Send + Sync>(value: T) -> Self {
        Self { value: Arc::new(value), equals: |a, b| a.get::<T>() == b.get::<T>() }
    }

    pub fn get<T: Any>(&self) -> Option<&T> {
        self.value.downcast_ref()
    }
}

impl PartialEq for Opaque {
    fn eq(&self, other: &Self) -> bool {
        (self.equals)(self, other)
    }
}
