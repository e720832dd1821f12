//! The entry point that the manifest names. It lets `android-activity` set the activity up, and
//! then takes over the callbacks that winit mishandles.

#![expect(unsafe_code, reason = "the NDK's callbacks")]

use std::{
    ffi::c_void,
    sync::{
        OnceLock,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use bevy::android::android_activity::ndk_sys::ANativeActivity;
use tile_android::{
    activity::{is_being_remade, start_again},
    events,
};

use super::java::with_activity;
use crate::base::prelude::*;

/// Android gives up on an activity that takes ten seconds to be destroyed.
const LONGEST_SAVE: Duration = Duration::from_secs(3);

static GAME: OnceLock<(Waker, Storage)> = OnceLock::new();
static PAUSED: AtomicBool = AtomicBool::new(false);
/// Android paused the activity only to make it again, so the player is still looking at it.
static IS_BEING_REMADE: AtomicBool = AtomicBool::new(false);
static RESUME_WINIT: OnceLock<unsafe extern "C" fn(*mut ANativeActivity)> = OnceLock::new();

unsafe extern "C" {
    fn ANativeActivity_onCreate(activity: *mut ANativeActivity, state: *const c_void, size: usize);
    fn calloc(count: usize, size: usize) -> *mut c_void;
    /// `exit` would run the C++ destructors of the system's libraries under their threads' feet.
    safe fn _exit(status: i32) -> !;
}

pub(super) fn plugin(app: &mut App) {
    let world = app.world();
    GAME.get_or_init(|| (world.resource::<Waker>().clone(), world.resource::<Storage>().clone()));
}

pub(super) fn is_paused() -> bool {
    PAUSED.load(Ordering::Relaxed)
}

/// Winit makes one event loop per process, so the next activity needs a new process.
pub(super) fn end_process(failed: bool) -> ! {
    if let Some((_, storage)) = GAME.get() {
        storage.finish_writing(LONGEST_SAVE);
    }
    _exit(failed.into())
}

#[unsafe(no_mangle)]
unsafe extern "C" fn tile_rotation_on_create(
    activity: *mut ANativeActivity,
    state: *const c_void,
    size: usize,
) {
    // SAFETY: Android passes a live activity and its table of callbacks, on Java's main thread.
    unsafe {
        let (vm, object) = ((*activity).vm.cast(), (*activity).clazz.cast());
        // Nothing can be logged yet, and the game is playable without its links.
        let _ = tile_android::with_activity(vm, object, |env, activity| {
            events::listen(env, activity, wake)?;
            let is_restored = size > 0;
            if is_restored { Ok(()) } else { events::follow_first_link(env, activity) }
        });
        ANativeActivity_onCreate(activity, state, size);
        let callbacks = &mut *(*activity).callbacks;
        if let Some(resume) = callbacks.onResume.replace(on_resume) {
            RESUME_WINIT.get_or_init(|| resume);
        }
        callbacks.onPause = Some(on_pause);
        callbacks.onSaveInstanceState = Some(on_save_state);
        callbacks.onDestroy = Some(on_destroy);
    }
}

/// Winit is not told. It would stop frames and drop resizes while the game is still in sight,
/// and it stops anyway once the window is gone.
extern "C" fn on_pause(_: *mut ANativeActivity) {
    IS_BEING_REMADE.store(with_activity(is_being_remade).unwrap_or(false), Ordering::Relaxed);
    set_paused(true);
}

unsafe extern "C" fn on_resume(activity: *mut ANativeActivity) {
    if let Some(resume) = RESUME_WINIT.get() {
        // SAFETY: it is the callback that this one stands in for.
        unsafe { resume(activity) };
    }
    set_paused(false);
}

fn set_paused(paused: bool) {
    PAUSED.store(paused, Ordering::Relaxed);
    wake();
}

fn wake() {
    if let Some((waker, _)) = GAME.get() {
        waker.wake();
    }
}

/// One byte, by which a restored activity is told from a new one. The game is in its files.
unsafe extern "C" fn on_save_state(_: *mut ANativeActivity, size: *mut usize) -> *mut c_void {
    // SAFETY: Android passes a place for the size, and frees what is returned.
    unsafe {
        let state = calloc(1, 1);
        *size = usize::from(!state.is_null());
        state
    }
}

/// `android-activity` would wait for winit's loop to end, which it never does. The window has gone
/// by now, and the frame that Bevy runs for that has queued the last save.
extern "C" fn on_destroy(_: *mut ANativeActivity) {
    // Android restores an activity whose process died in the background, but not one in front.
    if IS_BEING_REMADE.load(Ordering::Relaxed)
        && let Err(error) = with_activity(start_again)
    {
        warn!("the game could not ask to be started again: {error}");
    }
    end_process(false)
}
