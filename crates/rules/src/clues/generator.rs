//! From a seed to a clue puzzle: drafts are made until one has the grade and resists greedy play.
//! Links and daily puzzles depend on the result, so it never changes.

use super::draft::Draft;
use super::known::{Known, all_lines};
use super::set::check_size;
use super::{ClueError, Clues, Grade};
use crate::dice::Dice;
use crate::{Board, Size};

/// The work in one slice, about a millisecond. The unit is one look at a clue's case.
const SLICE_OF_WORK: usize = 400_000;

/// A medium or hard draft is dropped if greedy play wins more than this many of so many games.
const GREEDY_WINS: u32 = 4;
const GREEDY_GAMES: u32 = 100;

/// Where a clue puzzle starts, and where it must end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ClueDeal {
    /// A matched board that obeys the pin. At least a third of its other lines are wrong.
    pub board: Board,
    /// The one matched board that fits the clues.
    pub solution: Board,
    /// At most one is a pin, and none is spare.
    pub clues: Clues,
}

/// The puzzle that follows from a size, a grade and a seed, on every platform and in every
/// release. Refuses a size that is too large for clues.
pub fn generate(size: Size, grade: Grade, seed: u64) -> Result<ClueDeal, ClueError> {
    let mut generator = Generator::new(size, grade, seed)?;
    loop {
        if let Some(deal) = generator.step() {
            return Ok(deal);
        }
    }
}

/// [`generate`] in slices, for a caller that has frames to draw.
///
/// ```
/// use tile_rules::Size;
/// use tile_rules::clues::{Generator, Grade, generate};
///
/// let mut generator = Generator::new(Size::STANDARD, Grade::Medium, 1)?;
/// let deal = loop {
///     match generator.step() {
///         Some(deal) => break deal,
///         None => println!("there is time to draw a frame"),
///     }
/// };
/// assert_eq!(deal, generate(Size::STANDARD, Grade::Medium, 1)?);
/// # Ok::<(), tile_rules::clues::ClueError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    size: Size,
    grade: Grade,
    dice: Dice,
    stage: Work,
}

#[derive(Clone, Debug)]
enum Work {
    Starting,
    Adding(Draft),
    /// The first `needed` clues have been tried.
    Removing {
        draft: Draft,
        needed: usize,
    },
    /// `what_ifs` has the length of each so far.
    Grading {
        puzzle: Candidate,
        known: Known,
        what_ifs: Vec<usize>,
    },
    PlayingGreedily {
        puzzle: Candidate,
        games: u32,
        wins: u32,
    },
    Done(ClueDeal),
}

#[derive(Clone, Debug)]
struct Candidate {
    clues: Clues,
    pins: Known,
    settings: u32,
}

impl Generator {
    /// Does no work yet. Refuses a size that is too large for clues.
    pub fn new(size: Size, grade: Grade, seed: u64) -> Result<Self, ClueError> {
        check_size(size)?;
        let purpose = [&[size.columns(), size.rows()], grade.to_string().as_bytes()].concat();
        Ok(Self { size, grade, dice: Dice::new(seed, &purpose), stage: Work::Starting })
    }

    /// Works for about a millisecond, and gives the puzzle once there is one.
    pub fn step(&mut self) -> Option<ClueDeal> {
        let mut work = 0;
        loop {
            match &self.stage {
                Work::Done(deal) => return Some(deal.clone()),
                _ if work >= SLICE_OF_WORK => return None,
                _ => {
                    let stage = std::mem::replace(&mut self.stage, Work::Starting);
                    self.stage = self.advance(stage, &mut work);
                }
            }
        }
    }

    fn advance(&mut self, stage: Work, work: &mut usize) -> Work {
        match stage {
            Work::Starting => {
                *work += 10 * self.size.tiles();
                Work::Adding(Draft::new(self.size, self.grade, &mut self.dice))
            }
            Work::Adding(mut draft) if draft.is_solvable() => {
                // The pin stays first, so that it goes if it can.
                self.dice.shuffle(&mut draft.constraints[1..]);
                Work::Removing { draft, needed: 0 }
            }
            Work::Adding(mut draft) if draft.has_room() => {
                draft.add_a_clue(&mut self.dice, work);
                Work::Adding(draft)
            }
            Work::Adding(_) => Work::Starting,
            Work::Removing { mut draft, needed } if needed < draft.constraints.len() => {
                let was_spare = draft.remove_if_spare(needed, work);
                Work::Removing { draft, needed: needed + usize::from(!was_spare) }
            }
            Work::Removing { draft, .. } => {
                let clues = Clues::from_constraints(self.size, draft.constraints);
                let pins = clues.pins().fold(Known::default(), Known::and);
                let puzzle = Candidate { clues, pins, settings: draft.settings };
                Work::Grading { puzzle, known: pins, what_ifs: Vec::new() }
            }
            Work::Grading { puzzle, known, what_ifs } => self.grade(puzzle, known, what_ifs, work),
            Work::PlayingGreedily { wins, .. } if wins > GREEDY_WINS => Work::Starting,
            Work::PlayingGreedily { puzzle, games: GREEDY_GAMES, .. } => self.deal(puzzle),
            Work::PlayingGreedily { puzzle, games, wins } => {
                let solver = puzzle.clues.solver();
                let won = solver.greedy_game_wins(puzzle.pins, puzzle.settings, &mut self.dice);
                *work += solver.work.get();
                Work::PlayingGreedily { puzzle, games: games + 1, wins: wins + u32::from(won) }
            }
            done @ Work::Done(_) => done,
        }
    }

    /// Takes the direct steps that there are, and one what-if.
    fn grade(
        &mut self,
        puzzle: Candidate,
        known: Known,
        mut what_ifs: Vec<usize>,
        work: &mut usize,
    ) -> Work {
        let solver = puzzle.clues.solver();
        let known = solver.direct(known).expect("every clue holds on the solution");
        let what_if = solver.next_step(known);
        *work += solver.work.get();
        match what_if {
            Some(step) => {
                what_ifs.push(step.length());
                let known =
                    known.and(Known::new(1 << step.setting.line.index(self.size), puzzle.settings));
                if self.grade.allows(&what_ifs) {
                    Work::Grading { puzzle, known, what_ifs }
                } else {
                    Work::Starting
                }
            }
            None if !self.grade.is_reached(&what_ifs) => Work::Starting,
            None if self.grade == Grade::Easy => self.deal(puzzle),
            None => Work::PlayingGreedily { puzzle, games: 0, wins: 0 },
        }
    }

    fn deal(&mut self, Candidate { clues, pins, settings }: Candidate) -> Work {
        let free = all_lines(self.size) & !pins.lines;
        let wrong = loop {
            let wrong = self.dice.word() & free;
            if 3 * wrong.count_ones() >= free.count_ones() {
                break wrong;
            }
        };
        let [board, solution] =
            [settings ^ wrong, settings].map(|it| Board::from_settings(self.size, it.into()));
        Work::Done(ClueDeal { board, solution, clues })
    }
}
