//! The logic of the Android and iOS hosts, apart from their systems' calls, so that it is tested
//! on any machine.

#[cfg(any(test, target_os = "android"))]
pub(super) mod foreground;
#[cfg(any(test, target_os = "android"))]
pub(super) mod native_size;
#[cfg(any(test, target_os = "ios"))]
pub(super) mod new_window;
pub(super) mod screen_reader;
#[cfg(any(test, target_os = "ios"))]
pub(super) mod sheets;
