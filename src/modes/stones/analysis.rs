//! What a review knows of a stone game: who was ahead, and what decided it.

use tile_model::{Opponent, ShownArrangement, StonesSession};
use tile_rules::{Misarranged, Move, ReviewedMove, Reviewer};

use super::online::RatedCopy;
use crate::{
    features::review::{ReviewAction, Stop},
    modes::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Analysis>().add_message::<Retry>();
    app.add_systems(
        Update,
        (retry.in_set(GameSystems::Features), follow_review.in_set(GameSystems::Computer)),
    );
}

/// Plays on from the review's position against the computer.
#[derive(Message, Clone, PartialEq)]
pub(super) struct Retry;

impl ModeAction for Retry {}

#[derive(Resource, Default)]
pub(super) struct Analysis {
    pub job: Option<LongJob<Findings>>,
    /// The review's.
    pub step: usize,
}

pub(super) struct Findings {
    moves: Vec<ReviewedMove>,
    misarranged: Vec<Misarranged>,
}

impl Analysis {
    pub fn is_searching(&self) -> bool {
        self.job.as_ref().is_some_and(|job| job.answer().is_none())
    }

    fn findings(&self) -> Option<&Findings> {
        self.job.as_ref()?.answer()
    }

    /// One for each step after the first. Empty until the analysis is done.
    pub fn moves(&self) -> &[ReviewedMove] {
        self.findings().map_or(&[], |it| it.moves.as_slice())
    }

    /// The move of this step.
    pub fn last_move(&self) -> Option<&ReviewedMove> {
        self.moves().get(self.step.checked_sub(1)?)
    }

    /// The same, if it decided the game, with a better one. The board then stands as before it.
    pub fn key_move(&self) -> Option<(&ReviewedMove, Move)> {
        self.last_move().and_then(|played| Some((played, played.better?)))
    }

    pub fn key_moves(&self) -> impl Iterator<Item = usize> {
        (1..).zip(self.moves()).filter(|(_, it)| it.better.is_some()).map(|(step, _)| step)
    }

    /// The arrangements that gave a better result away, each with its step. Black arranges first.
    pub fn misarrangements(&self) -> impl Iterator<Item = (usize, &Misarranged)> {
        let step = |by| self.moves().len() + if by == Colour::Black { 1 } else { 2 };
        self.findings().into_iter().flat_map(|it| &it.misarranged).map(move |it| (step(it.by), it))
    }

    /// That of this step. The board then shows the best arrangement.
    pub fn misarranged(&self) -> Option<&Misarranged> {
        self.misarrangements().find(|&(step, _)| step == self.step).map(|(_, it)| it)
    }

    pub fn key_steps(&self) -> impl Iterator<Item = usize> {
        self.key_moves().chain(self.misarrangements().map(|(step, _)| step))
    }

    pub fn next_key_step(&self) -> Option<usize> {
        self.key_steps().filter(|&step| step > self.step).min().or(self.key_steps().min())
    }

    /// The step to play on from: this one, or that before what decided the game.
    pub fn retry_step(&self, game: &StonesSession) -> Option<usize> {
        match (self.key_move(), self.misarranged()) {
            (Some(_), _) => Some(self.step - 1),
            (_, Some(it)) => (game.own_colour() == Some(it.by)).then(|| self.moves().len()),
            _ => (self.step < game.moves() as usize).then_some(self.step),
        }
    }

    fn stops(&self, review: &Review) -> Vec<Stop> {
        let before = |step: usize| Some(Stop { step, shown: review.position(step - 1)? });
        let at_best = |(step, it): (usize, &Misarranged)| {
            let mut end = review.position(review.last_step())?.stones()?.clone();
            let board = it.best.board.clone();
            end.show_arrangement(ShownArrangement { colour: it.by, is_best: true, board });
            Some(Stop { step, shown: end.into() })
        };
        let arrangements = self.misarrangements().filter_map(at_best);
        self.key_moves().filter_map(before).chain(arrangements).collect()
    }
}

fn follow_review(
    mut actions: MessageReader<ReviewAction>,
    mut intents: MessageWriter<Intent>,
    mut analysis: ResMut<Analysis>,
    mut frame: ResMut<Frame>,
    review: Option<ResMut<Review>>,
    waker: Res<Waker>,
    rated_copy: Res<RatedCopy>,
) {
    let has_started = actions.read().filter(|it| matches!(it, ReviewAction::Start(_))).count() > 0;
    let Some(mut review) = review.filter(|_| !rated_copy.is_on_board()) else {
        return *analysis = default();
    };
    if has_started {
        // A match that is still being played gets none, since it would show the best moves.
        let stones = review.session.stones().filter(|it| it.seat().is_none() || it.is_finished());
        analysis.job = stones.map(|it| study(it, &waker));
    }
    let was_searching = analysis.is_searching();
    analysis.job.iter_mut().for_each(LongJob::poll);
    analysis.step = review.step;
    if was_searching && !analysis.is_searching() {
        let stops = analysis.stops(&review);
        intents.write_batch(review.stop_at(stops));
        frame.keep_drawing();
    }
}

fn study(game: &StonesSession, waker: &Waker) -> LongJob<Findings> {
    let mut reviewer = match game.game().outcome() {
        Some(outcome) => Reviewer::of_finished(game.placing(), &outcome),
        None => Reviewer::new(game.placing()),
    };
    LongJob::start(waker, move || {
        let moves = reviewer.step();
        let findings = |moves| Findings { moves, misarranged: reviewer.misarranged().to_vec() };
        (moves.map(findings), reviewer.progress())
    })
}

fn retry(
    mut requests: MessageReader<Retry>,
    mut intents: MessageWriter<Intent>,
    analysis: Res<Analysis>,
    review: Option<Res<Review>>,
) {
    if let Some(review) = requests.read().last().and(review)
        && let Some(whole) = review.session.stones()
        && let Some(from) = analysis.retry_step(whole).and_then(|step| review.position(step))
        && let Some(from) = from.stones()
    {
        let mut new_game = NewGame::retry(whole, from);
        // The better move is the player's to try, whoever missed it.
        if let Some((missed, _)) = analysis.key_move()
            && let NewGame::Stones { opponent: Opponent::Computer { starts, .. }, .. } =
                &mut new_game
        {
            *starts = whole.game().first_colour() != Some(missed.by);
        }
        intents.write(Intent::Start(new_game, whole.design()));
    }
}
