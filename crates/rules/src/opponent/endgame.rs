//! Perfect play of the last tiles, where stones stay as they land.
//!
//! Ten tiles can be shared out in only 252 ways, and 14 in 3,432. Those endings are scored exactly,
//! and the moves are then searched against that table.

use std::cmp::Ordering;

use super::last_moves::{LastMoves, Pause, Tiles};
use super::position::Position;
use crate::dice::Dice;
use crate::search::{Gauge, SLICE_OF_WORK};
use crate::tile_set::ones;
use crate::{BestSearch, ByColour, Capture, Colour, Move, Placing, Rules, Score, Square, Stones};

/// What one step of an exact search is counted as. Most take far less than their slice.
const WORK_OF_A_SEARCH: usize = SLICE_OF_WORK / 8;

/// Each side's exact search, and its score once that is found.
type Searches = ByColour<(BestSearch, Option<Score>)>;

#[derive(Clone, Debug)]
pub(super) struct Endgame {
    rules: Rules,
    root: Position,
    tiles: Vec<Square>,
    gauge: Gauge,
    /// The endings that are still to be scored, each as the tiles that the mover gets.
    unscored: Vec<Tiles>,
    is_lazy: bool,
    /// For the ending in hand, if the gauge could not tell its winner.
    scoring: Option<Box<Searches>>,
    /// How each ending turns out for the mover.
    endings: Vec<Option<Ordering>>,
    /// For each tile, the endings so far that the mover wins with it, less those that it loses.
    results: Vec<i32>,
    /// The free tiles, with the one that is in the most good endings first.
    candidates: Vec<usize>,
    /// How many candidates can't reach `aim`.
    tried: usize,
    /// The best result that may still be possible.
    aim: Ordering,
    last_moves: LastMoves,
}

impl Endgame {
    /// `None` if more than `most` tiles are empty, or a stone could still leave its tile.
    pub fn new(placing: &Placing, most: usize) -> Option<Self> {
        let rules = placing.rules();
        let tiles: Vec<_> = placing.stones().empty().squares().collect();
        let may_capture =
            rules.capture != Capture::Never && tiles.len() > usize::from(rules.free_at) + 1;
        let is_fixed = !may_capture && !rules.lets_stones_be_lifted();
        if !tiles.is_empty() && (tiles.len() > most || !is_fixed) {
            return None;
        }
        let share = tiles.len().div_ceil(2) as u32;
        Some(Self {
            rules: rules.clone(),
            root: Position::new(placing),
            gauge: Gauge::new(rules.size, rules.scoring),
            unscored: (0..1 << tiles.len()).filter(|it: &Tiles| it.count_ones() == share).collect(),
            is_lazy: false,
            scoring: None,
            endings: vec![None; 1 << tiles.len()],
            candidates: (0..tiles.len()).filter(|&tile| placing.is_free(tiles[tile])).collect(),
            tried: 0,
            aim: Ordering::Greater,
            results: vec![0; tiles.len()],
            last_moves: LastMoves::new(placing, &tiles),
            tiles,
        })
    }

    /// Suits many tiles. Close endings are scored only when the search needs them, and the others in
    /// a random order, so that the first few already favour the right tiles.
    pub fn lazy(mut self, dice: &mut Dice) -> Self {
        dice.shuffle(&mut self.unscored);
        Self { is_lazy: true, ..self }
    }

    /// The best move once [`Self::step`] has its answer, and until then a likely one.
    pub fn best(&self) -> Option<Move> {
        let &tile = self.candidates.get(self.tried)?;
        Some(Move::Place(self.root.mover, self.tiles[tile]))
    }

    /// Does a slice of work, and gives Black's share of the point once that is certain.
    pub fn step(&mut self) -> Option<f32> {
        if !self.unscored.is_empty() {
            self.score_endings();
            return None;
        }
        if self.tiles.is_empty() {
            self.aim = self.endings[0]?;
        }
        let mut work = 0;
        // In a lost game the first candidate stands, as it leaves the other side most ways to err.
        while self.aim != Ordering::Less
            && let Some(&tile) = self.candidates.get(self.tried)
        {
            let is_good = |ending: Tiles| self.endings[ending as usize].map(|it| it >= self.aim);
            match self.last_moves.forces(tile, &is_good, &mut work) {
                Ok(true) => break,
                Ok(false) => self.drop_candidate(),
                Err(Pause::SliceSpent) => return None,
                Err(Pause::Unscored(ending)) => {
                    let for_black = self.score(ending, &mut work)?;
                    self.record(ending, for_black);
                }
            }
        }
        let for_black =
            if self.root.mover == Colour::Black { self.aim } else { self.aim.reverse() };
        Some(0.5 + f32::from(for_black as i8) / 2.0)
    }

    fn drop_candidate(&mut self) {
        self.tried += 1;
        if self.tried == self.candidates.len() {
            let lower = if self.aim.is_gt() { Ordering::Equal } else { Ordering::Less };
            (self.tried, self.aim) = (0, lower);
            self.last_moves.forget();
        }
    }

    fn score_endings(&mut self) {
        let mut work = 0;
        while work < SLICE_OF_WORK
            && let Some(&ending) = self.unscored.last()
        {
            let result = if self.is_lazy {
                self.gauge(ending, &mut work)
            } else {
                self.score(ending, &mut work)
            };
            if let Some(for_black) = result {
                self.record(ending, for_black);
            }
            if result.is_some() || self.is_lazy {
                self.unscored.pop();
            }
        }
        self.candidates.sort_by_key(|&tile| -self.results[tile]);
        self.last_moves.order.sort_by_key(|&tile| -self.results[tile]);
    }

    fn record(&mut self, ending: Tiles, for_black: Ordering) {
        let result = if self.root.mover == Colour::Black { for_black } else { for_black.reverse() };
        self.endings[ending as usize] = Some(result);
        ones(ending).for_each(|tile| self.results[tile] += result as i32);
    }

    fn stones(&self, ending: Tiles) -> Stones {
        let (mut stones, mover) = (self.root.stones.clone(), self.root.mover);
        for (tile, &square) in self.tiles.iter().enumerate() {
            stones.add(if ending >> tile & 1 == 1 { mover } else { mover.other() }, square);
        }
        stones
    }

    /// How Black's best score compares with White's, if the gauge leaves no doubt of it.
    fn gauge(&mut self, ending: Tiles, work: &mut usize) -> Option<Ordering> {
        let stones = self.stones(ending);
        self.gauge.compare(ByColour::from_fn(|it| stones.of(it)), work)
    }

    /// How Black's best score compares with White's, or `None` if that needs more calls.
    fn score(&mut self, ending: Tiles, work: &mut usize) -> Option<Ordering> {
        if self.scoring.is_none() {
            if let Some(sure) = self.gauge(ending, work) {
                return Some(sure);
            }
            let stones = self.stones(ending);
            let start = |colour| (BestSearch::new(&stones, colour, self.rules.scoring), None);
            self.scoring = Some(Box::new(ByColour::from_fn(start)));
        }
        let scoring = self.scoring.as_mut()?;
        for colour in Colour::ALL {
            if let (search, score @ None) = &mut scoring[colour] {
                *score = search.step().map(|best| best.score);
                *work += if score.is_some() { WORK_OF_A_SEARCH } else { SLICE_OF_WORK };
                score.as_ref()?;
            }
        }
        self.scoring.take().map(|scores| scores.black.1.cmp(&scores.white.1))
    }
}
