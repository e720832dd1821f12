//! Mines a date's problem without holding up a frame, and then puts it on the board.

use tile_model::Sort;
use tile_rules::problems::{DailyProblem, Problem};

use crate::{
    features::daily::{ProblemDays, note_dates},
    modes::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dealer>().add_systems(
        Update,
        (
            open_links.in_set(GameSystems::ModeInput),
            open_date.in_set(GameSystems::Features),
            finish.in_set(GameSystems::Deals),
            (|| Mode::Problem).pipe(note_dates::<ProblemDays>).in_set(GameSystems::Scores),
        ),
    );
}

/// With the date that is being mined.
#[derive(Resource, Default)]
pub(super) struct Dealer(Option<(u32, Job<Problem>)>);

impl Dealer {
    pub fn is_busy(&self) -> bool {
        self.0.is_some()
    }
}

fn open_links(mut links: Links) {
    for link in links.read().iter().filter(|it| matches!(it, Link::DailyProblem(_))) {
        links.return_to(link, Mode::Problem, None);
    }
}

fn open_date(
    mut requests: MessageReader<OpenDaily>,
    mut intents: MessageWriter<Intent>,
    mut dealer: ResMut<Dealer>,
    mut screens: ResMut<Screens>,
    calendar: Calendar,
    game: Res<Game>,
    waker: Res<Waker>,
) {
    let Some(&OpenDaily { mode, day, .. }) = requests.read().last() else { return };
    dealer.0 = None;
    if mode != Mode::Problem {
        return;
    }
    match game.saved().listed().find(|it| it.is_daily(Sort::Problem, day)) {
        // One that was solved before its date is played again, to count for that date.
        Some(game) if !game.is_finished || calendar.has_solved(mode, day) => {
            screens.close_all();
            intents.write(Intent::Resume(game.id));
        }
        _ => {
            let mut miner = DailyProblem::new(day);
            dealer.0 = Some((day, Job::start(&waker, move || miner.step())));
        }
    }
}

/// The screens close only now, so that the old board doesn't show in between.
fn finish(
    mut dealer: ResMut<Dealer>,
    mut events: MessageReader<GameEvent>,
    mut intents: MessageWriter<Intent>,
    mut screens: ResMut<Screens>,
) {
    // The player has turned to another game meanwhile.
    if events.read().filter(|it| **it == GameEvent::Replaced).count() > 0 {
        dealer.0 = None;
    }
    let Some((day, problem)) = dealer.0.as_mut().and_then(|(day, job)| Some((*day, job.poll()?)))
    else {
        return;
    };
    dealer.0 = None;
    intents.write(Intent::Start(NewGame::DailyProblem(day, Box::new(problem)), default()));
    screens.close_all();
}
