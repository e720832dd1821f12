use std::sync::{
    Arc, OnceLock,
    atomic::{AtomicBool, Ordering},
};

use bevy::{
    prelude::*,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(PreStartup, connect_to_event_loop);
}

/// Asks the sleeping loop for one frame, from any thread.
#[derive(Resource, Clone, Debug, Default)]
pub(crate) struct Waker(Arc<Alarm>);

#[derive(Debug, Default)]
struct Alarm {
    event_loop: OnceLock<EventLoopProxy<WinitUserEvent>>,
    /// For a loop that is not winit's.
    is_woken: AtomicBool,
}

impl Waker {
    pub fn wake(&self) {
        self.0.is_woken.store(true, Ordering::SeqCst);
        if let Some(event_loop) = self.0.event_loop.get() {
            // It fails only when the loop has ended, and then nobody is waiting.
            let _ = event_loop.send_event(WinitUserEvent::WakeUp);
        }
    }

    pub(super) fn is_woken(&self) -> bool {
        self.0.is_woken.load(Ordering::SeqCst)
    }

    pub(super) fn begin_frame(&self) {
        self.0.is_woken.store(false, Ordering::SeqCst);
    }
}

fn connect_to_event_loop(waker: Res<Waker>, event_loop: Res<EventLoopProxyWrapper>) {
    waker.0.event_loop.get_or_init(|| (**event_loop).clone());
}
