//! The code that lets one more device be a player. That device gets a token of its own.

use tile_protocol::{Player, Reason, Redemption, Token, Transfer, TransferCode, TransferState};

use crate::{
    app::App,
    db::Tx,
    error::{Error, Result, refuse},
    players::{self, PlayerId},
};

const LASTS_SECONDS: u32 = 600;
/// Beside the player's first. One more takes the place of the oldest.
const MAX_DEVICES: i64 = 10;

pub async fn start(app: &App, player: PlayerId) -> Result<Transfer> {
    let expires_at = app.now() + i64::from(LASTS_SECONDS) * 1000;
    app.db
        .write(move |tx| {
            Box::pin(async move {
                players::lock(tx, player).await?;
                tx.execute("DELETE FROM transfers WHERE player = $1", player).await?;
                loop {
                    let code = TransferCode::new(rand::random_range(0..TransferCode::COUNT));
                    let inserted = sqlx::query(
                        "INSERT INTO transfers (player, code_hash, expires_at) VALUES ($1, $2, $3)
                         ON CONFLICT (code_hash) DO NOTHING",
                    )
                    .bind(player)
                    .bind(players::hash(&code.to_string()))
                    .bind(expires_at)
                    .execute(tx.connection())
                    .await?;
                    if inserted.rows_affected() == 1 {
                        return Ok(Transfer::new(code, LASTS_SECONDS));
                    }
                }
            })
        })
        .await
}

pub async fn state(app: &App, player: PlayerId) -> Result<TransferState> {
    let unused = sqlx::query(
        "SELECT player FROM transfers WHERE player = $1 AND expires_at > $2 AND request_key IS NULL",
    )
    .bind(player)
    .bind(app.now())
    .fetch_optional(app.db.readers())
    .await?;
    Ok(TransferState::new(unused.is_some()))
}

pub async fn redeem(app: &App, redemption: Redemption) -> Result<Player> {
    let (code_hash, now) = (players::hash(&redemption.code.to_string()), app.now());
    let owner: Option<(PlayerId, String)> = sqlx::query_as(
        "SELECT id, name FROM transfers JOIN players ON id = player WHERE code_hash = $1",
    )
    .bind(&code_hash)
    .fetch_optional(app.db.readers())
    .await?;
    let (player, name) = owner.ok_or_else(no_such_code)?;
    app.db
        .write(move |tx| {
            Box::pin(async move {
                players::lock(tx, player).await?;
                let used = sqlx::query(
                    "UPDATE transfers SET request_key = $1 WHERE player = $2 AND code_hash = $3
                     AND expires_at > $4 AND (request_key IS NULL OR request_key = $1)",
                )
                .bind(redemption.key.number().cast_signed())
                .bind(player)
                .bind(code_hash)
                .bind(now)
                .execute(tx.connection())
                .await?;
                if used.rows_affected() == 0 {
                    return Err(no_such_code());
                }
                add_device(tx, player, now).await.map(|token| Player { token, name })
            })
        })
        .await
}

fn no_such_code() -> Error {
    refuse(Reason::NotFound, "That code is wrong, used, or more than ten minutes old.")
}

async fn add_device(tx: &mut Tx, player: PlayerId, now: i64) -> Result<Token> {
    sqlx::query(
        "DELETE FROM devices WHERE player = $1 AND token_hash NOT IN
         (SELECT token_hash FROM devices WHERE player = $1 ORDER BY added_at DESC LIMIT $2)",
    )
    .bind(player)
    .bind(MAX_DEVICES - 1)
    .execute(tx.connection())
    .await?;
    let token = players::new_token();
    sqlx::query("INSERT INTO devices (token_hash, player, added_at) VALUES ($1, $2, $3)")
        .bind(players::hash(token.secret()))
        .bind(player)
        .bind(now)
        .execute(tx.connection())
        .await?;
    Ok(token)
}

pub async fn remove_expired(app: &App) -> Result<()> {
    app.db.execute("DELETE FROM transfers WHERE expires_at <= $1", app.now()).await
}

pub async fn forget_player(tx: &mut Tx, player: PlayerId) -> Result<()> {
    tx.execute("DELETE FROM transfers WHERE player = $1", player).await?;
    tx.execute("DELETE FROM devices WHERE player = $1", player).await
}
