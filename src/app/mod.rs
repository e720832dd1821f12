//! Puts the layers together, on a real device.

mod engine;
mod hosts;
mod launch;
mod options;
mod pace;
mod renderer;
mod report;
#[cfg(not(target_family = "wasm"))]
mod transfer;

use bevy::prelude::*;

use crate::{
    base::{self, calendar, platform::SystemLook},
    features, game, interaction, modes, view,
};
#[cfg(not(any(target_family = "wasm", target_os = "android", target_os = "ios")))]
pub use engine::offscreen::{headless_plugins, offscreen_plugins};
pub use options::Options;
pub use renderer::Picture;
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
    #[cfg(not(target_family = "wasm"))]
    if let Some(transfer) = options.transfer.clone() {
        return transfer::run(&transfer, options);
    }
    if hosts::lacks_display() {
        eprintln!(
            "error: there is no display. The game needs X11 or XWayland, and DISPLAY is not set."
        );
        return AppExit::error();
    }
    let mut app = App::new();
    app.add_plugins(engine::plugins(hosts::window(options.window)));
    add_logic(&mut app, options);
    add_view(&mut app);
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
    app.insert_resource(SystemLook { text_scale: options.text_size.unwrap_or(1.0), ..default() });
    launch::choose_language(app, &options);
    base::add(app, hosts::open_store(&options));
    app.insert_resource(options);
    app.add_plugins((
        launch::server_plugin,
        game::plugin,
        features::plugin,
        interaction::plugin,
        modes::logic_plugin,
        launch::plugin,
    ));
}

/// Adds the drawing of the board and the screens. It needs Bevy's text and UI, but no GPU.
pub fn add_view(app: &mut App) {
    app.add_plugins((view::plugin, modes::view_plugin));
}
