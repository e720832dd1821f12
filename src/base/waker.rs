use std::sync::{Arc, OnceLock};

use bevy::{
    prelude::*,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(PreStartup, connect_to_event_loop);
}

/// Asks the sleeping loop for one frame, from any thread.
#[derive(Resource, Clone, Default)]
pub(crate) struct Waker(Arc<OnceLock<EventLoopProxy<WinitUserEvent>>>);

impl Waker {
    pub fn wake(&self) {
        if let Some(event_loop) = self.0.get() {
            // It fails only when the loop has ended, and then nobody is waiting.
            let _ = event_loop.send_event(WinitUserEvent::WakeUp);
        }
    }
}

fn connect_to_event_loop(waker: Res<Waker>, event_loop: Res<EventLoopProxyWrapper>) {
    waker.0.get_or_init(|| (**event_loop).clone());
}
