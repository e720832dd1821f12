//! Linux, macOS and Windows.

mod files;
#[cfg(target_os = "linux")]
mod linux_theme;
mod restart;
mod screen_reader;

use std::{ffi::OsString, io::Write, sync::Arc};

use arboard::Clipboard;
use bevy::window::{WindowResizeConstraints, WindowTheme, WindowThemeChanged};
use directories::ProjectDirs;

use super::folder::Folder;
use crate::{
    app::options::{BackupFile, Options},
    base::{platform::SystemLook, prelude::*, storage::Store},
};

pub(super) fn plugin(app: &mut App) {
    #[cfg(target_os = "linux")]
    app.add_plugins(linux_theme::plugin);
    app.add_plugins((files::plugin, restart::plugin, screen_reader::plugin))
        .add_systems(First, follow_system_theme)
        .add_systems(PostUpdate, serve_requests);
}

/// The command line, the program's name first.
pub(crate) fn arguments() -> Vec<OsString> {
    std::env::args_os().collect()
}

pub(crate) fn open_store(options: &Options) -> Arc<dyn Store> {
    let usual = || ProjectDirs::from("", "", "tile-rotation").map(|dirs| dirs.data_dir().into());
    let path = options.data_dir.clone().or_else(usual);
    let takes_over = !matches!(options.transfer, Some(BackupFile::Export(_)));
    Arc::new(Folder::open(path.unwrap_or_else(|| "tile-rotation-data".into()), takes_over))
}

/// `size` is in logical pixels.
pub(crate) fn window(size: Option<UVec2>) -> Window {
    Window {
        title: "Tile Rotation".into(),
        name: Some("tile-rotation".into()),
        resolution: size.unwrap_or(UVec2::new(460, 800)).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 240.0,
            min_height: 240.0,
            ..default()
        },
        ..default()
    }
}

pub(crate) fn print_report(line: &str) {
    // A reader that has gone away is no reason to stop the game.
    let _ = writeln!(std::io::stdout(), "{line}");
}

fn follow_system_theme(
    windows: Query<&Window, Added<Window>>,
    mut changes: MessageReader<WindowThemeChanged>,
    mut look: ResMut<SystemLook>,
) {
    let at_start = windows.iter().filter_map(|window| window.window_theme);
    if let Some(theme) = at_start.chain(changes.read().map(|change| change.theme)).last() {
        look.dark = theme == WindowTheme::Dark;
    }
}

fn serve_requests(
    mut requests: MessageReader<Request>,
    mut notices: MessageWriter<Notice>,
    waker: Res<Waker>,
    // On X11 copied text lasts only as long as this does.
    mut clipboard: Local<Option<Clipboard>>,
) {
    for request in requests.read() {
        let answer = match request {
            Request::Share(text) => {
                open(&mut clipboard).and_then(|it| it.set_text(text)).map(|()| Notice::Copied)
            }
            Request::Paste => {
                open(&mut clipboard).and_then(Clipboard::get_text).map(Notice::Received)
            }
            _ => continue,
        };
        notices.write(answer.unwrap_or_else(|error| match error {
            arboard::Error::ContentNotAvailable => Notice::Received(String::new()),
            _ => Notice::Tell(msg!("clipboard-failed")),
        }));
        waker.wake();
    }
}

fn open(clipboard: &mut Option<Clipboard>) -> Result<&mut Clipboard, arboard::Error> {
    match clipboard {
        Some(open) => Ok(open),
        None => Ok(clipboard.insert(Clipboard::new()?)),
    }
}
