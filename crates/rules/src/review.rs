//! Looking back over a game of stones: who was ahead, and which moves decided it.

mod arranging;

use arranging::ArrangingCheck;
pub use arranging::Misarranged;

use crate::reasons::{Reason, reason};
use crate::{ByColour, Colour, LongestSearch, Move, Outcome, Placing, Thinker};

/// The trial games for each position. A long game gets fewer, down to [`FEWEST_TRIALS`].
const TRIALS: usize = 4_000;
const FEWEST_TRIALS: usize = 200;
const TRIALS_IN_ALL: usize = 100 * TRIALS;

/// How many moves get a second look, and how many of those may be marked.
const SUSPECTS: usize = 10;
const MOST_MARKED: usize = 3;

/// A smaller loss of the chance to win can't be told from the search's own noise.
const LEAST_LOSS: f32 = 0.08;

/// How a game stood after one of its moves.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The move.
    pub played: Move,
    /// Who made it.
    pub by: Colour,
    /// The longest string that any arrangement then gave each side, or 0.
    pub longest: ByColour<usize>,
    /// Black's chance to win from there, from 0 to 1, with a draw as a half. White's is the rest.
    /// It is an estimate, except on a full board and where the opponent plays perfectly.
    pub black_chance: f32,
    /// For the few moves that decided the game, a move that would have kept more of that chance.
    pub better: Option<Move>,
    /// What speaks for [`Self::better`], in the position before the move, if anything is known.
    pub reason: Option<Reason>,
}

/// Reviews the moves of a game, finished or not, a slice of work at a time. The same game always
/// gets the same review. Up to three moves have a [`ReviewedMove::better`].
///
/// ```
/// use tile_rules::{Placing, Reviewer, Rules};
///
/// let mut placing = Placing::new(Rules::from_ron("(size: (4, 4), mask_turns: 0)")?)?;
/// for played in ["b1,1", "w3,3", "b2,1"] {
///     placing.play(played.parse()?)?;
/// }
/// let mut reviewer = Reviewer::new(&placing);
/// let review = loop {
///     if let Some(review) = reviewer.step() {
///         break review;
///     }
///     // Draw `reviewer.progress()`.
/// };
/// assert_eq!((review[2].longest.black, review[2].longest.white), (2, 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Reviewer {
    game: Vec<Move>,
    trials: u32,
    /// The game after the moves that are being looked at.
    position: Placing,
    reviewed: Vec<ReviewedMove>,
    /// For each position from the empty board on: the search's move, and Black's chance.
    verdicts: Vec<(Option<Move>, f32)>,
    /// Still to get a second look: the number of a move, and the search's move in its place.
    suspects: Vec<(usize, Move)>,
    mistakes: Vec<Mistake>,
    arranging: ArrangingCheck,
    task: Task,
}

#[derive(Clone, Debug)]
enum Task {
    Measure(Box<LongestSearch>, Colour),
    Judge(Thinker),
    SecondLook(Thinker, usize, Move),
    Done,
}

#[derive(Clone, Copy, Debug)]
struct Mistake {
    number: usize,
    better: Move,
    loss: f32,
}

impl Reviewer {
    /// Does no searching yet.
    pub fn new(placing: &Placing) -> Self {
        let game = placing.moves().to_vec();
        let trials = (TRIALS_IN_ALL / game.len().max(1)).clamp(FEWEST_TRIALS, TRIALS) as u32;
        let position = placing.restarted();
        let task = Task::Judge(Thinker::judge(&position, trials));
        let (reviewed, verdicts, suspects, mistakes, arranging) = Default::default();
        Self { game, trials, position, reviewed, verdicts, suspects, mistakes, arranging, task }
    }

    /// For a game that both sides have arranged: also finds [`Self::misarranged`].
    pub fn of_finished(placing: &Placing, outcome: &Outcome) -> Self {
        Self { arranging: ArrangingCheck::new(placing, outcome), ..Self::new(placing) }
    }

    /// Who gave a result away in arranging, once [`Self::step`] has given the review. Only a draw
    /// can have both sides, and then Black comes first.
    pub fn misarranged(&self) -> &[Misarranged] {
        &self.arranging.found
    }

