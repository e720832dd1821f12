//! What a server gives to every mode: a player, a leaderboard, and a way to ask it things.
//!
//! Without a server's address this plugin adds no system, so the game makes no network request.

mod consent;
mod leaderboard;
mod player;
mod players;
mod requests;
mod transfer;

use tile_client::{Client, ServerAddress};

use crate::base::{prelude::*, storage};
pub use consent::HomeServer;
pub(crate) use consent::{Consent, waiting_scores};
pub(crate) use leaderboard::{LISTED, Percentile, standings};
pub(crate) use player::{PlayerAction, PlayerDeleted};
pub(crate) use players::{Identity, PlayerChange, Players};
pub(crate) use requests::{Answer, Fetched, Requests, carry, fetch_on};
pub(crate) use transfer::Redeeming;

pub(super) fn plugin(app: &mut App) {
    // A backup carries these even through a build that has no server.
    storage::keep::<Players>(app);
    storage::keep::<Consent>(app);
    app.add_message::<PlayerAction>();
    if app.world().contains_resource::<Server>() {
        app.add_plugins((consent::plugin, leaderboard::plugin, player::plugin, transfer::plugin));
    }
}

/// Insert it before the plugin is added, and the game is online.
#[derive(Resource, Deref)]
pub(crate) struct Server {
    #[deref]
    client: Client,
    /// Its address, under which all that belongs to it is stored.
    pub id: String,
}

impl Server {
    pub fn new(address: ServerAddress, waker: Waker) -> Self {
        Self { id: address.to_string(), client: Client::new(address, move || waker.wake()) }
    }
}
