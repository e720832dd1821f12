//! The player's matches, as the server last listed them. The list is stored, so it works offline.

use serde::{Deserialize, Serialize};
use tile_client::{
    protocol::{MatchCode, Progress, Seek},
    requests::SendSeek,
};
use tile_model::{ListedMatch, MatchPlace, MatchUpdate, SavedGame, StonesEdit, Stored};
use web_time::{SystemTime, UNIX_EPOCH};

use super::{
    MatchLinks, Refresh,
    links::{connect, open_matches, seat_of},
};
use crate::{
    base::storage,
    features::online::{Identity, PlayerChange, PlayerDeleted, Players, Server},
    modes::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    storage::keep::<Matches>(app);
    let follow = follow_player.after(GameSystems::Features).before(GameSystems::Moves);
    app.add_systems(Startup, turn_to_server);
    let update = (follow_own_games, follow_links).chain().after(connect);
    app.add_systems(Update, (follow, update.in_set(GameSystems::Network)));
}

/// In milliseconds from 1970. Stored clocks run on by it while the game is closed.
pub(crate) fn wall_clock() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64
}

/// What this device remembers of its dealings with one server.
#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Matches {
    server: String,
    pub all: Vec<ListedMatch>,
    /// It waits for days, with the game closed too.
    pub slow_seek: Option<Seek>,
    /// Slow seeks that were started or cancelled while the server was out of reach.
    #[serde(default)]
    pub unsent_seeks: Vec<SendSeek>,
    /// Invitations that were opened while the server was out of reach.
    pub invitations: Vec<MatchCode>,
    /// It is moved at launch to `players.ron`, whose version 1 had no place for it.
    is_leaving: bool,
    /// The address to which the server sends push messages.
    pub push_endpoint: Option<String>,
}

impl Stored for Matches {
    const FILE: &'static str = "matches.ron";
    const VERSION: u32 = 2;
    const IS_COMPACT: bool = true;
}

impl Matches {
    pub fn due(&self) -> usize {
        self.all.iter().filter(|it| it.is_due()).count()
    }

    pub fn get(&self, code: MatchCode) -> Option<&ListedMatch> {
        self.all.iter().find(|it| it.code == code)
    }

    /// Whether a move could come to be the player's with nothing done here.
    pub fn awaits_others(&self, except: Option<MatchCode>) -> bool {
        let waits = |it: &ListedMatch| {
            matches!(it.stage, Progress::Inviting | Progress::TheirTurn) && Some(it.code) != except
        };
        self.slow_seek.is_some() || self.all.iter().any(waits)
    }
}

pub(super) fn turn_to_server(
    mut matches: ResMut<Matches>,
    mut players: ResMut<Players>,
    server: Res<Server>,
) {
    if matches.is_leaving {
        players.set_leaving(&matches.server, true);
        matches.is_leaving = false;
    }
    if matches.server != server.id {
        *matches.bypass_change_detection() = Matches { server: server.id.clone(), ..default() };
    }
}

/// The device can become another player, or none, to whom only the invitations belong.
fn follow_player(
    mut deleted: MessageReader<PlayerDeleted>,
    mut intents: MessageWriter<Intent>,
    mut to_platform: MessageWriter<Request>,
    mut matches: ResMut<Matches>,
    mut change: PlayerChange,
    game: Res<Game>,
) {
    if deleted.read().count() > 0 {
        intents.write_batch(resignations(&game, &matches, &change.identity));
        matches.invitations.clear();
    }
    if change.has_happened() {
        to_platform.write(Request::Unsubscribe);
        let (server, invitations) = (matches.server.clone(), matches.invitations.clone());
        *matches = Matches { server, invitations, ..default() };
    }
}

/// The server has resigned a deleted player's matches, and can no longer be asked about one.
fn resignations(game: &Game, matches: &Matches, identity: &Identity) -> Vec<Intent> {
    // The others may be those of the player who takes over.
    let was_theirs = |code| identity.player().is_none() || matches.get(code).is_some();
    let open = game.saved().summaries().filter(|it| {
        it.place().is_some_and(|it| was_theirs(it.code)) && (!it.is_finished() || it.has_unsent())
    });
    let resign = |saved: SavedGame| {
        let seat = seat_of(&saved.session, &identity.server)?.given_up();
        let moves = saved.session.stones()?.placing().moves().to_vec();
        Some(Intent::EditIn(
            saved.id,
            Edit::Stones(StonesEdit::CatchUp(Box::new(MatchUpdate { seat, moves }))),
        ))
    };
    open.filter_map(|it| resign(game.saved().read(it.id)?)).collect()
}

fn follow_own_games(
    mut matches: ResMut<Matches>,
    game: Res<Game>,
    links: Res<MatchLinks>,
    identity: Identity,
) {
    let has_news =
        game.is_changed() || matches.is_changed() || links.0.values().any(|it| it.has_changed);
    if !has_news || identity.player().is_none() {
        return;
    }
    for (_, session, seat) in open_matches(&game, &identity.server) {
        let Some(own) = ListedMatch::played(session, seat, matches.get(seat.code)) else {
            continue;
        };
        // A saved match may be that of another player whom the device has been.
        let is_theirs = links
            .0
            .get(&seat.code)
            .and_then(|it| it.current())
            .is_some_and(|it| it.colour == seat.colour);
        match matches.all.iter().position(|it| it.code == own.code) {
            Some(place) => matches.all[place] = own,
            // One that is over, and that the server no longer lists, is not brought back.
            None if is_theirs && !own.is_over() => matches.all.insert(0, own),
            None => {}
        }
    }
}

/// Whether this device has opened the match.
pub(super) fn is_here(game: &Game, server: &Server, code: MatchCode, colour: Colour) -> bool {
    game.saved().find_match(&MatchPlace { server: server.id.clone(), code, colour }).is_some()
}

/// A socket has the latest clocks. If its match is off the board, it is the cue to fetch the rest.
pub(super) fn follow_links(
    mut matches: ResMut<Matches>,
    mut refresh: ResMut<Refresh>,
    links: Res<MatchLinks>,
    game: Res<Game>,
    server: Res<Server>,
) {
    let on_board = seat_of(game.own_session(), &server).map(|it| it.code);
    for (&code, open) in &links.0 {
        let Some(told) = open.current() else { continue };
        let Some(place) = matches.all.iter().position(|it| it.code == code) else { continue };
        if open.has_changed && Some(code) != on_board {
            refresh.ask_soon();
        }
        if !(open.has_changed || matches.is_changed() || game.is_changed()) {
            continue;
        }
        let mut listed = matches.all[place].clone();
        listed.board = told.details.ratings.map(|_| told.setup.board.clone());
        let is_here = is_here(&game, &server, code, told.colour);
        listed.take_details(told.details_now(), told.status.rematch, is_here, wall_clock());
        if listed != matches.all[place] {
            matches.all[place] = listed;
        }
    }
}
