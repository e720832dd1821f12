//! Finds each side's best possible arrangement once the board of a stone game is full.

use tile_rules::{Best, BestSearch, ByColour, Scoring, Stones};

use super::{IN_STONES, online::RatedCopy};
use crate::modes::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BestArrangements>()
        .add_systems(
            Update,
            search_for_best.in_set(GameSystems::Computer).run_if(in_state(IN_STONES)),
        )
        .add_systems(OnExit(IN_STONES), |mut best: ResMut<BestArrangements>| best.0 = None);
}

#[derive(Resource, Default)]
pub(crate) struct BestArrangements(Option<Search>);

struct Search {
    about: (Stones, Scoring),
    jobs: ByColour<Job<Best>>,
    found: ByColour<Option<Best>>,
}

impl BestArrangements {
    pub fn best(&self, colour: Colour) -> Option<&Best> {
        self.0.as_ref()?.found[colour].as_ref()
    }

    pub fn is_searching(&self) -> bool {
        self.0.is_some() && Colour::ALL.into_iter().any(|colour| self.best(colour).is_none())
    }
}

fn search_for_best(
    game: Res<Game>,
    waker: Res<Waker>,
    rated_copy: Res<RatedCopy>,
    mut best_arrangements: ResMut<BestArrangements>,
) {
    let is_wanted = game.phase() != Phase::Place && !rated_copy.is_on_board();
    let Some(session) = game.stones().filter(|_| is_wanted) else {
        best_arrangements.0 = None;
        return;
    };
    let (stones, scoring) = (session.placing().stones(), session.rules().scoring);
    best_arrangements.0.take_if(|search| (&search.about.0, search.about.1) != (stones, scoring));
    let search = best_arrangements.0.get_or_insert_with(|| Search {
        about: (stones.clone(), scoring),
        jobs: ByColour::from_fn(|colour| {
            let mut search = BestSearch::new(stones, colour, scoring);
            Job::start(&waker, move || search.step())
        }),
        found: ByColour::from_fn(|_| None),
    });
    for colour in Colour::ALL {
        if search.found[colour].is_none() {
            search.found[colour] = search.jobs[colour].poll();
        }
    }
}
