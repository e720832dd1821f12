//! Who the player is on the server in use.

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};
use tile_client::{OwnPlayer, protocol::Token};
use tile_model::Stored;

use super::Server;

#[derive(Resource, Clone, Default, Deref, DerefMut, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Players(tile_client::Players);

impl Stored for Players {
    const FILE: &'static str = "players.ron";
    const VERSION: u32 = 2;
}

impl Players {
    pub fn on(&self, server: &Server) -> Option<&OwnPlayer> {
        self.0.on(&server.id)
    }
}

/// The server in use, and the player on it.
#[derive(SystemParam)]
pub(crate) struct Identity<'w> {
    pub players: Res<'w, Players>,
    pub server: Res<'w, Server>,
}

impl Identity<'_> {
    pub fn player(&self) -> Option<&OwnPlayer> {
        self.players.on(&self.server)
    }

    pub fn is_leaving(&self) -> bool {
        self.player().is_some_and(|it| it.is_leaving)
    }
}

/// Tells a system that the player whom it last saw has given way to another, or to none.
#[derive(SystemParam)]
pub(crate) struct PlayerChange<'w, 's> {
    pub identity: Identity<'w>,
    seen: Local<'s, Option<Token>>,
}

impl PlayerChange<'_, '_> {
    pub fn has_happened(&mut self) -> bool {
        let now = self.identity.player().map(|player| player.token.clone());
        std::mem::replace(&mut *self.seen, now).is_some_and(|old| Some(old) != *self.seen)
    }
}
