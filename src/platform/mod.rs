//! Everything that differs by platform, behind one small interface.
//!
//! A platform's file offers `arguments`, `open_store`, `window`, `print_report` and `plugin`. Its
//! plugin keeps [`SafeArea`] and [`SystemLook`] true, serves [`Request`]s and sends [`Notice`]s.

#[cfg(target_os = "android")]
mod android;
#[cfg(not(any(target_family = "wasm", target_os = "android", target_os = "ios")))]
mod desktop;
#[cfg(not(target_family = "wasm"))]
mod folder;
#[cfg(any(target_family = "wasm", target_os = "android", target_os = "ios"))]
mod inbox;
#[cfg(target_os = "ios")]
mod ios;
#[cfg(any(
    test,
    not(any(target_family = "wasm", all(target_os = "linux", not(feature = "sound"))))
))]
mod mixer;
#[cfg(not(any(target_family = "wasm", all(target_os = "linux", not(feature = "sound")))))]
mod speaker;
mod store;
#[cfg(any(test, target_os = "android", target_os = "ios"))]
mod system_boards;
#[cfg(not(target_family = "wasm"))]
mod threads;
mod waker;
#[cfg(target_family = "wasm")]
mod web;

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;

cfg_select! {
    target_family = "wasm" => { use web::{self as host, work as threads}; }
    target_os = "android" => { use android as host; }
    target_os = "ios" => { use ios as host; }
    _ => { use desktop as host; }
}
pub(crate) use host::{arguments, open_store, print_report, window};
pub(crate) use store::{MAX_STORED_BYTES, Store};
pub(crate) use threads::{Alarm, Job, Worker};
pub(crate) use waker::Waker;

/// The interface alone, which is all that the logic and its tests need.
pub(crate) fn interface_plugin(app: &mut App) {
    app.init_resource::<SafeArea>()
        .init_resource::<SystemLook>()
        .init_resource::<Waker>()
        .add_message::<Request>()
        .add_message::<Notice>();
}

/// Winit would panic instead of saying so.
pub(crate) fn lacks_display() -> bool {
    cfg!(target_os = "linux") && std::env::var_os("DISPLAY").is_none_or(|name| name.is_empty())
}

/// The platform behind the interface.
pub(crate) fn host_plugin(app: &mut App) {
    app.add_plugins((waker::plugin, host::plugin));
    #[cfg(not(any(target_family = "wasm", all(target_os = "linux", not(feature = "sound")))))]
    app.add_plugins(speaker::plugin);
}

/// What notches, rounded corners and system bars cover of each side, in logical pixels.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct SafeArea {
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
    pub left: f32,
}

/// What the player has asked of every app on the device.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct SystemLook {
    pub dark: bool,
    pub reduced_motion: bool,
}

/// The rate of the samples in [`Request::Sound`], in hertz.
pub(crate) const SAMPLE_RATE: u32 = 44_100;

/// What the game asks of the platform. Serve these in `PostUpdate`: the loop may sleep after it.
#[derive(Message, Clone, Debug, PartialEq)]
pub(crate) enum Request {
    Haptic(Haptic),
    /// Play these mono samples once, over whatever is playing.
    Sound(Arc<[f32]>),
    /// Open the share sheet, or else copy the text and answer [`Notice::Copied`].
    Share(String),
    /// Answer with the clipboard's text, as [`Notice::Received`].
    Paste,
    /// Back was pressed with nothing left to close.
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Haptic {
    Tick,
    Thud,
    Refusal,
    Success,
}

/// What the platform tells the game. Send these in `First`.
#[derive(Message, Clone, Debug, PartialEq)]
#[allow(dead_code, reason = "no platform sends every kind")]
pub(crate) enum Notice {
    /// Pasted text, or a link that was opened in the running game.
    Received(String),
    Copied,
    /// A sentence for the player about a request that failed.
    Failed(String),
    /// The game was out of sight for this long since the last frame, and no window event said so.
    WasAway(Duration),
}
