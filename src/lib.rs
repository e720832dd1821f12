//! Tile Rotation, the game.

mod leaderboard;
mod platform;

use bevy::prelude::*;

/// Reads the options, opens the window and plays until it closes.
pub fn run() -> AppExit {
    App::new()
        .add_plugins(
            DefaultPlugins
                .set(WindowPlugin { primary_window: Some(platform::window(None)), ..default() }),
        )
        .add_plugins((platform::interface_plugin, platform::host_plugin))
        .run()
}
