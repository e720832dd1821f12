//! Looking back over a game of stones: who was ahead, and which moves decided it.
//!
//! Every position gets a glance. The rest of the work goes to close looks at the moves after which
//! the mover's chance fell most.

mod arranging;
mod judge;

use arranging::ArrangingCheck;
pub use arranging::Misarranged;
pub use judge::Judgement;

use crate::reasons::{Reason, reason_to_prefer};
use crate::{ByColour, Colour, LongestSearch, Move, Outcome, Placing, Thinker};

/// The trial games of a glance. A long game gets fewer, down to [`FEWEST_TRIALS`].
const GLANCE_TRIALS: usize = 1_000;
const FEWEST_TRIALS: usize = 200;
const TRIALS_IN_ALL: usize = 100 * GLANCE_TRIALS;

/// After this many slices of close looks, only moves that lack just their last look go on.
const CLOSE_SLICES: usize = 440;

const MOST_MARKED: usize = 3;

/// A smaller loss of the chance to win can't be told from the search's own noise.
const LEAST_LOSS: f32 = 0.08;

/// How much more a move may have lost than its fall shows, by glances and by close looks.
const GLANCE_ERROR: f32 = 0.07;
const CLOSE_ERROR: f32 = 0.02;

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
    /// What speaks for [`Self::better`] and not for the move that was played, in the position before
    /// both, if anything is known.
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
    glance_trials: u32,
    /// The game after the moves that are being looked at.
    position: Placing,
    reviewed: Vec<ReviewedMove>,
    /// For each position from the empty board on, and whether the look at it was close.
    judgements: Vec<(Judgement, bool)>,
    /// The numbers of the moves that are neither judged nor cleared.
    suspects: Vec<usize>,
    close_slices: usize,
    /// The worst so far, and the worst of them first.
    mistakes: Vec<Mistake>,
    arranging: ArrangingCheck,
    task: Task,
}

#[derive(Clone, Debug)]
enum Task {
    Measure(Box<LongestSearch>, Colour),
    Glance(Thinker),
    /// A close look, for the sake of the move with this number.
    Examine(Thinker, usize, Look),
    Explain,
    Done,
}

