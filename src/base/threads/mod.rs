//! Work that must not hold up a frame.

#[cfg(not(target_family = "wasm"))]
mod native;
mod progress;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(not(target_family = "wasm"))]
pub(crate) use native::{Alarm, Job, Worker};
pub(crate) use progress::LongJob;
#[cfg(target_family = "wasm")]
pub(crate) use web::{Alarm, Job, Worker, browser};
