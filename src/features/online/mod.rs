//! Play through a server: its leaderboard, and matches between two devices.
//!
//! Without a server's address this plugin adds no system, so the game makes no network request.

mod consent;
mod ladder;
mod leaderboard;
mod links;
mod lobby;
mod match_sync;
mod matches;
mod open_match;
mod player;
mod push;
mod refresh;
mod requests;
mod seeks;

use bevy::prelude::*;
use tile_client::{Client, protocol::MatchCode};

use crate::base::waker::Waker;
pub(crate) use consent::Consent;
pub(crate) use ladder::LadderQuery;
pub(crate) use leaderboard::{ID as LEADERBOARD, Percentile};
pub(crate) use links::MatchLinks;
pub(crate) use lobby::{Lobby, LobbyAction};
pub(crate) use matches::{Listed, Matches};
pub(crate) use open_match::MatchAction;
pub(crate) use player::{PlayerAction, Transfer};
pub(crate) use push::PushKey;
pub(crate) use refresh::Refresh;
pub(crate) use requests::Players;
pub(crate) use seeks::{SeekAction, Seeks};

pub(super) fn plugin(app: &mut App) {
    // A backup carries the player even through a build that has no server.
    crate::base::storage::keep::<Players>(app);
    app.init_resource::<MatchLinks>();
    app.add_message::<LobbyAction>().add_message::<MatchAction>();
    app.add_message::<SeekAction>().add_message::<PlayerAction>();
    let Some(ServerChoice { address, join }) = app.world_mut().remove_resource() else { return };
    app.world_mut().write_message_batch(join.map(LobbyAction::Join));
    let waker = app.world().resource::<Waker>().clone();
    app.insert_resource(Server(Client::new(address, move || waker.wake()))).add_plugins((
        requests::plugin,
        consent::plugin,
        leaderboard::plugin,
        ladder::plugin,
        matches::plugin,
        refresh::plugin,
        lobby::plugin,
        seeks::plugin,
        player::plugin,
        push::plugin,
        links::plugin,
        open_match::plugin,
        match_sync::plugin,
    ));
}

/// Present if the game knows of a server.
#[derive(Resource, Deref)]
pub(crate) struct Server(Client);

/// Insert it before the plugin is added, and the game is online.
#[derive(Resource)]
pub(crate) struct ServerChoice {
    pub address: tile_client::ServerAddress,
    /// A match to join at launch.
    pub join: Option<MatchCode>,
}
