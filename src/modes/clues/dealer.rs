//! Generates a clue puzzle without holding up a frame, and then puts it on the board.

use tile_model::{ClueOrigin, ClueStart};
use tile_rules::clues::{ClueDeal, Generator, Grade, Recipe};

use crate::modes::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<DealClues>().init_resource::<Dealer>().add_systems(
        Update,
        (begin.in_set(GameSystems::Computer), finish.in_set(GameSystems::Deals)),
    );
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum DealClues {
    Fresh(Size, Grade),
    Known { origin: ClueOrigin, is_first_try: bool, design: Option<Design> },
}

impl ModeAction for DealClues {}

#[derive(Resource, Default)]
pub(crate) struct Dealer(Option<Dealing>);

struct Dealing {
    job: Job<ClueDeal>,
    origin: ClueOrigin,
    is_first_try: bool,
    design: Design,
}

impl Dealer {
    pub fn is_busy(&self) -> bool {
        self.0.is_some()
    }
}

fn begin(
    mut requests: MessageReader<DealClues>,
    mut events: MessageReader<GameEvent>,
    mut chosen: MessageWriter<GameChosen>,
    mut dealer: ResMut<Dealer>,
    mut seeds: ResMut<Seeds>,
    game: Res<Game>,
    waker: Res<Waker>,
) {
    // The player has turned to another game meanwhile.
    if events.read().filter(|it| **it == GameEvent::Replaced).count() > 0 {
        dealer.0 = None;
    }
    let (origin, is_first_try, design) = match requests.read().last() {
        None => return,
        Some(&DealClues::Known { origin, is_first_try, design }) => (origin, is_first_try, design),
        Some(&DealClues::Fresh(size, grade)) => {
            (ClueOrigin::Seed(Recipe { size, grade, seed: seeds.seed() }), true, None)
        }
    };
    chosen.write(GameChosen);
    // The next clue puzzle keeps the design of the latest.
    let latest = game.saved().latest_of(Mode::Clues).map(|it| it.design);
    let design = design.or(latest).unwrap_or(game.own_session().design());
    let generator = origin.recipe().and_then(|it| Generator::new(it.size, it.grade, it.seed).ok());
    dealer.0 = generator.map(|mut generator| Dealing {
        job: Job::start(&waker, move || generator.step()),
        origin,
        is_first_try,
        design,
    });
}

/// The screens close only now, so that the old board doesn't show in between.
fn finish(
    mut dealer: ResMut<Dealer>,
    mut intents: MessageWriter<Intent>,
    mut screens: ResMut<Screens>,
) {
    let Some(deal) = dealer.0.as_mut().and_then(|it| it.job.poll()) else { return };
    if let Some(Dealing { origin, is_first_try, design, .. }) = dealer.0.take() {
        let start = ClueStart::new(origin, deal, is_first_try);
        intents.write(Intent::Start(NewGame::Clues(Box::new(start)), design));
        screens.close_all();
    }
}
