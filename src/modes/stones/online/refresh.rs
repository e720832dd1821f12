//! Keeps the list of matches fresh, and its rows in their places.

use std::time::Duration;

use tile_client::{
    CallError,
    protocol::{HeldSeek, MatchCode, MatchSummary, Pace, Progress, Seek},
    requests::{GetOverview, Tagged},
};
use tile_model::ListedMatch;

use super::{
    Matches, Others,
    links::seat_of,
    list::{follow_links, is_here},
    wall_clock,
};
use crate::{
    base::retry::Pacing,
    features::{
        leaderboard::HurryScores,
        online::{Answer, Identity, Requests, Server, carry},
    },
    modes::{prelude::*, stones::StonesScreen},
};

/// How often the list is asked for while it is in view, and while the player is waiting on it.
pub(super) const REFRESH_IN_VIEW: Duration = Duration::from_secs(5);
const REFRESH_WAITING: Duration = Duration::from_secs(60);

pub(super) fn plugin(app: &mut App) {
    let systems = (refresh, hold_order).after(follow_links).in_set(GameSystems::Network);
    app.add_plugins(carry::<Fetch>).init_resource::<Refresh>().add_message::<ListCame>();
    app.add_systems(
        Update,
        ((take_in, act_on_list).chain().in_set(GameSystems::Features), systems),
    );
}

#[derive(Resource, Default)]
pub(crate) struct Refresh {
    /// `None` until the server has answered in this run.
    pub answer: Option<Answer<()>>,
    /// The player's seeks that have to wait, as of that answer.
    held: Vec<HeldSeek>,
    is_asking: bool,
    due: Duration,
    /// Rows keep their places for as long as the list is in view.
    order: Vec<MatchCode>,
}

impl Refresh {
    pub fn in_order<'a>(&self, matches: &'a Matches) -> impl Iterator<Item = &'a ListedMatch> {
        self.order.iter().filter_map(|&code| matches.get(code))
    }

    pub fn hold_on(&self, pace: Pace) -> Option<HeldSeek> {
        self.held.iter().copied().find(|it| it.pace == pace)
    }

    pub(super) fn ask_soon(&mut self) {
        self.due = Duration::ZERO;
    }
}

/// With the slow seek that the device knew of when it asked.
type Fetch = Tagged<GetOverview, Option<Seek>>;

#[derive(Message)]
struct ListCame;

fn refresh(
    mut overviews: Requests<Fetch>,
    mut refresh: ResMut<Refresh>,
    Pacing { mut frame, presence, .. }: Pacing,
    screens: Res<Screens>,
    game: Res<Game>,
    matches: Res<Matches>,
    identity: Identity,
) {
    if identity.player().is_none_or(|it| it.is_leaving) {
        return;
    }
    let is_in_view =
        screens.top() == Some(Screen::Menu) || screens.top_of_mode() == Some(StonesScreen::Online);
    if is_in_view && screens.is_changed()
        || presence.should_retry()
        || identity.players.is_changed()
    {
        refresh.ask_soon();
    }
    // The match on the board has a socket of its own.
    let on_board = seat_of(game.own_session(), &identity.server).map(|it| it.code);
    let is_wanted = is_in_view || matches.awaits_others(on_board) || !refresh.held.is_empty();
    let is_kept_fresh = presence.is_seen() && is_wanted || refresh.due.is_zero();
    if is_kept_fresh && !refresh.is_asking && frame.has_reached(refresh.due) {
        refresh.is_asking = true;
        refresh.due = frame.now() + if is_in_view { REFRESH_IN_VIEW } else { REFRESH_WAITING };
        overviews.ask(Tagged(GetOverview, matches.slow_seek));
    }
}

fn take_in(
    mut overviews: Requests<Fetch>,
    mut came: MessageWriter<ListCame>,
    mut refresh: ResMut<Refresh>,
    mut matches: ResMut<Matches>,
    mut others: ResMut<Others>,
    game: Res<Game>,
    server: Res<Server>,
) {
    let Some((Tagged(_, known_seek), answer)) = overviews.answers().last() else { return };
    (refresh.is_asking, refresh.answer) = (false, Some(answer.clone().map(drop)));
    let overview = match answer {
        Ok(overview) => overview,
        // The player may have been deleted on another device. If not, the list will come back.
        Err(CallError::UnknownToken) => default(),
        Err(_) => {
            (others.0, refresh.held) = default();
            return;
        }
    };
    (*others, refresh.held) = (Others::of(&overview), overview.held);
    let row = |summary: MatchSummary| {
        let (before, is_here) =
            (matches.get(summary.code), is_here(&game, &server, summary.code, summary.colour));
        ListedMatch::told(summary, before, is_here, wall_clock())
    };
    let mut told = matches.clone();
    told.all = overview.matches.into_iter().map(row).collect();
    // A seek that began or ended after the list was asked for is the later word.
    if told.slow_seek == known_seek {
        told.slow_seek = overview.seeks.into_iter().find(|seek| seek.pace == Pace::Slow);
    }
    came.write_batch(matches!(refresh.answer, Some(Ok(()))).then_some(ListCame));
    matches.set_if_neq(told);
}

fn act_on_list(
    mut came: MessageReader<ListCame>,
    mut intents: MessageWriter<Intent>,
    mut hurry: MessageWriter<HurryScores>,
    mut to_platform: MessageWriter<Request>,
    matches: Res<Matches>,
    game: Res<Game>,
    server: Res<Server>,
) {
    if came.read().count() == 0 {
        return;
    }
    // A match that ended out of sight is fetched now, so that it is not found alive offline.
    let has_ended = |it: &&Summary| {
        let place = it.place().filter(|place| !it.is_finished() && place.server == server.id);
        place.and_then(|place| matches.get(place.code)).is_some_and(ListedMatch::is_over)
    };
    intents.write_batch(game.saved().others().filter(has_ended).map(|it| Intent::Load(it.id)));
    hurry.write(HurryScores);
    // The player may have moved on another device.
    let answered = matches.all.iter().filter(|it| it.stage == Progress::TheirTurn && it.moves > 0);
    to_platform.write(Request::ClearNews(answered.map(|it| it.code.to_string()).collect()));
}

/// Those that wait for the player come first. While the list is in view, new ones join at its end.
fn hold_order(mut refresh: ResMut<Refresh>, matches: Res<Matches>, screens: Res<Screens>) {
    if screens.page() != Some(StonesScreen::Online.into()) {
        refresh.order.clear();
        return;
    }
    let mut new: Vec<_> =
        matches.all.iter().filter(|it| !refresh.order.contains(&it.code)).collect();
    new.sort_by_key(|it| (!it.is_due(), !it.offers_rematch && it.is_over()));
    refresh.order.extend(new.into_iter().map(|it| it.code));
}
