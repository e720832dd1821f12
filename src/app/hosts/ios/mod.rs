//! iPhone and iPad. Xcode wraps the ordinary binary, so it starts in `main`.

#![expect(unsafe_code, reason = "Objective-C")]

pub(super) mod audio_session;
mod files;
mod game_center;
mod no_graphics;
mod requests;
mod run_loop;
mod scene;
mod screen_reader;
mod sheets;

use std::{cell::Cell, ffi::OsString, path::PathBuf, sync::Arc};

use bevy::{prelude::*, window::WindowMode};
use block2::RcBlock;
use objc2::MainThreadMarker;
use objc2_foundation::{NSHomeDirectory, NSOperationQueue};

use super::{folder::Folder, inbox};
use crate::{app::options::Options, base::storage::Store};
pub(crate) use no_graphics::cannot_draw;

pub(super) fn plugin(app: &mut App) {
    inbox::install(app);
    run_loop::install().expect("the main thread has a run loop");
    app.add_plugins((
        scene::plugin,
        sheets::plugin,
        requests::plugin,
        screen_reader::plugin,
        game_center::plugin,
    ));
}

/// A scheme in Xcode or `simctl launch` can give `--report`. UIKit's own have one dash.
pub(crate) fn arguments() -> Vec<OsString> {
    let report = std::env::args_os().find(|argument| argument == "--report");
    std::iter::once("tile-rotation".into()).chain(report).collect()
}

pub(crate) fn open_store(_: &Options) -> Arc<dyn Store> {
    let home = PathBuf::from(NSHomeDirectory().to_string());
    Arc::new(Folder::open(home.join("Library/Application Support/tile-rotation"), true))
}

pub(crate) fn window(_: Option<UVec2>) -> Window {
    Window {
        mode: WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        resizable: false,
        prefers_status_bar_hidden: true,
        ..default()
    }
}

pub(crate) fn print_report(line: &str) {
    println!("{line}");
}

/// Runs `work` on the main thread between frames, where UIKit may safely call back into winit.
fn on_main_thread(work: impl FnOnce(MainThreadMarker) + Send + 'static) {
    let work = Cell::new(Some(work));
    let block = RcBlock::new(move || {
        if let (Some(work), Some(main)) = (work.take(), MainThreadMarker::new()) {
            work(main);
        }
    });
    // SAFETY: the block holds only what is `Send`, and is called once.
    unsafe { NSOperationQueue::mainQueue().addOperationWithBlock(&block) };
}
