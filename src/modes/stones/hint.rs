//! A hint in stones: the move that a strong opponent would play, with its reason, or the next line to turn.

use tile_model::StonesSession;
use tile_rules::{
    Level, Move, Placing, Stage,
    reasons::{Reason, reason},
};

use super::{
    best_arrangements::BestArrangements,
    computer::{LONGEST_THOUGHT, choosing},
    online::RatedCopy,
};
use crate::modes::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<StoneHint>().add_systems(Update, follow.in_set(GameSystems::Scores));
}

#[derive(Resource, Default)]
pub(crate) struct StoneHint(Option<Asked>);

struct Asked {
    /// It holds for as long as this does.
    about: Placing,
    job: Option<Job<Move>>,
    found: Option<Task>,
    reason: Option<Reason>,
}

impl StoneHint {
    pub fn found(&self) -> Option<Task> {
        self.0.as_ref()?.found
    }

    pub fn reason(&self) -> Option<&Reason> {
        self.0.as_ref()?.reason.as_ref()
    }

    pub fn is_searching(&self) -> bool {
        self.0.as_ref().is_some_and(|asked| asked.job.is_some())
    }
}

/// A person at another device has none to answer with.
pub(crate) fn offers_hint(session: &StonesSession, rated_copy: &RatedCopy) -> bool {
    !rated_copy.is_on_board()
        && session.seat().is_none()
        && session.stage() != Stage::Over
        && !session.is_opponents_turn()
}

fn follow(
    mut hint: ResMut<StoneHint>,
    mut events: MessageReader<GameEvent>,
    game: Res<Game>,
    best: Res<BestArrangements>,
    waker: Res<Waker>,
    rated_copy: Res<RatedCopy>,
) {
    let session = game.stones().filter(|it| offers_hint(it, &rated_copy) && !game.is_reviewing());
    let mut is_wanted = false;
    for event in events.read() {
        is_wanted |= *event == GameEvent::HintWanted;
        let has_turned = matches!(event, GameEvent::Turned(_)) && game.phase() == Phase::Arrange;
        hint.0.take_if(|_| has_turned || *event == GameEvent::Replaced);
    }
    hint.0.take_if(|asked| {
        session.is_none_or(|it| game.is_changed() && *it.placing() != asked.about)
    });
    let Some(session) = session else { return };
    if is_wanted && hint.0.is_none() {
        let placing = session.placing();
        // One seed, so that asking again gives the same answer.
        let job = (!placing.is_full())
            .then(|| Job::start(&waker, choosing(placing, Level::Hard, 0, LONGEST_THOUGHT)));
        hint.0 = Some(Asked { about: placing.clone(), job, found: None, reason: None });
    }
    let Some(asked) = &mut hint.0 else { return };
    if let Some(found) = asked.job.as_mut().and_then(Job::poll) {
        (asked.job, asked.found) = (None, Some(Task::Stone(found)));
        asked.reason = reason(&asked.about, found);
    }
    if let Stage::Arrange(colour) = session.stage() {
        let turns = best.best(colour).map(|best| session.turns_to(&best.board)).unwrap_or_default();
        asked.found = turns.first().copied().map(Task::Turn);
    }
}
