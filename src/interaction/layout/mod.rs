//! Where everything goes: the regions of the window, and the view onto the torus.

mod board_view;
mod regions;
mod viewport;

use bevy::{prelude::*, window::PrimaryWindow};

use crate::{
    base::{platform::SafeArea, schedule::GameSystems, settings::Settings},
    game::Game,
};
pub(crate) use board_view::{BoardMapping, BoardView};
pub(crate) use regions::Layout;
use regions::Needs;
pub(crate) use viewport::{ResetView, Viewport};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Layout>()
        .add_plugins(viewport::plugin)
        .add_systems(Update, lay_out.in_set(GameSystems::Layout));
}

fn lay_out(
    window: Single<&Window, With<PrimaryWindow>>,
    safe_area: Res<SafeArea>,
    settings: Res<Settings>,
    game: Res<Game>,
    mut layout: ResMut<Layout>,
) {
    layout.set_if_neq(Layout::new(Needs {
        window: window.size(),
        density: window.scale_factor(),
        safe_area: *safe_area,
        board: game.session().board().size(),
        stones: game.stones().is_some(),
        trash: game.stones().is_some_and(|session| session.rules().trash),
        large_text: settings.large_text,
        left_handed: settings.left_handed,
    }));
}
