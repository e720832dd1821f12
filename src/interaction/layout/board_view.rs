//! Maps between the window and the torus. A *cell* is a tile's place on the unrolled plane.

use tile_rules::{Line, Size, Square};

use super::{Layout, Viewport, viewport::extent};
use crate::game::prelude::*;

#[derive(Clone, Copy)]
pub(crate) struct BoardMapping {
    pub tile: f32,
    /// As [`Layout::scale`].
    pub scale: f32,
    origin: Vec2,
    size: Size,
    pub board: Rect,
    shown: Rect,
}

#[derive(SystemParam)]
pub(crate) struct BoardView<'w> {
    layout: Res<'w, Layout>,
    viewport: Res<'w, Viewport>,
    game: Res<'w, Game>,
}

impl BoardView<'_> {
    pub fn mapping(&self) -> BoardMapping {
        BoardMapping::new(&self.layout, &self.viewport, self.game.session().board().size())
    }
}

impl BoardMapping {
    pub fn new(layout: &Layout, viewport: &Viewport, size: Size) -> Self {
        let tile = viewport.tile(layout);
        let origin = layout.snap(layout.board.min - viewport.corner * tile);
        Self {
            tile,
            scale: layout.scale,
            origin,
            size,
            board: layout.board,
            shown: layout.window_on_torus(),
        }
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

    pub fn is_on_board(&self, cell: IVec2) -> bool {
        self.board.inflate(self.tile / 2.0 - 0.1).contains(self.centre(cell))
    }

    /// Each line that crosses the board, with the band of the board that it takes up.
    pub fn lines(&self) -> impl Iterator<Item = (Line, Rect)> {
        let (board, tile) = (self.board, self.tile);
        let (first, last) = (self.cell_at(board.min + 0.1), self.cell_at(board.max - 0.1));
        let rows = (first.y..=last.y).map(move |y| {
            let cell = IVec2::new(0, y);
            (
                Line::Row(self.square(cell).row),
                board.center().with_y(self.centre(cell).y),
                board.size().with_y(tile),
            )
        });
        let columns = (first.x..=last.x).map(move |x| {
            let cell = IVec2::new(x, 0);
            (
                Line::Column(self.square(cell).column),
                board.center().with_x(self.centre(cell).x),
                board.size().with_x(tile),
            )
        });
        rows.chain(columns).map(move |(line, centre, size)| {
            (line, Rect::from_center_size(centre, size).intersect(board))
        })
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
