//! Everything that differs by platform.
//!
//! A host offers `arguments`, `open_store`, `window`, `print_report` and `plugin`. Its plugin keeps
//! `SafeArea` and `SystemLook` true, serves `Request`s and sends `Notice`s. A phone's host also has
//! `cannot_draw`, which shows its words in the place of the game and never returns.

#[cfg(not(target_family = "wasm"))]
mod access_kit;
#[cfg(target_os = "android")]
mod android;
#[cfg(not(target_family = "wasm"))]
mod backup_file;
#[cfg(not(any(target_family = "wasm", target_os = "android", target_os = "ios")))]
mod desktop;
#[cfg(not(target_family = "wasm"))]
mod folder;
#[cfg(not(target_family = "wasm"))]
mod heartbeat;
#[cfg(any(target_family = "wasm", target_os = "android", target_os = "ios"))]
mod inbox;
#[cfg(target_os = "ios")]
mod ios;

use crate::base::{prelude::*, text::Language};

#[cfg(any(
    test,
    not(any(target_family = "wasm", all(target_os = "linux", not(feature = "sound"))))
))]
mod mixer;
#[cfg(any(test, target_os = "android", target_os = "ios"))]
mod phone;
#[cfg(any(
    test,
    not(any(target_family = "wasm", all(target_os = "linux", not(feature = "sound"))))
))]
mod playback;
#[cfg(any(test, target_family = "wasm", target_os = "android", target_os = "ios"))]
mod reader_inbox;
#[cfg(not(any(target_family = "wasm", all(target_os = "linux", not(feature = "sound")))))]
mod speaker;
#[cfg(any(test, target_os = "android", target_os = "ios"))]
mod system_boards;
#[cfg(not(target_family = "wasm"))]
mod turns;
#[cfg(target_family = "wasm")]
mod web;

cfg_select! {
    target_family = "wasm" => { use web as host; }
    target_os = "android" => { use android as host; }
    target_os = "ios" => { use ios as host; }
    _ => { use desktop as host; }
}
#[cfg(not(target_family = "wasm"))]
pub(crate) use backup_file::{not_written, write_file};
pub(crate) use host::{arguments, open_store, print_report, window};

/// Winit would panic instead of saying so.
pub(crate) fn lacks_display() -> bool {
    cfg!(target_os = "linux") && std::env::var_os("DISPLAY").is_none_or(|name| name.is_empty())
}

/// For want of a renderer. A phone has no console, so it tells the player, in the system's language.
#[cfg(any(target_os = "android", target_os = "ios", target_os = "linux"))]
pub(crate) fn cannot_draw(why: &str) -> ! {
    eprintln!("error: {why}");
    cfg_select! {
        target_os = "linux" => { std::process::exit(1) }
        _ => {
            let (language, mut locale) = (Language::best_of(system_languages()), Locale::default());
            locale.switch_to(language, language.built_in().unwrap_or_default());
            host::cannot_draw(&format!("{}\n\n{why}", locale.say(&msg!("cannot-draw"))))
        }
    }
}

/// A page outlives a fault of the game's, and says at which step it came.
pub(crate) fn note_step(words: &str) {
    cfg_select! {
        target_family = "wasm" => { web::note_step(words) }
        _ => { _ = words }
    }
}

/// The platform behind the interface.
pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((crate::base::waker::plugin, host::plugin));
    let language = Language::best_of(system_languages());
    app.world_mut().write_message(Notice::SystemLanguage(language));
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(heartbeat::plugin);
    #[cfg(not(any(target_family = "wasm", all(target_os = "linux", not(feature = "sound")))))]
    app.add_plugins(speaker::plugin);
}

/// Their tags, the favourite first.
fn system_languages() -> impl IntoIterator<Item = String> {
    cfg_select! {
        target_family = "wasm" => { web::languages() }
        target_os = "android" => { android::languages() }
        _ => { sys_locale::get_locales() }
    }
}
