//! Play through a server: its leaderboard, and matches between two devices.
//!
//! Without a server's address this plugin adds nothing, so the game makes no network request.

mod consent;
mod errands;
mod in_step;
mod leaderboard;
mod lobby;
mod open_match;

use bevy::prelude::*;
use tile_client::{Client, protocol::MatchCode};

use crate::{options::Options, platform::Waker};
pub(crate) use consent::Consent;
pub(crate) use errands::Players;
pub(crate) use leaderboard::ID as LEADERBOARD;
pub(crate) use lobby::Lobby;
pub(crate) use open_match::OpenMatch;

pub(super) fn plugin(app: &mut App) {
    let Some(address) = app.world().resource::<Options>().server.clone() else { return };
    let waker = app.world().resource::<Waker>().clone();
    app.insert_resource(Server(Client::new(address, move || waker.wake()))).add_plugins((
        errands::plugin,
        consent::plugin,
        leaderboard::plugin,
        lobby::plugin,
        open_match::plugin,
        in_step::plugin,
    ));
}

/// Present if the game knows of a server.
#[derive(Resource, Deref)]
pub(crate) struct Server(Client);

/// What the online screens' buttons ask for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum OnlineAction {
    /// A match with the rules that are set up.
    Create,
    /// Takes a seat, or returns to one.
    Join(MatchCode),
    Type(char),
    Erase,
    Invite,
    Resign,
    Claim,
    Rematch,
    DeletePlayer,
    /// Answers whether ranked scores may go to the server.
    PostScores(bool),
}
