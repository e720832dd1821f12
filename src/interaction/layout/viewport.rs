//! Scrolling and zooming. The torus has no edge, so neither has the view.

use std::collections::BTreeMap;

use tile_model::GameId;
use tile_rules::{Size, Square};

use super::{LastNeeds, Layout, Needs, regions::SMALLEST_TILE};
use crate::game::prelude::*;

/// What tiles that are too small are zoomed to.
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
    /// The corner that it is gliding to.
    aim: Option<Vec2>,
    /// Where the board began when it was last magnified, until the layout has followed.
    anchor: Option<Vec2>,
}

impl Default for Viewport {
    fn default() -> Self {
        Self {
            corner: Vec2::ZERO,
            zoom: 1.0,
            held: false,
            is_chosen: false,
            aim: None,
            anchor: None,
        }
    }
}

impl Viewport {
    /// A whole number of physical pixels, so that there are no seams between tiles.
    pub fn tile(&self, layout: &Layout) -> f32 {
        let zoomed = (layout.tile * self.zoom).min(layout.largest_tile());
        (zoomed * layout.density).round().max(1.0) / layout.density
    }

    pub fn scroll(&mut self, by: Vec2, layout: &Layout) {
        (self.corner, self.aim) = (self.corner - by / self.tile(layout), None);
    }

    /// Keeps the point of the torus that is under `centre` where it is.
    pub fn magnify(&mut self, factor: f32, centre: Vec2, layout: &Layout) {
        let (from_corner, before) = (centre - layout.board.min, self.tile(layout));
        self.zoom = (self.zoom * factor).min(layout.largest_tile() / layout.tile).max(1.0);
        (self.is_chosen, self.aim, self.anchor) = (true, None, Some(layout.board.min));
        self.corner += from_corner / before - from_corner / self.tile(layout);
    }

    /// The board may have grown with the zoom, and the tiles must not move with its corner.
    pub(super) fn follow(&mut self, layout: &Layout) {
        if let Some(anchor) = self.anchor.take() {
            self.corner += (layout.board.min - anchor) / self.tile(layout);
        }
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

    /// Glides as little as it takes for the board's edges to part the fewest of these neighbours.
    pub fn keep_together(&mut self, pairs: &[(Square, Square)], size: Size, layout: &Layout) {
        let Some(&(middle, _)) = pairs.get(pairs.len() / 2) else { return };
        if self.zoom > 1.0 {
            return self.reveal(middle, size, layout);
        }
        let columns: Vec<_> = pairs.iter().map(|(a, b)| (a.column, b.column)).collect();
        let rows: Vec<_> = pairs.iter().map(|(a, b)| (a.row, b.row)).collect();
        let now = self.corner.round().as_ivec2();
        let x = best_edge(&columns, size.columns(), now.x);
        self.aim = Some(IVec2::new(x, best_edge(&rows, size.rows(), now.y)).as_vec2());
    }
}

/// The line to put first, of so many that go round, so that the edge before it parts the fewest pairs.
fn best_edge(pairs: &[(u8, u8)], lines: u8, now: i32) -> i32 {
    let lines = i32::from(lines);
    let parted = |first: i32| {
        let sides = [first - 1, first].map(|it| it.rem_euclid(lines) as u8);
        pairs.iter().filter(|&&(a, b)| [a, b] == sides || [b, a] == sides).count()
    };
    let choices = now - lines / 2..now + lines / 2;
    choices.min_by_key(|&first| (parted(first), first.abs_diff(now))).unwrap_or(now)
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
    mut layout: ResMut<Layout>,
    needs: Res<LastNeeds>,
    mut views: Local<Views>,
) {
    viewport.follow(&layout);
    let replaced = events.read().filter(|event| **event == GameEvent::Replaced).count();
    let on_board = (!game.is_reviewing()).then(|| game.id());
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
    if let Some(needs) = needs.0.filter(|it| it.zoom != viewport.zoom) {
        layout.set_if_neq(Layout::new(Needs { zoom: viewport.zoom, ..needs }));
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
    let rest = viewport.aim.unwrap_or(viewport.corner.round());
    if viewport.held || viewport.zoom > 1.0 || viewport.corner == rest {
        viewport.bypass_change_detection().aim = None;
        return;
    }
    let rate = if viewport.aim.is_some() { 11.0 } else { 18.0 };
    viewport.corner.smooth_nudge(&rest, rate, frame.step());
    if preferences.less_motion() || viewport.corner.distance(rest) < 0.005 {
        viewport.corner = rest;
    }
    frame.keep_drawing();
}

#[test]
fn the_edge_moves_as_little_as_it_takes_to_part_the_fewest_pairs() {
    assert_eq!(best_edge(&[(1, 2), (2, 3)], 6, 0), 0);
    assert_eq!(best_edge(&[(5, 0), (0, 1), (1, 2)], 6, 0), -1);
    assert_eq!(best_edge(&[(3, 4), (4, 5), (0, 5)], 6, 12), 13);
    // A string that goes all the way round is cut where it is thinnest.
    assert_eq!(best_edge(&[(0, 1), (1, 0), (1, 2), (2, 3), (3, 2), (3, 0), (0, 3)], 4, 0), -2);
}
