//! Minimax over the last tiles of a game that Black began, with no captures and no stone moved. It
//! shares no search with the opponent, and is quick only if masks end with several tiles to spare.

use std::cmp::Ordering;

use tile_rules::{Colour, Move, Placing, Square, Stones, best};

pub struct LastTiles {
    start: Placing,
    tiles: Vec<Square>,
    /// What a stone on each tile adds to a key: once for Black, and twice for White.
    places: Vec<usize>,
    known: Vec<Option<Ordering>>,
}

impl LastTiles {
    pub fn new(start: &Placing) -> Self {
        let is_empty = |&it: &Square| start.is_free(it) || start.is_masked(it);
        let tiles: Vec<_> = start.rules().size.squares().filter(is_empty).collect();
        let places = (0..tiles.len()).map(|tile| 3usize.pow(tile as u32)).collect();
        let known = vec![None; 3usize.pow(tiles.len() as u32)];
        Self { start: start.clone(), tiles, places, known }
    }

    /// How Black's score compares with White's after `played` and then perfect play. `placing` must
    /// follow from the start.
    pub fn result_after(&mut self, placing: &Placing, played: Move) -> Ordering {
        let mut placing = placing.clone();
        placing.play(played).expect("a legal move");
        let (mover, stones) = (Colour::ALL[placing.turns() % 2], placing.stones());
        let left = self.tiles.iter().filter(|&&it| stones.get(it).is_none()).count();
        if left > placing.rules().free_at.into() {
            let moves = placing.legal_moves().into_iter();
            return choice(mover, moves.map(|it| self.result_after(&placing, it)));
        }
        let digits = self.tiles.iter().map(|&it| stones.get(it).map_or(0, digit));
        self.unmasked(
            digits.zip(&self.places).map(|(digit, place)| digit * place).sum(),
            mover,
            left,
        )
    }

    fn unmasked(&mut self, key: usize, mover: Colour, left: usize) -> Ordering {
        if let Some(known) = self.known[key] {
            return known;
        }
        let result = if left == 0 {
            self.ending(key)
        } else {
            let results = (0..self.tiles.len()).filter_map(|tile| {
                let place = self.places[tile];
                let is_empty = (key / place).is_multiple_of(3);
                is_empty.then(|| self.unmasked(key + digit(mover) * place, mover.other(), left - 1))
            });
            choice(mover, results)
        };
        self.known[key] = Some(result);
        result
    }

    fn ending(&self, key: usize) -> Ordering {
        let mut text = self.start.stones().to_string();
        for place in &self.places {
            text = text.replacen('.', [".", "b", "w"][key / place % 3], 1);
        }
        let stones: Stones = text.parse().expect("a full board");
        let score = |colour| best(&stones, colour, self.start.rules().scoring).score;
        score(Colour::Black).cmp(&score(Colour::White))
    }
}

fn digit(colour: Colour) -> usize {
    if colour == Colour::Black { 1 } else { 2 }
}

/// The result that `mover` likes best. It looks no further than a win.
pub fn choice(mover: Colour, results: impl Iterator<Item = Ordering>) -> Ordering {
    let win = if mover == Colour::Black { Ordering::Greater } else { Ordering::Less };
    let mut chosen = win.reverse();
    for result in results {
        if result == win {
            return win;
        }
        if result.is_eq() {
            chosen = result;
        }
    }
    chosen
}
