//! What makes each level as strong as it is. `cargo bench -p tile-lab --bench levels` shows what a
//! change here does.

use super::Level;
use super::habits::Habits;
use crate::dice::Dice;
use crate::{Capture, Placing};

/// A game falls into this many spells, and a level with lapses has one or not for a whole spell.
/// It then plays unevenly, as people do, and an opponent just below it has a chance.
const SPELLS: usize = 5;

/// How one move is chosen.
#[derive(Clone, Copy, Debug)]
pub(super) enum Style {
    Random,
    Habit(Habits),
    Search(Search),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Search {
    /// Thinking stops when either these or the slices are spent.
    pub trials: u32,
    /// Bounds the time where trial games are slow to score.
    pub slices: u32,
    /// From this many empty tiles it plays perfectly, if no stone can leave its tile.
    pub exact_tiles: usize,
    /// Whether its trials have replies and a finer measure, and stop once the choice is clear.
    pub is_keen: bool,
    /// Whether it works to end a long game of captures. The named levels were released without it.
    pub tidies: bool,
}

impl Search {
    pub const HARD: Self = Self { exact_tiles: 10, ..Self::named(6_000, 40) };
    const MEDIUM: Self = Self::named(200, 16);

    const fn named(trials: u32, slices: u32) -> Self {
        Self { trials, slices, exact_tiles: 0, is_keen: false, tidies: false }
    }

    const fn plain(trials: u32, slices: u32) -> Self {
        Self { tidies: true, ..Self::named(trials, slices) }
    }

    const fn keen(trials: u32, slices: u32) -> Self {
        Self { is_keen: true, ..Self::plain(trials, slices) }
    }

    fn strongest(placing: &Placing) -> Self {
        let rules = placing.rules();
        let is_opening = 4 * placing.stones().empty().len() > 3 * rules.size.tiles();
        let trials = match rules.capture {
            Capture::Never if is_opening => 700,
            Capture::Never => 2_100,
            // These trials have no replies, so it takes more of them.
            _ => 18_000,
        };
        Self { exact_tiles: 14, ..Self::keen(trials, 120) }
    }
}

impl Style {
    pub fn of(level: Level, placing: &Placing) -> Self {
        let (search, lapses_in_100) = match level {
            Level::Random => return Self::Random,
            Level::First => return Self::Habit(Habits::STRAIGHT),
            Level::Second => return Self::Habit(Habits::STAIRS),
            Level::Easy => (Search::named(16, 4), 0),
            Level::Third => (Search::plain(100, 16), 67),
            Level::Fourth => (Search::plain(200, 16), 37),
            Level::Medium => (Search::MEDIUM, 0),
            Level::Fifth => (Search { tidies: true, ..Search::MEDIUM }, 0),
            Level::Sixth => (Search::keen(550, 24), 13),
            Level::Hard => (Search::HARD, 0),
            Level::Seventh => (Search { tidies: true, ..Search::HARD }, 0),
            Level::Eighth => (Search::strongest(placing), 0),
        };
        if spell_dice(level, placing).below(100) < lapses_in_100 {
            Self::Habit(Habits::ABSORBED)
        } else {
            Self::Search(search)
        }
    }
}

/// The same throughout a spell. They come from the game before it, or from its first two turns,
/// since a caller may give each move another seed.
fn spell_dice(level: Level, placing: &Placing) -> Dice {
    let size = placing.rules().size;
    let spell = size.tiles() / SPELLS;
    let before = placing.landings().iter().take((placing.turns() / spell * spell).max(2));
    let seed = before.flatten().fold(level.number().into(), |seed: u64, &square| {
        seed.wrapping_mul(149).wrapping_add(size.index(square) as u64)
    });
    Dice::new(seed, b"spell")
}
