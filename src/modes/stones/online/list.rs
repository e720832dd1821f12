//! The player's matches, as the server last listed them. The list is stored, so it works offline.

use serde::{Deserialize, Serialize};
use tile_client::protocol::{MatchCode, Progress, Seek};
use tile_model::{ListedMatch, MatchUpdate, SavedGame, StonesEdit, Stored};

use super::links::{open_matches, seat_of};
use crate::{
    base::storage,
    features::online::{Identity, PlayerChange, PlayerDeleted, Players, Server},
    modes::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    storage::keep::<Matches>(app);
    let follow = follow_player.after(GameSystems::Features).before(GameSystems::Moves);
    app.add_systems(Startup, turn_to_server);
    app.add_systems(Update, (follow, follow_own_games.in_set(GameSystems::Network)));
}

/// What this device remembers of its dealings with one server.
#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Matches {
    server: String,
    pub all: Vec<ListedMatch>,
    /// It waits for days, with the game closed too.
    pub slow_seek: Option<Seek>,
    /// Invitations that were opened while the server was out of reach.
    pub invitations: Vec<MatchCode>,
    /// It is moved at launch to `players.ron`, whose version 1 had no place for it.
    is_leaving: bool,
    /// The address to which the server sends push messages.
    pub push_endpoint: Option<String>,
}

impl Stored for Matches {
    const FILE: &'static str = "matches.ron";
    const VERSION: u32 = 1;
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

fn turn_to_server(mut matches: ResMut<Matches>, mut players: ResMut<Players>, server: Res<Server>) {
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
        to_platform.write(Request::Unsubscribe);
        matches.invitations.clear();
    }
    if change.has_happened() {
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

pub(super) fn follow_own_games(mut matches: ResMut<Matches>, game: Res<Game>, identity: Identity) {
    if !game.is_changed() && !matches.is_changed() || identity.player().is_none() {
        return;
    }
    for (_, session, seat) in open_matches(&game, &identity.server) {
        let Some(own) = ListedMatch::played(session, seat, matches.get(seat.code)) else {
            continue;
        };
        match matches.all.iter().position(|it| it.code == own.code) {
            Some(place) => matches.all[place] = own,
            // One that is over, and that the server no longer lists, is not brought back.
            None if !own.is_over() => matches.all.insert(0, own),
            None => {}
        }
    }
}
