//! The two lessons, step by step.

use tile_model::{Opponent, Origin, PuzzleSession, Refusal, Session, StonesSession};
use tile_rules::{Board, Deal, Design, Move, Rules, Square, StonesEvent, Turn};

use super::Topic;

pub(super) struct Step {
    /// A turn or a stone move, in the game's notation.
    task: &'static str,
    pub prompt: &'static str,
}

const PUZZLE: &[Step] = &[
    Step { task: "2,2+", prompt: "Tap the marked tile to turn it." },
    Step { task: "3,2-", prompt: "Double-tap to turn a tile the other way." },
    Step {
        task: "2,3+",
        prompt: "Red means an edge is wrong: black must meet black, and white white.",
    },
    Step {
        task: "4,3+",
        prompt: "The board wraps round, so its right side touches its left. Tap.",
    },
    Step { task: "3,2+", prompt: "All edges match! Now a tile takes its whole line with it. Tap." },
    Step { task: "2,2+", prompt: "Yellow tiles differ from a hidden pattern. Turn their line." },
];

const STONES: &[Step] = &[
    Step {
        task: "b3,2",
        prompt: "Drag the black stone to the marked tile, or tap one, then the other.",
    },
    Step {
        task: "w5,4",
        prompt: "Tiles round a new stone are closed for two turns. Now play White.",
    },
    Step {
        task: "2,2+",
        prompt: "Stones link across edges of their own shade. Tap to link Black’s.",
    },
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

    pub(super) fn last_words(self) -> &'static str {
        match self {
            Self::Puzzle => "That is the whole puzzle. Fewer moves and less time score more.",
            Self::Stones => {
                "Two score 100, three 1,000. Fill the board, then turn it to score best."
            }
        }
    }

    /// The game after so many steps.
    pub(super) fn position(self, steps: usize) -> Result<Session, Refusal> {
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
        StonesSession::new(rules, board, Opponent::Friend, events.collect(), Design::Basic)
            .map(Session::from)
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
