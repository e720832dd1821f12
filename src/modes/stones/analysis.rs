//! What a review knows of a stone game: who was ahead, and which moves decided it.

use tile_rules::{Move, ReviewedMove, Reviewer};

use crate::{features::review::ReviewAction, modes::prelude::*};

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
    pub job: Option<LongJob<Vec<ReviewedMove>>>,
    /// The review's.
    pub step: usize,
}

impl Analysis {
    pub fn is_searching(&self) -> bool {
        self.job.as_ref().is_some_and(|job| job.answer().is_none())
    }

    /// One for each step after the first. Empty until the analysis is done.
    pub fn moves(&self) -> &[ReviewedMove] {
        self.job.as_ref().and_then(LongJob::answer).map_or(&[], Vec::as_slice)
    }

    /// The move that led to this step.
    pub fn last_move(&self) -> Option<&ReviewedMove> {
        self.moves().get(self.step.checked_sub(1)?)
    }

    /// The same, if it decided the game, with a better one.
    pub fn key_move(&self) -> Option<(&ReviewedMove, Move)> {
        self.last_move().and_then(|played| Some((played, played.better?)))
    }

    pub fn key_steps(&self) -> impl Iterator<Item = usize> {
        (1..).zip(self.moves()).filter(|(_, it)| it.better.is_some()).map(|(step, _)| step)
    }

    pub fn next_key_step(&self) -> Option<usize> {
        self.key_steps().find(|&step| step > self.step).or(self.key_steps().next())
    }
}

fn follow_review(
    mut actions: MessageReader<ReviewAction>,
    mut analysis: ResMut<Analysis>,
    review: Option<ResMut<Review>>,
    waker: Res<Waker>,
) {
    let has_started = actions.read().filter(|it| matches!(it, ReviewAction::Start(_))).count() > 0;
    let Some(mut review) = review else { return *analysis = default() };
    if has_started {
        // A match that is still being played gets none, since it would show the best moves.
        let stones = review.session.stones().filter(|it| it.seat().is_none() || it.is_finished());
        let reviewer = stones.map(|it| Reviewer::new(it.placing()));
        analysis.job =
            reviewer.map(|mut it| LongJob::start(&waker, move || (it.step(), it.progress())));
    }
    analysis.job.iter_mut().for_each(LongJob::poll);
    (analysis.step, review.stops) = (review.step, analysis.key_steps().collect());
}

/// From here, or from just before a move that decided the game.
fn retry(
    mut requests: MessageReader<Retry>,
    mut intents: MessageWriter<Intent>,
    analysis: Res<Analysis>,
    review: Option<Res<Review>>,
) {
    if let Some(review) = requests.read().last().and(review)
        && let Some(from) =
            review.position(analysis.step - usize::from(analysis.key_move().is_some()))
        && let Some((whole, from)) = review.session.stones().zip(from.stones())
    {
        intents.write(Intent::Start(NewGame::retry(whole, from), whole.design()));
    }
}
