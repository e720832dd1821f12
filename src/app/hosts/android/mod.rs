//! Android, under `NativeActivity`. The calls to Java are in `tile_android`.

mod activity;
mod events;
mod files;
mod java;
mod language;
mod last_words;
mod play_games;
mod requests;
mod screen_reader;
mod surroundings;

use std::{ffi::OsString, sync::Arc};

use bevy::{
    android::{ANDROID_APP, android_activity::AndroidApp},
    prelude::*,
    window::WindowMode,
};

use super::{folder::Folder, inbox};
use crate::{app::options::Options, base::storage::Store};
pub(super) use language::languages;
pub(crate) use last_words::cannot_draw;

#[expect(unsafe_code, reason = "the activity looks this function up by name")]
#[unsafe(no_mangle)]
fn android_main(app: AndroidApp) {
    activity::end_process(ANDROID_APP.set(app).is_err() || crate::run().is_error())
}

pub(super) fn plugin(app: &mut App) {
    inbox::install(app);
    app.add_plugins((
        activity::plugin,
        events::plugin,
        language::plugin,
        requests::plugin,
        screen_reader::plugin,
        surroundings::plugin,
        play_games::plugin,
    ));
}

/// `adb shell am start … --ez report true` stands for `--report`.
pub(crate) fn arguments() -> Vec<OsString> {
    let report = java::with_activity(|env, it| tile_android::activity::has_flag(env, it, "report"));
    let flag = report.unwrap_or(false).then_some("--report");
    std::iter::once("tile-rotation").chain(flag).map(OsString::from).collect()
}

pub(crate) fn open_store(_: &Options) -> Arc<dyn Store> {
    Arc::new(Folder::open(android().internal_data_path().unwrap_or_default(), true))
}

pub(crate) fn window(_: Option<UVec2>) -> Window {
    Window { mode: WindowMode::BorderlessFullscreen(MonitorSelection::Primary), ..default() }
}

/// The activity passes standard output on to logcat.
pub(crate) fn print_report(line: &str) {
    println!("{line}");
}

fn android() -> &'static AndroidApp {
    ANDROID_APP.get().expect("android_main sets it before the game starts")
}
