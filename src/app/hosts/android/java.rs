//! Runs a function of `tile_android` on the game's activity.

use bevy::{android::ANDROID_APP, log::warn};
use tile_android::{Env, Error, JObject, Result};

use super::android;

/// Works on any thread. A Java exception is cleared, and comes back as the error.
#[expect(unsafe_code, reason = "the activity is handed over as raw pointers")]
pub(super) fn with_activity<T>(work: impl FnOnce(&mut Env, &JObject) -> Result<T>) -> Result<T> {
    // Android may pause the activity before the game's thread has got this far.
    let app = ANDROID_APP.get().ok_or(Error::NullPtr("the activity"))?;
    // SAFETY: both last as long as the `AndroidApp`.
    unsafe { tile_android::with_activity(app.vm_as_ptr(), app.activity_as_ptr(), work) }
}

/// Views may be touched only on Java's main thread.
pub(super) fn on_main_thread(work: impl FnOnce(&mut Env, &JObject) -> Result<()> + Send + 'static) {
    android().run_on_java_main_thread(Box::new(move || {
        if let Err(error) = with_activity(work) {
            warn!("a call to Android failed: {error}");
        }
    }));
}
