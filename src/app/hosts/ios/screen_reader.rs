//! Gives the access tree to VoiceOver, Switch Control and Speak Screen. AccessKit's adapter changes
//! the view's class, so it is made only once one of them is on.

use std::{cell::OnceCell, ptr::NonNull};

use accesskit::TreeUpdate;
use accesskit_ios::SubclassingAdapter;
use bevy::ecs::system::NonSendMarker;
use block2::RcBlock;
use objc2::rc::Retained;
use objc2_foundation::{NSNotification, NSNotificationCenter};
use objc2_ui_kit::{
    UIAccessibilityIsSpeakScreenEnabled, UIAccessibilityIsSwitchControlRunning,
    UIAccessibilityIsVoiceOverRunning, UIAccessibilitySpeakScreenStatusDidChangeNotification,
    UIAccessibilitySwitchControlStatusDidChangeNotification,
    UIAccessibilityVoiceOverStatusDidChangeNotification,
};

use super::{on_main_thread, scene};
use crate::{
    app::hosts::{phone::screen_reader, reader_inbox::ReaderInbox},
    base::prelude::*,
};

thread_local! {
    /// Once it is there, it sees for itself when they go off and on.
    static ADAPTER: OnceCell<SubclassingAdapter> = const { OnceCell::new() };
}

pub(super) fn plugin(app: &mut App) {
    let inbox = screen_reader::install(app, |update| on_main_thread(move |_| publish(update)));
    wake_when_one_is_switched(app.world().resource::<Waker>().clone());
    app.add_systems(Last, move |_: NonSendMarker| {
        if ADAPTER.with(|adapter| adapter.get().is_none()) && is_one_on() {
            let inbox = inbox.clone();
            on_main_thread(move |_| start(inbox));
        }
    });
}

fn is_one_on() -> bool {
    UIAccessibilityIsVoiceOverRunning()
        || UIAccessibilityIsSwitchControlRunning()
        || UIAccessibilityIsSpeakScreenEnabled()
}

fn wake_when_one_is_switched(waker: Waker) {
    let wake = RcBlock::new(move |_: NonNull<NSNotification>| waker.wake());
    let center = NSNotificationCenter::defaultCenter();
    // SAFETY: the names are set when UIKit loads, and a waker works on any thread. The center keeps
    // each observer.
    unsafe {
        for name in [
            UIAccessibilityVoiceOverStatusDidChangeNotification,
            UIAccessibilitySwitchControlStatusDidChangeNotification,
            UIAccessibilitySpeakScreenStatusDidChangeNotification,
        ] {
            center.addObserverForName_object_queue_usingBlock(Some(name), None, None, &wake);
        }
    }
}

fn start(inbox: ReaderInbox) {
    let Some(view) = scene::view() else { return };
    let view_pointer = Retained::as_ptr(&view).cast_mut().cast();
    // SAFETY: the view is alive, and the adapter retains it.
    let new =
        || unsafe { SubclassingAdapter::new(view_pointer, inbox.clone(), inbox.clone(), inbox) };
    ADAPTER.with(|adapter| _ = adapter.get_or_init(new));
}

fn publish(update: TreeUpdate) {
    if let Some(events) = ADAPTER.with(|adapter| adapter.get()?.update_if_active(|| update)) {
        events.raise();
    }
}
