//! The two lessons, step by step.

use tile_model::{Opponent, Origin, PuzzleSession, Session, StonesSession};
use tile_rules::{Board, Deal, Design, Move, Rules, Square, StonesEvent, Turn};

use super::Topic;
use crate::base::text::{Phrase, msg};

pub(super) struct Step {
    /// A turn or a stone move, in the game's notation.
    task: &'static str,
    pub prompt: fn() -> Phrase,
}

const PUZZLE: &[Step] = &[
    Step { task: "2,2+", prompt: || msg!("lesson-tap") },
    Step { task: "3,2-", prompt: || msg!("lesson-double-tap") },
    Step { task: "2,3+", prompt: || msg!("lesson-red") },
    Step { task: "4,3+", prompt: || msg!("lesson-wrap") },
    Step { task: "3,2+", prompt: || msg!("lesson-line") },
    Step { task: "2,2+", prompt: || msg!("lesson-yellow") },
];

const STONES: &[Step] = &[
    Step { task: "b3,2", prompt: || msg!("lesson-place") },
    Step { task: "w5,4", prompt: || msg!("lesson-mask") },
    Step { task: "2,2+", prompt: || msg!("lesson-link") },
];

/// The stones that are down before the lesson starts.
const STONES_OPENING: [&str; 4] = ["b2,2", "w5,5", "b2,5", "w5,2"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Task {
    Turn(Turn),
    Stone(Move),
}

impl Task {
    pub fn square(self) -> Square {
        match self {
            Self::Turn(Turn { square, .. })
            | Self::Stone(
                Move::Place(_, square) | Move::Shift { to: square, .. } | Move::Trash(square),
            ) => square,
        }
    }
}

impl std::fmt::Display for Task {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Turn(turn) => turn.fmt(formatter),
            Self::Stone(stone_move) => stone_move.fmt(formatter),
        }
    }
}

impl Step {
    pub fn task(&self) -> Option<Task> {
        self.task.parse().map(Task::Turn).or_else(|_| self.task.parse().map(Task::Stone)).ok()
    }
}

impl Topic {
    pub(super) fn steps(self) -> &'static [Step] {
        match self {
            Self::Puzzle => PUZZLE,
            Self::Stones => STONES,
        }
    }

    pub(super) fn last_words(self) -> Phrase {
        match self {
            Self::Puzzle => msg!("lesson-puzzle-end"),
            Self::Stones => msg!("lesson-stones-end"),
        }
    }

    /// The game after so many steps.
    pub(super) fn position(self, steps: usize) -> Result<Session, Box<dyn std::error::Error>> {
        let tasks = self.steps().iter().take(steps).filter_map(Step::task);
        if self == Self::Puzzle {
            let deal = Deal {
                board: "2023/0111/2322/1310".parse()?,
                solution: "2323/1010/2323/1010".parse()?,
            };
            let mut session =
                Session::from(PuzzleSession::new(deal, Origin::Typed, false, Design::Basic)?);
            for task in tasks {
                if let Task::Turn(turn) = task {
                    session.turn(turn)?;
                }
            }
            return Ok(session);
        }
        let opening = STONES_OPENING.iter().filter_map(|it| it.parse().ok()).map(Task::Stone);
        let events = opening.chain(tasks).map(|task| match task {
            Task::Turn(turn) => StonesEvent::Turn(turn),
            Task::Stone(stone_move) => StonesEvent::Move(stone_move),
        });
        let board: Board = "232323/101010/232323/101010/232323/101010".parse()?;
        let rules = Rules::default().resized(board.size());
        Ok(StonesSession::new(rules, board, Opponent::Friend, events.collect(), Design::Basic)?
            .into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use tile_model::Phase::*;

    #[test]
    fn the_puzzle_lesson_passes_through_each_phase_when_its_words_say() {
        let phases: Vec<_> =
            (0..=6).map(|step| Topic::Puzzle.position(step).unwrap().phase()).collect();
        assert_eq!(phases, [Match, Match, Match, Match, Align, Align, Solved]);
        let wrap = Topic::Puzzle.position(3).unwrap();
        let red: Vec<_> =
            wrap.puzzle().unwrap().puzzle().red().iter().map(Square::to_string).collect();
        assert_eq!(red, ["1,3", "3,3", "4,3"]);
    }

    #[test]
    fn the_last_step_of_the_stone_lesson_links_blacks_stones() {
        let black = |step| Topic::Stones.position(step).unwrap().stones().unwrap().scores().black;
        assert_eq!([black(2).to_string(), black(3).to_string()], ["0", "100"]);
    }
}
