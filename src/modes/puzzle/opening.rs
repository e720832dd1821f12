//! The ways into a given deal: a link, or a date.

use tile_model::{Origin, Statistics};
use tile_rules::Shared;

use crate::{
    features::daily::{Day, DealDays},
    modes::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    let earlier: Vec<_> = app.world().resource::<Kept<Statistics>>().old_streak_days().collect();
    let mut days = app.world_mut().resource_mut::<DealDays>();
    for (date, solved) in earlier {
        days.bypass_change_detection().note(date, Day { in_time: true, solved });
    }
    app.add_systems(Update, open_links.in_set(GameSystems::ModeInput))
        .add_systems(Update, open_date.in_set(GameSystems::Features))
        .add_systems(Update, mark_date.in_set(GameSystems::Scores));
}

fn open_links(mut links: Links) {
    for link in links.read() {
        if let Link::Shared(deal @ Shared::Deal { .. }, design) = &link
            && !links.return_to(&link, Mode::Puzzle, *design)
        {
            links.start(deal.clone().into(), *design);
        }
    }
}

fn open_date(
    mut requests: MessageReader<OpenDaily>,
    mut intents: MessageWriter<Intent>,
    mut days: ResMut<DealDays>,
    mut screens: ResMut<Screens>,
    game: Res<Game>,
    today: Res<Today>,
) {
    let Some(&OpenDaily { mode: Mode::Puzzle, day, design }) = requests.read().last() else {
        return;
    };
    let design = design.unwrap_or(game.own_session().design());
    let latest = game.saved().summaries().find(|it| it.origin() == Some(Origin::Daily(day)));
    let look = Day::first_look(day, *today).filter(|_| days.get(day).is_none());
    look.into_iter().for_each(|look| days.note(day, look));
    let first_try = look.is_some_and(|it| it.in_time);
    screens.close_all();
    intents.write(match latest {
        Some(game) if !game.is_finished() && (!first_try || game.counts()) => {
            Intent::Resume(game.id)
        }
        _ => Intent::Start(NewGame::Daily { day, first_try }, design),
    });
}

fn mark_date(mut events: MessageReader<GameEvent>, mut days: ResMut<DealDays>, today: Res<Today>) {
    for event in events.read() {
        if let Some(session) = event.ended().and_then(Session::puzzle)
            && let Origin::Daily(date) = session.origin()
            && (session.is_ranked() || days.get(date).is_some())
        {
            days.note(date, Day { in_time: session.is_ranked(), solved: true });
            days.note(date, Day::solution(date, *today));
        }
    }
}
