//! The Android library, and an APK around it.

mod apk;
mod audit;
mod library;
mod manifest;
mod sdk;

pub use apk::{MOST_BYTES, build as apk, build_bare as bare_apk};
pub use library::{Abi, export as library, toolchain};
pub use sdk::application_id;
