//! The Android library, and an APK around it.

mod apk;
mod audit;
mod dex;
mod key;
mod library;
mod manifest;
mod sdk;

pub use apk::{MOST_BYTES, Options, build as apk, build_bare as bare_apk};
pub use library::{Abi, export_for_gradle as library, toolchain};
pub use sdk::application_id;
