//! Each side's longest possible string, which says who is winning better than the score does.

use tile_rules::{ByColour, Longest, LongestSearch, Stones};

use super::{IN_STONES, online::RatedCopy};
use crate::modes::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Prospects>()
        .add_systems(Update, search.in_set(GameSystems::Computer).run_if(in_state(IN_STONES)))
        .add_systems(OnExit(IN_STONES), |mut prospects: ResMut<Prospects>| *prospects = default());
}

#[derive(Resource, Default)]
pub(crate) struct Prospects {
    about: Option<Stones>,
    job: Option<Job<ByColour<Longest>>>,
    /// Those of the move before stay during a search, so that the figures don't flicker.
    found: Option<ByColour<Longest>>,
}

impl Prospects {
    /// Of the stones as they stand.
    pub fn current(&self) -> Option<&ByColour<Longest>> {
        self.found.as_ref().filter(|_| !self.is_searching())
    }

    pub fn latest_length(&self, colour: Colour) -> Option<usize> {
        self.found.as_ref().map(|found| found[colour].length)
    }

    pub fn is_searching(&self) -> bool {
        self.job.is_some()
    }
}

fn search(
    mut prospects: ResMut<Prospects>,
    mut events: MessageReader<GameEvent>,
    game: Res<Game>,
    waker: Res<Waker>,
    rated_copy: Res<RatedCopy>,
) {
    if rated_copy.is_on_board() {
        return *prospects = default();
    }
    let Some(stones) = game.stones().map(|session| session.placing().stones()) else { return };
    let is_other_game = events.read().filter(|it| **it == GameEvent::Replaced).count() > 0;
    if prospects.about.as_ref() != Some(stones) {
        let mut search = LongestSearch::new(stones);
        // Nearly every position takes less than one slice, and so is known in this frame.
        let at_once = search.step();
        let job = at_once.is_none().then(|| Job::start(&waker, move || search.step()));
        let found = at_once.or(prospects.found.take().filter(|_| !is_other_game));
        *prospects = Prospects { about: Some(stones.clone()), job, found };
    }
    if let Some(found) = prospects.job.as_mut().and_then(Job::poll) {
        (prospects.job, prospects.found) = (None, Some(found));
    }
}
