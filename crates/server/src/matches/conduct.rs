//! What pairing remembers of a player: whom they left waiting, and how often they moved first.

use tile_protocol::Ending;
use tile_rules::{ByColour, Colour};

use super::seeks;
use crate::{
    app::App,
    batch::key,
    clock::DAY,
    db::{Lock, Tx},
    error::Result,
    match_state::Match,
    players::PlayerId,
};

/// A day in which it counts against a new seek, and the day that such a seek may then wait.
const NO_SHOW_KEPT_FOR: i64 = 2 * DAY;

/// Black, who starts, is whoever has had that less. It is counted at once, or a player with many
/// slow matches would get the same colour in all.
pub async fn draw_colours(tx: &mut Tx, mut players: [PlayerId; 2]) -> Result<ByColour<PlayerId>> {
    if rand::random() {
        players.reverse();
    }
    if surplus(tx, players[0]).await? > surplus(tx, players[1]).await? {
        players.reverse();
    }
    let players = ByColour { black: players[0], white: players[1] };
    count_first_move(tx, players, 1).await.map(|()| players)
}

async fn surplus(tx: &mut Tx, player: PlayerId) -> Result<i64> {
    let query = sqlx::query_scalar("SELECT surplus FROM first_moves WHERE player = $1");
    Ok(query.bind(player).fetch_optional(tx.connection()).await?.unwrap_or(0))
}

async fn count_first_move(tx: &mut Tx, players: ByColour<PlayerId>, times: i64) -> Result<()> {
    tx.lock(Lock::Ratings).await?;
    for (player, change) in [(players.black, times), (players.white, -times)] {
        sqlx::query(
            "INSERT INTO first_moves (player, surplus) VALUES ($1, $2)
             ON CONFLICT (player) DO UPDATE SET surplus = first_moves.surplus + $2",
        )
        .bind(player)
        .bind(change)
        .execute(tx.connection())
        .await?;
    }
    Ok(())
}

/// For a paired match that has just ended unrated.
pub async fn call_off(
    app: &App,
    tx: &mut Tx,
    record: &Match,
    players: ByColour<PlayerId>,
) -> Result<()> {
    // Or leaving every match as white would earn the first move.
    count_first_move(tx, players, -1).await?;
    for colour in Colour::ALL {
        if record.was_missed_by(colour) {
            sqlx::query(
                "INSERT INTO no_shows (player, code, missed_at) VALUES ($1, $2, $3)
                 ON CONFLICT (player, code) DO NOTHING",
            )
            .bind(players[colour])
            .bind(key(record.code))
            .bind(app.now())
            .execute(tx.connection())
            .await?;
        } else if record.ending == Some(Ending::Cancelled) && !record.is_live() {
            // Their game may stay closed for days. Only it can tell whether a live player is there.
            seeks::seek_slow_for(tx, players[colour], app.now()).await?;
        }
    }
    Ok(())
}

pub async fn remove_old(app: &App) -> Result<()> {
    app.db.execute("DELETE FROM no_shows WHERE missed_at <= $1", app.now() - NO_SHOW_KEPT_FOR).await
}

pub async fn forget_player(tx: &mut Tx, player: PlayerId) -> Result<()> {
    tx.execute("DELETE FROM no_shows WHERE player = $1", player).await?;
    tx.execute("DELETE FROM first_moves WHERE player = $1", player).await
}
