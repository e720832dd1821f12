//! Gives the access tree to TalkBack, from the first time that it is on.

#![expect(unsafe_code, reason = "the NDK's input events")]

use std::sync::{Mutex, MutexGuard, PoisonError};

use bevy::android::android_activity::ndk_sys::{
    AINPUT_EVENT_TYPE_MOTION, AInputEvent, AInputEvent_getType, AInputQueue,
    AMOTION_EVENT_ACTION_HOVER_ENTER, AMOTION_EVENT_ACTION_HOVER_EXIT,
    AMOTION_EVENT_ACTION_HOVER_MOVE, AMotionEvent_getAction,
};
use tile_android::screen_reader::{Reader, watch};

use super::java::on_main_thread;
use crate::{
    app::hosts::{phone, reader_inbox::ReaderInbox},
    base::prelude::*,
};

/// Used only on Java's main thread.
static READER: Mutex<Option<Reader>> = Mutex::new(None);

pub(super) fn plugin(app: &mut App) {
    let inbox = phone::screen_reader::install(app, |tree| {
        on_main_thread(|env, _| reader().as_mut().map_or(Ok(()), |it| it.update(env, tree)));
    });
    app.insert_resource(TalkBack(inbox));
    on_main_thread(watch);
}

#[derive(Resource)]
pub(super) struct TalkBack(ReaderInbox);

impl TalkBack {
    pub fn start(&self) {
        let inbox = self.0.clone();
        on_main_thread(|env, activity| {
            let mut reader = reader();
            if reader.is_none() {
                *reader = Reader::start(env, activity, inbox)?;
            }
            Ok(())
        });
    }
}

fn reader() -> MutexGuard<'static, Option<Reader>> {
    READER.lock().unwrap_or_else(PoisonError::into_inner)
}

unsafe extern "C" {
    fn __real_AInputQueue_finishEvent(queue: *mut AInputQueue, event: *mut AInputEvent, done: i32);
}

/// TalkBack explores by hover events. Winit ignores them, but says that it has handled them, and
/// Android gives the views only what is not. So `cargo xtask` has the linker put this in between.
#[unsafe(no_mangle)]
unsafe extern "C" fn __wrap_AInputQueue_finishEvent(
    queue: *mut AInputQueue,
    event: *mut AInputEvent,
    is_handled: i32,
) {
    const HOVERS: [u32; 3] = [
        AMOTION_EVENT_ACTION_HOVER_ENTER,
        AMOTION_EVENT_ACTION_HOVER_MOVE,
        AMOTION_EVENT_ACTION_HOVER_EXIT,
    ];
    // SAFETY: the caller has the event from this queue, and has not yet finished it.
    unsafe {
        let is_hover = AInputEvent_getType(event).cast_unsigned() == AINPUT_EVENT_TYPE_MOTION
            && HOVERS.contains(&AMotionEvent_getAction(event).cast_unsigned());
        __real_AInputQueue_finishEvent(queue, event, if is_hover { 0 } else { is_handled });
    }
}
