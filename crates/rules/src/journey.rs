//! The journey: fixed levels in chapters, from the first turns to the hardest clues.
//!
//! The levels are data, in `assets/journey.ron`, which `tile-lab journey --make` writes. Players'
//! progress is stored by a level's number, so levels are only ever added at the end.
//!
//! ```
//! use tile_rules::journey;
//!
//! let first = journey::level(1).expect("levels count from 1");
//! assert!(first.clues.is_empty() && !first.board.is_matched());
//! assert!(journey::levels().len() >= 100);
//! ```

use std::sync::LazyLock;

use serde::Deserialize;

use crate::{Board, Design, clues::Clue, course::Chapter};

static JOURNEY: LazyLock<Journey> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../assets/journey.ron")).expect("the tests read every level")
});

#[derive(Deserialize)]
struct Journey {
    levels: Vec<JourneyLevel>,
}

/// A clue puzzle, or with no clues a deal of the original puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct JourneyLevel {
    /// The id of its chapter. A chapter's levels follow one another.
    pub chapter: String,
    /// The id of what it teaches, if it brings in something new.
    #[serde(default)]
    pub teaches: Option<String>,
    /// The design that it is dealt in.
    pub design: Design,
    /// Where it starts.
    pub board: Board,
    /// Where it must end.
    pub solution: Board,
    /// Exactly one matched board fits them, unless there are none.
    pub clues: Vec<Clue>,
}

/// Every level, in order.
pub fn levels() -> &'static [JourneyLevel] {
    &JOURNEY.levels
}

/// The level with this number, counted from 1.
pub fn level(number: u16) -> Option<&'static JourneyLevel> {
    levels().get(usize::from(number).checked_sub(1)?)
}

/// The chapters, as the player meets them.
pub fn chapters() -> &'static [Chapter] {
    static CHAPTERS: LazyLock<Vec<Chapter>> = LazyLock::new(|| {
        let mut numbers = 1..;
        let runs = levels().chunk_by(|a, b| a.chapter == b.chapter);
        runs.map(|run| Chapter {
            id: run[0].chapter.clone(),
            levels: numbers.by_ref().take(run.len()).collect(),
        })
        .collect()
    });
    &CHAPTERS
}
