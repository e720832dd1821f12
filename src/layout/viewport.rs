//! Scrolling and zooming. The torus has no edge, so neither has the view.

use bevy::{ecs::system::SystemParam, prelude::*};
use tile_rules::{Size, Square};

use super::{Layout, regions::LARGEST_TILE};
use crate::{
    action::Action,
    frame::Frame,
    game::{Game, Happening},
    schedule::Stage,
    settings::Wishes,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewport>()
        .add_systems(Update, (reset.in_set(Stage::Sync), come_to_rest.in_set(Stage::Tween)));
}

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Viewport {
    /// The point of the torus at the board's top left corner, in tiles.
    pub corner: Vec2,
    pub zoom: f32,
    /// While a finger moves it, it doesn't come to rest on whole tiles.
    pub held: bool,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { corner: Vec2::ZERO, zoom: 1.0, held: false }
    }
}

impl Viewport {
    /// A whole number of physical pixels, so that there are no seams between tiles.
    pub fn tile(&self, layout: &Layout) -> f32 {
        let zoomed = (layout.tile * self.zoom).min(LARGEST_TILE * layout.scale);
        (zoomed * layout.density).round().max(1.0) / layout.density
    }

    pub fn scroll(&mut self, by: Vec2, layout: &Layout) {
        self.corner -= by / self.tile(layout);
    }

    /// Keeps the point of the torus that is under `centre` where it is.
    pub fn magnify(&mut self, factor: f32, centre: Vec2, layout: &Layout) {
        let (from_corner, before) = (centre - layout.board.min, self.tile(layout));
        self.zoom = (self.zoom * factor).min(LARGEST_TILE * layout.scale / layout.tile).max(1.0);
        self.corner += from_corner / before - from_corner / self.tile(layout);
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

fn extent(size: Size) -> Vec2 {
    Vec2::new(size.columns().into(), size.rows().into())
}

/// Maps between the window and the torus. A *cell* is a tile's place on the unrolled plane.
#[derive(Clone, Copy)]
pub(crate) struct Lens {
    pub tile: f32,
    origin: Vec2,
    size: Size,
    board: Rect,
    shown: Rect,
}

#[derive(SystemParam)]
pub(crate) struct Projection<'w> {
    layout: Res<'w, Layout>,
    viewport: Res<'w, Viewport>,
    game: Res<'w, Game>,
}

impl Projection<'_> {
    pub fn lens(&self) -> Lens {
        Lens::new(&self.layout, &self.viewport, self.game.play().board().size())
    }
}

impl Lens {
    pub fn new(layout: &Layout, viewport: &Viewport, size: Size) -> Self {
        let tile = viewport.tile(layout);
        let origin = layout.snap(layout.board.min - viewport.corner * tile);
        Self { tile, origin, size, board: layout.board, shown: layout.window_on_torus() }
    }

    /// The wrap strip is a picture of tiles, and no tile itself.
    pub fn square_at(&self, point: Vec2) -> Option<Square> {
        let inside = point.cmpge(self.board.min).all() && point.cmplt(self.board.max).all();
        inside.then(|| self.square(self.cell_at(point)))
    }

    pub fn square(&self, cell: IVec2) -> Square {
        let wrapped = cell.rem_euclid(extent(self.size).as_ivec2());
        Square::new(wrapped.x as u8, wrapped.y as u8)
    }

    pub fn centre(&self, cell: IVec2) -> Vec2 {
        self.origin + (cell.as_vec2() + 0.5) * self.tile
    }

    /// Every cell of which any part shows, on the board or in the strip.
    pub fn cells(&self) -> impl Iterator<Item = IVec2> + use<> {
        let (first, last) = (self.cell_at(self.shown.min), self.cell_at(self.shown.max));
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| IVec2::new(x, y)))
    }

    /// The middle of a tile, in each place where some of it is on the board.
    pub fn centres_of(&self, square: Square) -> impl Iterator<Item = Vec2> {
        let reach = self.board.inflate(self.tile * 0.45);
        let cells = self.cells().filter(move |&cell| self.square(cell) == square);
        cells.map(|cell| self.centre(cell)).filter(move |&centre| reach.contains(centre))
    }

    /// The middle of a tile, where it is nearest to the middle of the board.
    pub fn centre_of(&self, square: Square) -> Vec2 {
        let first = self.centre(IVec2::new(square.column.into(), square.row.into()));
        let period = extent(self.size) * self.tile;
        first + ((self.board.center() - first) / period).round() * period
    }

    fn cell_at(&self, point: Vec2) -> IVec2 {
        ((point - self.origin) / self.tile).floor().as_ivec2()
    }
}

fn reset(
    mut happenings: MessageReader<Happening>,
    mut actions: MessageReader<Action>,
    mut viewport: ResMut<Viewport>,
    game: Res<Game>,
    layout: Res<Layout>,
) {
    let replaced = happenings.read().filter(|news| **news == Happening::Replaced).count();
    if replaced + actions.read().filter(|action| **action == Action::ResetView).count() > 0 {
        *viewport = default();
    }
    if let Some(puzzle) = game.puzzle().filter(|_| game.is_changed())
        && let Some(hint) = puzzle.hint()
        && viewport.zoom > 1.0
    {
        viewport.reveal(hint.square, puzzle.size(), &layout);
    }
}

/// Unzoomed, the view settles on whole tiles, so that the board's edge cuts none in two.
fn come_to_rest(mut viewport: ResMut<Viewport>, mut frame: ResMut<Frame>, wishes: Wishes) {
    let rest = viewport.corner.round();
    if viewport.held || viewport.zoom > 1.0 || viewport.corner == rest {
        return;
    }
    viewport.corner.smooth_nudge(&rest, 18.0, frame.step());
    if wishes.less_motion() || viewport.corner.distance(rest) < 0.005 {
        viewport.corner = rest;
    }
    frame.keep_drawing();
}
