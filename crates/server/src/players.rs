//! Anonymous players: a token, of which only the hash is kept, and a name.

use sha2::{Digest, Sha256};
use tile_protocol::{Player, Reason, Token};

use crate::{
    db::{Database, Tx},
    error::{Error, Result, refuse},
    names,
};

pub type PlayerId = i64;

/// A player who has shown their token.
#[derive(Clone)]
pub struct Known {
    pub id: PlayerId,
    pub name: String,
}

pub async fn register(db: &Database) -> Result<Player> {
    let player = Player { token: new_token(), name: names::generate() };
    db.write(move |tx| {
        Box::pin(async move {
            sqlx::query("INSERT INTO players (id, token_hash, name) VALUES ($1, $2, $3)")
                .bind(rand::random::<PlayerId>())
                .bind(hash(player.token.secret()))
                .bind(&player.name)
                .execute(tx.connection())
                .await?;
            Ok(player)
        })
    })
    .await
}

pub async fn identify(db: &Database, token: &Token) -> Result<Known> {
    let row = sqlx::query_as(
        "SELECT id, name FROM players WHERE token_hash = $1 UNION ALL
         SELECT id, name FROM devices JOIN players ON id = player WHERE devices.token_hash = $1",
    )
    .bind(hash(token.secret()))
    .fetch_optional(db.readers())
    .await?;
    row.map(|(id, name)| Known { id, name }).ok_or_else(unknown_token)
}

/// Keeps the player from being changed or deleted by anyone else until the transaction ends.
/// Take this lock before any other.
pub async fn lock(tx: &mut Tx, player: PlayerId) -> Result<()> {
    let query = sqlx::query(tx.locking("SELECT id FROM players WHERE id = $1")).bind(player);
    query.fetch_optional(tx.connection()).await?.map(drop).ok_or_else(unknown_token)
}

pub fn unknown_token() -> Error {
    refuse(Reason::UnknownToken, "The token is missing, or belongs to no player on this server.")
}

pub fn new_token() -> Token {
    Token::new(hex::encode(rand::random::<[u8; 32]>()))
}

/// A token is 256 random bits, so a fast hash without salt is enough.
pub fn hash(secret: &str) -> String {
    hex::encode(Sha256::digest(secret))
}
