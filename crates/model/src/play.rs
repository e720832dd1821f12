//! What a game of any mode can do.

use tile_rules::{Board, Design, Direction, Move, Placing, Square, Turn, course::Stars};

use crate::{Burst, Detail, Edit, Mode, NewGame, Phase, Refusal, Session, Summary};

/// A [`Session`] dereferences to this, so that shared code never asks which mode it has.
pub trait Play {
    fn mode(&self) -> Mode;
    fn phase(&self) -> Phase;
    fn detail(&self) -> Detail;
    /// As the player sees it.
    fn board(&self) -> &Board;
    fn design(&self) -> Design;
    fn moves(&self) -> u32;
    fn is_touched(&self) -> bool;
    fn can_undo(&self) -> bool;
    fn millis(&self) -> u64;
    fn add_time(&mut self, millis: u64);

    fn burst(&self) -> Option<Burst>;
    fn show_burst(&mut self, burst: Burst) -> Result<(), Refusal>;
    /// Records the burst as plain turns.
    fn settle(&mut self) -> Result<(), Refusal>;
    fn turn(&mut self, turn: Turn) -> Result<(), Refusal>;
    /// One that is meant for another mode does nothing.
    fn edit(&mut self, edit: Edit) -> Result<Edited, Refusal>;
    /// The same game from its start, as a second try.
    fn restart(&self) -> Result<Session, Refusal>;

    /// For each step of a review, how many events lead up to it. The first is the start.
    fn steps(&self) -> Vec<usize>;
    /// The game as it stood after so many events, with nobody to answer.
    fn after(&self, events: usize) -> Result<Session, Refusal>;
    /// Its start and its timed events, as text. One copy extends another if these do.
    fn history(&self) -> (String, String);

    /// Whether its result has been handed on.
    fn is_posted(&self) -> bool;
    fn mark_posted(&mut self);

    fn is_finished(&self) -> bool {
        self.phase().is_finished()
    }

    fn has_result_to_post(&self) -> bool {
        self.is_finished() && !self.is_posted()
    }

    fn can_turn_tiles(&self) -> bool {
        !self.is_finished()
    }

    /// Whether a tile turns without its line.
    fn turns_single_tiles(&self) -> bool {
        false
    }

    /// Adds a tap to the burst on this tile, or starts one. Returns the way that the tile turns.
    fn tap(&mut self, square: Square) -> Result<Turn, Refusal> {
        let taps = self.burst().map_or(1, |burst| burst.taps + 1);
        let burst = Burst { square, taps, millis: self.millis() };
        self.show_burst(burst).map(|()| burst.turn())
    }

    /// Apart from the red one, which any tile with a wrong edge wears.
    fn mask(&self, _square: Square) -> Option<Mask> {
        None
    }

    /// The stones on the board, if it takes any.
    fn placed(&self) -> Option<&Placing> {
        None
    }

    /// Where the hint that shows wants the player to look.
    fn hinted_square(&self) -> Option<Square> {
        None
    }

    /// Its number, if it is a level of the journey.
    fn level(&self) -> Option<u16> {
        None
    }

    /// What it has earned, once it is solved.
    fn stars(&self) -> Option<Stars> {
        None
    }

    /// Those that it can be played in.
    fn designs(&self) -> &'static [Design] {
        &Design::ALL
    }

    /// A game that keeps the design that it was dealt in answers with one to deal in its place.
    fn redesign(&mut self, design: Design) -> Option<NewGame>;

    /// Whether its time is part of its result.
    fn is_timed(&self) -> bool {
        true
    }

    /// Whether it is kept even with no move made.
    fn is_kept_unplayed(&self) -> bool;

    /// Whether its score or its time can be a record.
    fn counts(&self) -> bool {
        false
    }

    fn has_had_hint(&self) -> bool {
        false
    }

    /// It can set no record any more, because of help or another try.
    fn unrank(&mut self) {}

    /// Another copy of it, or another try at it, has had a hint.
    fn note_hint(&mut self) {}

    /// Whether that is an unfinished try at the same puzzle, which playing this one would help.
    fn is_practice_for(&self, _other: &Summary) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mask {
    /// The tile differs from the hidden solution.
    Yellow,
    /// No stone may land on it in this turn.
    Closed,
    /// No stone may ever land on it.
    Blocked,
}

/// What an [`Edit`] did, for whatever animates or sounds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Edited {
    pub turn: Option<Turn>,
    pub stone: Option<Move>,
    /// It was the player's own move, after which Undo no longer leads to the game before.
    pub is_own_move: bool,
}

impl Edited {
    /// A move of the player's that names no turn of its own.
    pub fn between(before: &Board, now: &Board) -> Self {
        let turn = now.size().squares().find(|&it| now[it] != before[it]).map(|square| {
            let is_clockwise = before[square].turned(Direction::Clockwise) == now[square];
            let direction =
                if is_clockwise { Direction::Clockwise } else { Direction::Anticlockwise };
            Turn { square, direction }
        });
        Self { turn, stone: None, is_own_move: true }
    }
}

/// Keeps so many events, and returns the time of the last.
pub(crate) fn cut_short<T>(events: &mut Vec<(T, u64)>, count: usize) -> u64 {
    events.truncate(count);
    events.last().map_or(0, |(_, millis)| *millis)
}

pub(crate) fn as_text(value: &impl serde::Serialize) -> String {
    ron::to_string(value).unwrap_or_default()
}

/// The methods of [`Play`] that read or set a field which every mode's `record` has.
macro_rules! record_fields {
    () => {
        fn millis(&self) -> u64 {
            self.record.millis
        }

        fn add_time(&mut self, millis: u64) {
            self.record.millis = self.record.millis.saturating_add(millis);
        }

        fn design(&self) -> Design {
            self.record.design
        }

        fn burst(&self) -> Option<Burst> {
            self.record.burst
        }

        fn is_posted(&self) -> bool {
            self.record.posted
        }

        fn mark_posted(&mut self) {
            self.record.posted = true;
        }
    };
}
pub(crate) use record_fields;

/// The methods of [`Play`] for a review, in a mode that shows every event of its `record`.
macro_rules! a_step_for_each_event {
    () => {
        fn steps(&self) -> Vec<usize> {
            (0..=self.record.events.len()).collect()
        }

        fn after(&self, events: usize) -> Result<Session, Refusal> {
            let mut record = self.record.clone();
            record.millis = $crate::play::cut_short(&mut record.events, events);
            record.burst = None;
            Self::try_from(record).map(Session::from)
        }
    };
}
pub(crate) use a_step_for_each_event;