    /// How much of the work is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        let second_looks = match self.task {
            Task::Done => return 1.0,
            Task::SecondLook(..) => SUSPECTS - self.suspects.len() - 1,
            Task::Measure(..) | Task::Judge(_) => 0,
        };
        (self.verdicts.len() + second_looks) as f32 / (self.game.len() + 1 + SUSPECTS) as f32
    }

    /// Works for about a millisecond, and gives an entry for each move once all are reviewed.
    pub fn step(&mut self) -> Option<Vec<ReviewedMove>> {
        if !self.arranging.is_done() {
            self.arranging.step();
            return None;
        }
        match &mut self.task {
            Task::Measure(search, by) => {
                let found = search.step()?;
                self.reviewed.push(ReviewedMove {
                    played: self.game[self.reviewed.len()],
                    by: *by,
                    longest: ByColour::from_fn(|colour| found[colour].length),
                    black_chance: 0.5,
                    better: None,
                    reason: None,
                });
                self.task = Task::Judge(Thinker::judge(&self.position, self.trials));
            }
            Task::Judge(thinker) => {
                let chance = thinker.step_to_black_chance()?;
                self.verdicts.push((thinker.best_so_far(), chance));
                if let Some(last) = self.reviewed.last_mut() {
                    last.black_chance = chance;
                }
                self.task = self.next_move();
            }
            &mut Task::SecondLook(ref mut thinker, number, better) => {
                let chance = thinker.step_to_black_chance()?;
                let loss = self.loss(number, chance);
                if loss >= LEAST_LOSS {
                    self.mistakes.push(Mistake { number, better, loss });
                    self.position.take_back();
                    self.reviewed[number].reason = reason(&self.position, better);
                }
                self.task = self.next_suspect();
            }
            Task::Done => return Some(self.reviewed.clone()),
        }
        None
    }

    fn next_move(&mut self) -> Task {
        let Some(&played) = self.game.get(self.reviewed.len()) else {
            self.suspects = self.find_suspects();
            return self.next_suspect();
        };
        let by = self.position.mover_of(played);
        self.position.play(played).expect("the game was played by these rules");
        Task::Measure(Box::new(LongestSearch::new(self.position.stones())), by)
    }

    /// What the mover gave up, if Black's chance could have been `possible`.
    fn loss(&self, number: usize, possible: f32) -> f32 {
        let ReviewedMove { by, black_chance, .. } = self.reviewed[number];
        if by == Colour::Black { possible - black_chance } else { black_chance - possible }
    }

    /// The moves after which the mover's chance fell most, in the order of play.
    fn find_suspects(&self) -> Vec<(usize, Move)> {
        let mut suspects: Vec<_> = (self.verdicts.iter().zip(&self.reviewed).enumerate())
            .filter_map(|(number, (&(preferred, chance), reviewed))| {
                // The search opens with black, whichever colour the first player took.
                let better = match preferred? {
                    Move::Place(_, square) => Move::Place(reviewed.by, square),
                    other => other,
                };
                let loss = self.loss(number, chance);
                (better != reviewed.played && loss > 0.0).then_some(Mistake {
                    number,
                    better,
                    loss,
                })
            })
            .collect();
        keep_worst(&mut suspects, SUSPECTS);
        suspects.sort_by_key(|suspect| suspect.number);
        suspects.into_iter().map(|suspect| (suspect.number, suspect.better)).collect()
    }

    /// A search flatters the side to move. So the better move is judged as the played one was: from
    /// the position that follows it.
    fn next_suspect(&mut self) -> Task {
        let Some((number, better)) = self.suspects.pop() else {
            keep_worst(&mut self.mistakes, MOST_MARKED);
            for mistake in &self.mistakes {
                self.reviewed[mistake.number].better = Some(mistake.better);
            }
            self.reviewed
                .iter_mut()
                .filter(|it| it.better.is_none())
                .for_each(|it| it.reason = None);
            return Task::Done;
        };
        while self.position.moves().len() > number {
            self.position.take_back();
        }
        self.position.play(better).expect("the search gives only legal moves");
        Task::SecondLook(Thinker::judge(&self.position, self.trials), number, better)
    }
}

/// Among equal losses, the later moves are kept: they settled the matter.
fn keep_worst(mistakes: &mut Vec<Mistake>, count: usize) {
    mistakes.sort_by(|a, b| b.loss.total_cmp(&a.loss).then(b.number.cmp(&a.number)));
    mistakes.truncate(count);
}
