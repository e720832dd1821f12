//! A whole board in small, for the menu, the list of games and the rules.

use bevy::prelude::*;
use tile_rules::{Board, ByColour, Colour, Design, Edge, Square, Stones, clues::Clue, is_linked};

use super::{
    Badge, Finish, LINK_WIDTH, Mark, STONE_OFFSET, STONE_RADIUS,
    canvas::{Canvas, EDGE},
    link_shade, outwards,
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub design: Design,
    pub board: Board,
    pub stones: Option<Stones>,
    /// If there is one, the tiles wear their masks.
    pub solution: Option<Board>,
    pub clues: Vec<Clue>,
}

/// A stone, and the far ends of its links, from its tile's top left corner.
struct Placed {
    colour: Colour,
    centre: Vec2,
    links: Vec<Vec2>,
}

impl Position {
    pub fn clean(design: Design, board: Board) -> Self {
        Self { design, board, stones: None, solution: None, clues: Vec::new() }
    }

    pub(super) fn draw(&self, alternative_colours: bool, pixels: u32) -> Canvas {
        let size = self.board.size();
        let tiles = UVec2::new(size.columns().into(), size.rows().into());
        let tile = (pixels / tiles.max_element()).max(1);
        let is_matched = self.board.is_matched();
        let squares: Vec<_> =
            size.squares().map(|it| (self.finish(it, is_matched), self.stone(it))).collect();
        let finishes = [Finish::Clean, Finish::Red, Finish::Yellow, Finish::Quiet, Finish::Faint];
        let faces = finishes.map(|finish| {
            let is_used = squares.iter().any(|it| it.0 == finish);
            finish.draw(self.design, alternative_colours, if is_used { tile } else { 1 })
        });
        let side = (2.0 * STONE_RADIUS * tile as f32).ceil();
        let stones = ByColour::from_fn(|colour| Mark::Stone(colour).draw(side as u32));
        let blocked = Mark::Blocked.draw(tile);
        let margin = (UVec2::splat(pixels).saturating_sub(tiles * tile) / 2).as_vec2();
        let (half, rounding) = ((tiles * tile).as_vec2() / 2.0, pixels as f32 * 0.06);

        let badges = self.badges(tile as f32);
        Canvas::washed(pixels, |point| {
            let pixel = point * pixels as f32 - margin;
            let outside =
                ((pixel - half).abs() - half + rounding).max(Vec2::ZERO).length() - rounding;
            let place = (pixel / tile as f32).clamp(Vec2::ZERO, tiles.as_vec2() - 0.001);
            let (square, within) = (Square::new(place.x as u8, place.y as u8), place.fract());
            let (finish, stone) = &squares[(place.y as u32 * tiles.x + place.x as u32) as usize];
            let mut colour =
                faces[*finish as usize].at_turned(within, self.board[square].digit().into());
            if self.stones.as_ref().is_some_and(|it| it.size() == size && it.is_blocked(square)) {
                colour = blocked.at(within);
            }
            if let Some(Placed { colour: shade, centre, links }) = stone {
                let from_centre = within - centre;
                for &link in links {
                    let along = (from_centre.dot(link) / link.length_squared()).clamp(0.0, 1.0);
                    let cover =
                        (LINK_WIDTH / 2.0 - from_centre.distance(link * along)) * tile as f32 + 0.5;
                    colour = colour.mix(&link_shade(*shade), cover.clamp(0.0, 1.0));
                }
                let on_stone = from_centre * tile as f32 / side + 0.5;
                if (on_stone - 0.5).length() < 0.5 {
                    let paint = stones[*shade].at(on_stone);
                    colour = colour.mix(&paint.with_alpha(1.0), paint.alpha);
                }
            }
            for (area, badge) in badges.iter().filter(|(area, _)| area.contains(pixel)) {
                let paint = badge.at((pixel - area.min) / area.size());
                colour = colour.mix(&paint.with_alpha(1.0), paint.alpha);
            }
            // An edge, or a white tile would run into a white card.
            let colour = colour.mix(&EDGE, EDGE.alpha * (outside + 2.0).clamp(0.0, 1.0));
            colour.with_alpha((0.5 - outside).clamp(0.0, 1.0))
        })
    }

    /// Each with the pixels that it covers. They are larger than on the board, to show at all.
    fn badges(&self, tile: f32) -> Vec<(Rect, Canvas)> {
        let placed = |&clue: &Clue| {
            let badge = Badge::of(clue, &self.clues, self.design, clue.holds(&self.board));
            let side = (0.85 * tile * badge.scale()).round().max(1.0);
            let shift = if matches!(clue, Clue::Corner(..)) { 0.0 } else { 0.5 };
            let mut squares = clue.named_squares().to_vec();
            squares.dedup();
            squares.into_iter().map(move |square| {
                let centre = (Vec2::new(square.column.into(), square.row.into()) + shift) * tile;
                let min = (centre - side / 2.0).round();
                (Rect { min, max: min + side }, badge.draw(side as u32))
            })
        };
        self.clues.iter().flat_map(placed).collect()
    }

    fn finish(&self, square: Square, is_matched: bool) -> Finish {
        let fits = || Edge::ALL.into_iter().all(|edge| self.board.edge_matches(square, edge));
        match &self.solution {
            _ if self.stones.is_some() => Finish::Quiet,
            _ if !self.clues.is_empty() => Finish::Faint,
            Some(_) if !fits() => Finish::Red,
            Some(solution) if is_matched && solution[square] != self.board[square] => {
                Finish::Yellow
            }
            _ => Finish::Clean,
        }
    }

    fn stone(&self, square: Square) -> Option<Placed> {
        let stones = self.stones.as_ref().filter(|it| it.size() == self.board.size())?;
        let colour = stones.get(square)?;
        let centre_on = |square: Square| {
            let at_nw =
                Vec2::splat(if colour == Colour::Black { -STONE_OFFSET } else { STONE_OFFSET });
            (0..self.board[square].digit()).fold(at_nw, |offset, _| offset.perp()) + 0.5
        };
        let linked =
            Edge::ALL.into_iter().filter(|&edge| is_linked(&self.board, stones, square, edge));
        let far_end = |edge| {
            outwards(edge) + centre_on(stones.size().neighbour(square, edge)) - centre_on(square)
        };
        Some(Placed { colour, centre: centre_on(square), links: linked.map(far_end).collect() })
    }
}
