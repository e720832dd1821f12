//! Perfect play of the last tiles, where stones stay as they land.
//!
//! Ten tiles can be shared out in only 252 ways. Each of those endings is scored exactly, and the
//! moves are then searched against that table.

use std::cmp::Ordering;

use super::position::Position;
use crate::search::{Gauge, SLICE_OF_WORK};
use crate::tile_set::{TileSet, ones};
use crate::{BestSearch, ByColour, Capture, Colour, Move, Placing, Rules, Score, Square, mask};

const MAX_TILES: usize = 10;

/// What one step of an exact search is counted as. Most take far less than their slice.
const WORK_OF_A_SEARCH: usize = SLICE_OF_WORK / 8;

/// Some of the last tiles, as a bit for each.
type Tiles = u32;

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
    /// For the last of those, if the gauge could not tell its winner.
    scoring: Option<Box<Searches>>,
    /// How each ending turns out for the mover.
    endings: Vec<Option<Ordering>>,
    /// The free tiles, with the one that is in the most good endings first.
    candidates: Vec<usize>,
    /// How many candidates can't reach `aim`.
    tried: usize,
    /// The best result that may still be possible.
    aim: Ordering,
    /// Whether `aim` can be forced, for positions in which masks no longer matter.
    known: Vec<Option<bool>>,
}

impl Endgame {
    /// `None` if too many tiles are empty, or a stone could still leave its tile.
    pub fn new(placing: &Placing) -> Option<Self> {
        let rules = placing.rules();
        let tiles: Vec<_> = placing.stones().empty().squares().collect();
        let may_capture =
            rules.capture != Capture::Never && tiles.len() > usize::from(rules.free_at) + 1;
        let is_fixed = !may_capture && !rules.lets_stones_be_lifted();
        if !tiles.is_empty() && (tiles.len() > MAX_TILES || !is_fixed) {
            return None;
        }
        let share = tiles.len().div_ceil(2) as u32;
        Some(Self {
            rules: rules.clone(),
            root: Position::new(placing),
            gauge: Gauge::new(rules.size, rules.scoring),
            unscored: (0..1 << tiles.len()).filter(|it: &Tiles| it.count_ones() == share).collect(),
            scoring: None,
            endings: vec![None; 1 << tiles.len()],
            candidates: (0..tiles.len()).filter(|&tile| placing.is_free(tiles[tile])).collect(),
            tried: 0,
            aim: Ordering::Greater,
            known: vec![None; 3usize.pow(tiles.len() as u32)],
            tiles,
        })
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
        let mut work = 0;
        if self.tiles.is_empty() {
            self.aim = self.endings[0]?;
        }
        // In a lost game the first candidate stands, as it leaves the other side most ways to err.
        while self.aim != Ordering::Less
            && let Some(&tile) = self.candidates.get(self.tried)
            && !self.forces_after(tile, [0, 0], &mut work)
        {
            self.tried += 1;
            if self.tried == self.candidates.len() {
                let lower = if self.aim.is_gt() { Ordering::Equal } else { Ordering::Less };
                (self.tried, self.aim) = (0, lower);
                self.known.fill(None);
            }
            if work >= SLICE_OF_WORK {
                return None;
            }
        }
        let for_black =
            if self.root.mover == Colour::Black { self.aim } else { self.aim.reverse() };
        Some(0.5 + f32::from(for_black as i8) / 2.0)
    }

    fn score_endings(&mut self) {
        let mut work = 0;
        while work < SLICE_OF_WORK
            && let Some(&ending) = self.unscored.last()
        {
            if let Some(for_black) = self.score(ending, &mut work) {
                let is_black = self.root.mover == Colour::Black;
                self.endings[ending as usize] =
                    Some(if is_black { for_black } else { for_black.reverse() });
                self.unscored.pop();
            }
        }
        let results = |tile: usize| {
            let with_tile = self.endings.iter().enumerate().filter(|(it, _)| it >> tile & 1 == 1);
            with_tile.filter_map(|(_, &result)| result).map(|it| it as i32).sum::<i32>()
        };
        self.candidates.sort_by_cached_key(|&tile| -results(tile));
    }

    /// How Black's best score compares with White's, or `None` if that needs more calls.
    fn score(&mut self, ending: Tiles, work: &mut usize) -> Option<Ordering> {
        if self.scoring.is_none() {
            let (mut stones, mover) = (self.root.stones.clone(), self.root.mover);
            for (tile, &square) in self.tiles.iter().enumerate() {
                stones.add(if ending >> tile & 1 == 1 { mover } else { mover.other() }, square);
            }
            if let Some(sure) = self.gauge.compare(ByColour::from_fn(|it| stones.of(it)), work) {
                return Some(sure);
            }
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

    /// Whether the root's mover can force `aim` once `tile` is taken. `taken` has that side's
    /// tiles so far, and then the other's.
    fn forces_after(&mut self, tile: usize, mut taken: [Tiles; 2], work: &mut usize) -> bool {
        let side = ((taken[0] | taken[1]).count_ones() % 2) as usize;
        taken[side] |= 1 << tile;
        let left = ((1 << self.tiles.len()) - 1) & !(taken[0] | taken[1]);
        if left == 0 {
            return self.endings[taken[0] as usize] >= Some(self.aim);
        }
        let is_unmasked =
            self.rules.mask_turns == 0 || left.count_ones() <= self.rules.free_at.into();
        let ternary = |tiles| ones(tiles).map(|tile| 3usize.pow(tile as u32)).sum::<usize>();
        let key = ternary(taken[0]) + 2 * ternary(taken[1]);
        if let Some(known) = self.known[key] {
            return known;
        }
        *work += 30;
        self.root.landings.push(Some(self.tiles[tile]));
        let empty: TileSet = ones(left).map(|tile| self.tiles[tile]).collect();
        let free = mask::free_tiles(&self.rules, empty, &self.root.landings);
        let is_own_turn = side == 1;
        let has_choice = ones(left).any(|next| {
            free.contains(self.tiles[next]) && self.forces_after(next, taken, work) == is_own_turn
        });
        self.root.landings.pop();
        let forces = has_choice == is_own_turn;
        self.known[key] = is_unmasked.then_some(forces);
        forces
    }
}
