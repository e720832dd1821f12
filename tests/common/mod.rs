//! What the headless tests and the window tests share.

mod server;

use std::ops::Index;

use serde_json::Value;
pub use server::Server;
use tile_rules::{Board, Deal, Puzzle, Square, Stones, Turn};

/// One line of `--report`.
#[derive(Clone, Debug, PartialEq)]
pub struct Report(pub Value);

impl Index<&str> for Report {
    type Output = Value;

    fn index(&self, field: &str) -> &Value {
        &self.0[field]
    }
}

impl Report {
    pub fn text(&self, field: &str) -> &str {
        self[field].as_str().unwrap_or_else(|| panic!("no {field} in {}", self.0))
    }

    pub fn board(&self) -> Board {
        self.text("board").parse().unwrap()
    }

    pub fn squares(&self, field: &str) -> Vec<Square> {
        let pairs: Option<Vec<(u8, u8)>> = serde_json::from_value(self[field].clone()).unwrap();
        pairs.into_iter().flatten().map(|(column, row)| Square::new(column - 1, row - 1)).collect()
    }

    /// A point in a tile, in physical pixels. `(0.5, 0.5)` is its middle.
    pub fn point_in(&self, square: Square, (across, down): (f32, f32)) -> (f32, f32) {
        let [x, y, width, _] = rect(&self["board_rect"]);
        let tile = width / f32::from(self.board().size().columns());
        (x + (f32::from(square.column) + across) * tile, y + (f32::from(square.row) + down) * tile)
    }

    pub fn tile(&self, square: Square) -> (f32, f32) {
        self.point_in(square, (0.5, 0.5))
    }

    pub fn button_rect(&self, name: &str) -> Option<[f32; 4]> {
        self["buttons"].get(name).map(rect)
    }

    pub fn button(&self, name: &str) -> (f32, f32) {
        let [x, y, width, height] =
            self.button_rect(name).unwrap_or_else(|| panic!("no button {name} in {}", self.0));
        (x + width / 2.0, y + height / 2.0)
    }

    /// The colour to move, and the first tile that is free for it.
    pub fn next_stone(&self) -> (&str, Square) {
        let (stones, masked) =
            (self.text("stones").parse::<Stones>().unwrap(), self.squares("masked"));
        let is_free = |it: &Square| {
            stones.get(*it).is_none() && !stones.is_blocked(*it) && !masked.contains(it)
        };
        let colour = if self["to_move"] == "white" { "white" } else { "black" };
        (colour, stones.size().squares().find(is_free).unwrap())
    }

    /// The turns that solve the reported deal from its start, in par.
    pub fn solution(&self) -> Vec<Turn> {
        let deal = Deal::from_seed(self.board().size(), self.text("seed").parse().unwrap());
        let mut puzzle = Puzzle::new(deal).unwrap();
        std::iter::from_fn(|| puzzle.hint().inspect(|turn| puzzle.turn(*turn).unwrap())).collect()
    }
}

pub fn rect(sides: &Value) -> [f32; 4] {
    serde_json::from_value(sides.clone()).unwrap()
}

pub fn square(text: &str) -> Square {
    text.parse().unwrap()
}
