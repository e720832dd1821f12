//! Tile Rotation, the game.
//!
//! It has three layers. [`add_logic`] plays the game with no window, [`add_picture`] draws it and
//! lays out its screens, and [`run`] puts both on a real device. `docs/architecture.md` is the map.
//!
//! What is public beyond `run` is there for the tests in `tests/`.

mod action;
mod art;
mod board;
mod calendar;
mod draw;
mod feedback;
mod frame;
mod game;
mod hand;
mod hosts;
mod input;
mod launch;
mod layout;
mod leaderboard;
mod lesson;
mod online;
mod options;
mod pace;
mod platform;
mod presence;
mod renderer;
mod replay;
mod report;
mod schedule;
mod screen;
mod settings;
mod setup;
mod share;
mod standings;
mod statistics;
mod status;
mod storage;
mod theme;
mod threads;
mod timing;
mod toast;
mod ui;
mod waker;
mod words;

use bevy::prelude::*;

pub use board::{Face, RedMask, Rotation, RotationTween, Square, Stone, StoneMask, YellowMask};
pub use calendar::Today;
pub use frame::Frame;
pub use game::{Luck, Phase};
pub use leaderboard::{
    Availability, Delivery, Entry, Leaderboard, Leaderboards, Period, Reply, Standing, Standings,
};
pub use options::Options;
pub use platform::SafeArea;
pub use report::report;

/// Reads the options, opens the window and plays until it closes.
pub fn run() -> AppExit {
    let options = match Options::parse(hosts::arguments()) {
        Ok(options) => options,
        Err(error) => {
            let _ = error.print();
            return AppExit::from_code(error.exit_code() as u8);
        }
    };
    if hosts::lacks_display() {
        eprintln!(
            "error: there is no display. The game needs X11 or XWayland, and DISPLAY is not set."
        );
        return AppExit::error();
    }
    let window = WindowPlugin { primary_window: Some(hosts::window(options.window)), ..default() };
    let log = bevy::log::LogPlugin {
        level: bevy::log::Level::WARN,
        filter: "winit=error,wgpu=error".into(),
        ..default()
    };
    let mut app = App::new();
    app.add_plugins(renderer::with_our_renderer(DefaultPlugins.set(window).set(log)));
    add_logic(&mut app, options);
    add_picture(&mut app);
    app.add_plugins((
        hosts::plugin,
        pace::plugin,
        renderer::plugin,
        calendar::system_clock_plugin,
        report::plugin,
    ));
    app.run()
}

/// Adds the game itself. It needs no more than `MinimalPlugins`, `InputPlugin` and `WindowPlugin`.
pub fn add_logic(app: &mut App, options: Options) {
    app.add_plugins((platform::plugin, schedule::plugin, frame::plugin, presence::plugin));
    let waker = app.world().resource::<waker::Waker>().clone();
    let store = hosts::open_store(options.data_dir.as_deref());
    app.insert_resource(storage::Storage::new(store, waker)).insert_resource(options);
    app.add_plugins((
        action::plugin,
        storage::plugin,
        settings::plugin,
        toast::plugin,
        calendar::plugin,
    ))
    .add_plugins((
        launch::plugin,
        input::plugin,
        hand::plugin,
        game::plugin,
        board::plugin,
        layout::plugin,
        screen::plugin,
    ))
    .add_plugins((leaderboard::plugin, statistics::plugin, setup::plugin, share::plugin))
    .add_plugins((
        standings::plugin,
        timing::plugin,
        lesson::plugin,
        replay::plugin,
        online::plugin,
        status::plugin,
        feedback::plugin,
    ));
}

/// Adds the drawing of the board and the screens. It needs `DefaultPlugins`, but no GPU.
pub fn add_picture(app: &mut App) {
    app.add_plugins((theme::plugin, art::plugin, draw::plugin, ui::plugin));
}
