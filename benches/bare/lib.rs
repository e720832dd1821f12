//! The bare app as a page and as an Android library, which `cargo xtask bench` builds as it does
//! the game's. On a desktop it is part of `benches/game`, and this is empty.

#![cfg(any(target_family = "wasm", target_os = "android"))]

#[cfg_attr(target_os = "android", expect(dead_code, reason = "only its size is measured"))]
mod app;

use app::Bare;
use bevy::prelude::*;

#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn run(with_sprite: bool) {
    let window = Window { canvas: Some("#game".into()), fit_canvas_to_parent: true, ..default() };
    if with_sprite { Bare::Sprite } else { Bare::Window }.app(window).run();
}

#[cfg(target_os = "android")]
#[expect(unsafe_code, reason = "the activity looks this function up by name")]
#[unsafe(no_mangle)]
fn android_main(android: bevy::android::android_activity::AndroidApp) {
    if bevy::android::ANDROID_APP.set(android).is_ok() {
        Bare::Sprite.app(default()).run();
    }
}
