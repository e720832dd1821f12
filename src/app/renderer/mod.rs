//! Starts Bevy's renderer so that it works on any phone, and keeps it going after an error.

#[cfg(any(target_os = "android", target_os = "linux"))]
mod adapter;
mod flat_pipeline;
mod readiness;
mod shaders;
mod sprites;
mod start;

pub(crate) use flat_pipeline::plugin as flat_pipeline;
pub(crate) use readiness::plugin;
pub(crate) use sprites::plugin as sprites;
pub(crate) use start::{Graphics, plugin as start};