#[derive(Clone, Copy, Debug)]
enum Look {
    /// At the game after this many moves.
    Played(usize),
    /// At what would have followed this move instead.
    Instead(Move),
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
        let (game, position) = (placing.moves().to_vec(), placing.restarted());
        let share = TRIALS_IN_ALL / game.len().max(1);
        let glance_trials = share.clamp(FEWEST_TRIALS, GLANCE_TRIALS) as u32;
        Self {
            task: Task::Glance(Thinker::judge(&position, glance_trials)),
            suspects: (0..game.len()).collect(),
            reviewed: Vec::new(),
            judgements: Vec::new(),
            close_slices: 0,
            mistakes: Vec::new(),
            arranging: ArrangingCheck::default(),
            game,
            glance_trials,
            position,
        }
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
        if matches!(self.task, Task::Done) {
            return 1.0;
        }
        let glanced = self.judgements.len() as f32 / (self.game.len() + 1) as f32;
        (glanced + (self.close_slices as f32 / CLOSE_SLICES as f32).min(1.0)) / 2.0
    }

    /// Works for about a millisecond, and gives an entry for each move once all are reviewed.
    pub fn step(&mut self) -> Option<Vec<ReviewedMove>> {
        if !self.arranging.is_done() {
            self.arranging.step();
            return None;
        }
        self.task = match &mut self.task {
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
                Task::Glance(Thinker::judge(&self.position, self.glance_trials))
            }
            Task::Glance(thinker) => {
                self.judgements.push((Judgement::step(thinker)?, false));
                self.next_move()
            }
            &mut Task::Examine(ref mut thinker, number, look) => {
                self.close_slices += 1;
                let judgement = Judgement::step(thinker)?;
                self.note(number, look, judgement)
            }
            Task::Explain => self.explain(),
            Task::Done => return Some(self.reviewed.clone()),
        };
        None
    }

    fn next_move(&mut self) -> Task {
        let Some(&played) = self.game.get(self.reviewed.len()) else { return self.next_suspect() };
        let by = self.position.mover_of(played);
        self.go_to(self.reviewed.len() + 1);
        Task::Measure(Box::new(LongestSearch::new(self.position.stones())), by)
    }

    /// Each look goes to the move that now seems to have lost most. Among equals that is the
    /// latest, which settled the matter.
    fn next_suspect(&mut self) -> Task {
        if self.close_slices >= CLOSE_SLICES {
            let judgements = &self.judgements;
            self.suspects.retain(|&number| judgements[number].1 && judgements[number + 1].1);
        }
        while let Some(&number) =
            self.suspects.iter().max_by(|&&a, &&b| self.fall(a).total_cmp(&self.fall(b)))
            && self.fall(number) >= self.loss_to_mark() - GLANCE_ERROR
        {
            let look = self.next_look(number);
            if !matches!(look, Some(Look::Played(_))) {
                self.suspects.retain(|&it| it != number);
            }
            if let Some(look) = look {
                return self.examine(number, look);
            }
        }
        Task::Explain
    }

    /// The next look that a move needs, unless it is cleared.
    fn next_look(&self, number: usize) -> Option<Look> {
        let [(before, is_close_before), (_, is_close_after)] =
            [number, number + 1].map(|count| self.judgements[count]);
        let ReviewedMove { played, by, .. } = self.reviewed[number];
        let better = match before.preferred? {
            // The search opens with black, whichever colour the first player took.
            Move::Place(_, square) => Move::Place(by, square),
            other => other,
        };
        if !is_close_before {
            Some(Look::Played(number))
        } else if better == played {
            None
        } else if !is_close_after {
            Some(Look::Played(number + 1))
        } else {
            // A search flatters the side to move. So the better move is judged as the played one
            // was: from the position that follows it.
            (self.fall(number) >= self.loss_to_mark() - CLOSE_ERROR)
                .then_some(Look::Instead(better))
        }
    }

    fn examine(&mut self, number: usize, look: Look) -> Task {
        self.go_to(if let Look::Played(count) = look { count } else { number });
        let mut position = self.position.clone();
        if let Look::Instead(better) = look {
            position.play(better).expect("the search gives only legal moves");
        }
        Task::Examine(Thinker::judge(&position, judge::TRIALS), number, look)
    }

    fn note(&mut self, number: usize, look: Look, judgement: Judgement) -> Task {
        match look {
            Look::Played(count) => self.judgements[count] = (judgement, true),
            Look::Instead(better) => {
                let loss = self.loss(number, judgement.black_chance);
                if loss >= LEAST_LOSS {
                    self.mistakes.push(Mistake { number, better, loss });
                }
            }
        }
        self.mistakes.sort_by(|a, b| b.loss.total_cmp(&a.loss).then(b.number.cmp(&a.number)));
        self.mistakes.truncate(MOST_MARKED);
        self.next_suspect()
    }

    /// Marks one mistake, or with none left, finishes.
    fn explain(&mut self) -> Task {
        let Some(Mistake { number, better, .. }) = self.mistakes.pop() else {
            for (reviewed, (after, _)) in self.reviewed.iter_mut().zip(&self.judgements[1..]) {
                reviewed.black_chance = after.black_chance;
            }
            return Task::Done;
        };
        self.go_to(number);
        let reviewed = &mut self.reviewed[number];
        reviewed.better = Some(better);
        reviewed.reason = reason_to_prefer(&self.position, better, reviewed.played);
        Task::Explain
    }

    /// What the mover gave up, if Black's chance could have been `possible`.
    fn loss(&self, number: usize, possible: f32) -> f32 {
        let lost_by_black = possible - self.judgements[number + 1].0.black_chance;
        if self.reviewed[number].by == Colour::Black { lost_by_black } else { -lost_by_black }
    }

    /// How far the mover's chance fell with a move.
    fn fall(&self, number: usize) -> f32 {
        self.loss(number, self.judgements[number].0.black_chance)
    }

    fn loss_to_mark(&self) -> f32 {
        self.mistakes.get(MOST_MARKED - 1).map_or(LEAST_LOSS, |least| least.loss)
    }

    fn go_to(&mut self, count: usize) {
        while self.position.moves().len() > count {
            self.position.take_back();
        }
        for &played in &self.game[self.position.moves().len()..count] {
            self.position.play(played).expect("the game was played by these rules");
        }
    }
}
