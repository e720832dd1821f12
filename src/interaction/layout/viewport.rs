//! Scrolling and zooming. The torus has no edge, so neither has the view.

use std::collections::BTreeMap;

use tile_model::GameId;
use tile_rules::{Size, Square};

use super::Layout;
use crate::game::prelude::*;

/// A finger can't pick out a tile smaller than this.
const SMALLEST_TILE: f32 = 20.0;
/// What such tiles are zoomed to.
const EASY_TILE: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewport>().add_message::<ResetView>().add_systems(
        Update,
        (
            reset.after(super::lay_out).in_set(GameSystems::Layout),
            come_to_rest.in_set(GameSystems::Tween),
        ),
    );
}

/// Shows the whole board again.
#[derive(Message)]
pub(crate) struct ResetView;

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Viewport {
    /// The point of the torus at the board's top left corner, in tiles.
    pub corner: Vec2,
    pub zoom: f32,
    /// While a finger moves it, it doesn't come to rest on whole tiles.
    pub held: bool,
    /// The player has zoomed. Until then the zoom follows the size of the tiles.
    is_chosen: bool,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { corner: Vec2::ZERO, zoom: 1.0, held: false, is_chosen: false }
    }
}

impl Viewport {
    /// A whole number of physical pixels, so that there are no seams between tiles.
    pub fn tile(&self, layout: &Layout) -> f32 {
        let zoomed = (layout.tile * self.zoom).min(layout.largest_tile());
        (zoomed * layout.density).round().max(1.0) / layout.density
    }

    pub fn scroll(&mut self, by: Vec2, layout: &Layout) {
        self.corner -= by / self.tile(layout);
    }

    /// Keeps the point of the torus that is under `centre` where it is.
    pub fn magnify(&mut self, factor: f32, centre: Vec2, layout: &Layout) {
        let (from_corner, before) = (centre - layout.board.min, self.tile(layout));
        self.zoom = (self.zoom * factor).min(layout.largest_tile() / layout.tile).max(1.0);
        self.is_chosen = true;
        self.corner += from_corner / before - from_corner / self.tile(layout);
    }

    pub fn is_too_small(&self, layout: &Layout) -> bool {
        self.tile(layout) < SMALLEST_TILE
    }

    pub fn zoom_in_at(&mut self, centre: Vec2, layout: &Layout) {
        self.magnify(EASY_TILE / self.tile(layout), centre, layout);
    }

    /// Scrolls as little as it takes to bring a tile wholly into view.
    pub fn reveal(&mut self, square: Square, size: Size, layout: &Layout) {
        let (tiles, seen) = (extent(size), layout.board.size() / self.tile(layout));
        let place = Vec2::new(square.column.into(), square.row.into());
        let from_middle = place + 0.5 - self.corner - seen / 2.0;
        let nearest = (from_middle + tiles / 2.0).rem_euclid(tiles) - tiles / 2.0;
        let reach = ((seen - 1.0) / 2.0).max(Vec2::ZERO);
        self.corner += nearest - nearest.clamp(-reach, reach);
    }
}

pub(super) fn extent(size: Size) -> Vec2 {
    Vec2::new(size.columns().into(), size.rows().into())
}

/// How each game was seen when it left the board, for as long as the app runs.
#[derive(Default)]
struct Views {
    left: BTreeMap<GameId, Viewport>,
    /// `None` under a review.
    on_board: Option<GameId>,
}

fn reset(
    mut events: MessageReader<GameEvent>,
    mut resets: MessageReader<ResetView>,
    mut viewport: ResMut<Viewport>,
    game: Res<Game>,
    layout: Res<Layout>,
    mut views: Local<Views>,
) {
    let replaced = events.read().filter(|event| **event == GameEvent::Replaced).count();
    let on_board = (!game.is_temporary()).then(|| game.id());
    let before = std::mem::replace(&mut views.on_board, on_board);
    if replaced > 0 {
        views.left.extend(before.map(|id| (id, *viewport)));
        *viewport = on_board.and_then(|id| views.left.remove(&id)).unwrap_or_default();
    }
    if resets.read().count() > 0 {
        *viewport = Viewport { is_chosen: true, ..default() };
    }
    if !viewport.is_chosen {
        viewport.zoom = if layout.tile < SMALLEST_TILE { EASY_TILE / layout.tile } else { 1.0 };
    }
    if let Some(square) = game.session().hinted_square()
        && game.is_changed()
        && viewport.zoom > 1.0
    {
        viewport.reveal(square, game.session().board().size(), &layout);
    }
}

/// Unzoomed, the view settles on whole tiles, so that the board's edge cuts none in two.
fn come_to_rest(
    mut viewport: ResMut<Viewport>,
    mut frame: ResMut<Frame>,
    preferences: Preferences,
) {
    let rest = viewport.corner.round();
    if viewport.held || viewport.zoom > 1.0 || viewport.corner == rest {
        return;
    }
    viewport.corner.smooth_nudge(&rest, 18.0, frame.step());
    if preferences.less_motion() || viewport.corner.distance(rest) < 0.005 {
        viewport.corner = rest;
    }
    frame.keep_drawing();
}
