//! Starts Bevy's renderer so that it works on any phone, and keeps it going after an error.

#[cfg(any(target_os = "android", target_os = "ios", target_os = "linux"))]
mod adapter;
mod painter;
mod readiness;
mod start;

pub use painter::Picture;
pub(crate) use painter::plugin as painter;
pub(crate) use readiness::plugin;
pub(crate) use start::{Graphics, StartRenderer};
