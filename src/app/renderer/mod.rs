//! Starts Bevy's renderer so that it works on any phone, and keeps it going after an error.

#[cfg(any(target_os = "android", target_os = "linux"))]
mod adapter;
mod readiness;
mod start;
#[cfg(all(test, target_os = "linux"))]
mod tests;

pub(crate) use readiness::plugin;
pub(crate) use start::{Graphics, with_our_renderer};
