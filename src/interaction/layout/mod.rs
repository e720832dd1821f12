//! Where everything goes: the regions of the window, and the view onto the torus.

mod board_view;
mod regions;
mod viewport;

use bevy::window::PrimaryWindow;

use crate::{base::platform::SafeArea, game::prelude::*};
pub(crate) use board_view::{BoardMapping, BoardView};
pub(crate) use regions::{Layout, Needs, Room};
pub(crate) use viewport::{ResetView, Viewport};

/// How long the board takes to make room for the handles.
const SLIDE_SECONDS: f32 = 0.2;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Layout>()
        .init_resource::<LastNeeds>()
        .add_plugins(viewport::plugin)
        .add_systems(Update, lay_out.in_set(GameSystems::Layout));
}

#[derive(SystemParam)]
struct Setting<'w> {
    safe_area: Res<'w, SafeArea>,
    preferences: Preferences<'w>,
    rooms: Res<'w, ByMode<Room>>,
    viewport: Res<'w, Viewport>,
    last: ResMut<'w, LastNeeds>,
}

/// What the layout was made from, so that it can follow the zoom within the frame.
#[derive(Resource, Default)]
struct LastNeeds(Option<Needs>);

fn lay_out(
    window: Single<&Window, With<PrimaryWindow>>,
    setting: Setting,
    game: Res<Game>,
    mut layout: ResMut<Layout>,
    mut frame: ResMut<Frame>,
    mut events: MessageReader<GameEvent>,
    mut aside: Local<Option<f32>>,
) {
    let (Setting { safe_area, preferences, rooms, viewport, mut last }, session) =
        (setting, game.session());
    let wanted = if session.turns_single_tiles() || session.is_finished() { 0.0 } else { 1.0 };
    let is_replaced = events.read().filter(|it| **it == GameEvent::Replaced).count() > 0;
    let step =
        if is_replaced || preferences.less_motion() { 1.0 } else { frame.step() / SLIDE_SECONDS };
    let now = aside.map_or(wanted, |last| last + (wanted - last).clamp(-step, step));
    if *aside.insert(now) != wanted {
        frame.keep_drawing();
    }
    layout.set_if_neq(Layout::new(*last.0.insert(Needs {
        window: window.size(),
        density: window.scale_factor(),
        safe_area: *safe_area,
        board: session.board().size(),
        room: rooms.of(session.mode()),
        is_review: game.is_reviewing(),
        trash: session.placed().is_some_and(|it| it.rules().trash),
        aside: EaseFunction::SmoothStep.sample_clamped(now),
        zoom: viewport.zoom,
        text_scale: preferences.text_scale(),
        left_handed: preferences.settings.left_handed,
    })));
}
