//! The journey: fixed levels in chapters, from the first turns to the hardest clues.
//!
//! The levels are data, in `assets/journey.ron`. Links and players' progress go by a level's number,
//! so a new level gets the next number, wherever it stands in the [`chapters`].
//!
//! ```
//! use tile_rules::journey;
//!
//! let first = journey::order().next().and_then(journey::level).expect("there are levels");
//! assert!(first.clues.is_empty() && !first.board.is_matched());
//! assert_eq!(journey::order().count(), journey::levels().len());
//! ```

use std::sync::LazyLock;

use serde::Deserialize;

use crate::{Board, Design, clues::Clue, course::Chapter};

static JOURNEY: LazyLock<Journey> = LazyLock::new(|| {
    let text = include_str!("../../../assets/journey.ron");
    let mut journey: Journey = ron::from_str(text).expect("the tests read every level");
    for Chapter { id, levels } in &journey.chapters {
        for &number in levels {
            journey.levels[usize::from(number) - 1].chapter.clone_from(id);
        }
    }
    journey
});

#[derive(Deserialize)]
struct Journey {
    chapters: Vec<Chapter>,
    levels: Vec<JourneyLevel>,
}

/// A clue puzzle, or with no clues a deal of the original puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct JourneyLevel {
    /// The id of its chapter.
    #[serde(skip)]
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

/// Every level, by number.
pub fn levels() -> &'static [JourneyLevel] {
    &JOURNEY.levels
}

/// The level with this number, counted from 1.
pub fn level(number: u16) -> Option<&'static JourneyLevel> {
    levels().get(usize::from(number).checked_sub(1)?)
}

/// The chapters, as the player meets them.
pub fn chapters() -> &'static [Chapter] {
    &JOURNEY.chapters
}

/// The levels' numbers, as the player meets them.
pub fn order() -> impl Iterator<Item = u16> {
    chapters().iter().flat_map(|chapter| chapter.levels.iter().copied())
}

/// The numbers of the level that teaches `topic`, and of all that the player meets after it.
pub fn since(topic: &str) -> impl Iterator<Item = u16> {
    order().skip_while(move |&it| level(it).and_then(|it| it.teaches.as_deref()) != Some(topic))
}
