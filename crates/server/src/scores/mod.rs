//! Leaderboards, on which every score has been checked by replay.

mod boards;
mod daily;
mod leaderboard;
mod replay;
mod tallies;

use std::sync::Arc;

pub use daily::LAST_DAY;
pub use leaderboard::leaderboard;
use sha2::{Digest, Sha256};
use tile_protocol::{PlayedGame, Ranked, Reason};

use crate::{
    app::App,
    db::Tx,
    error::{Result, refuse},
    players::{self, PlayerId},
};

/// A game that has passed its replay.
struct Checked {
    player: PlayerId,
    seed: u64,
    /// Recognises the same game when it is posted again.
    digest: String,
    score: u32,
    boards: Vec<String>,
    posted_at: i64,
}

pub async fn post(app: &Arc<App>, player: PlayerId, game: &PlayedGame) -> Result<Ranked> {
    // The longest game that is allowed replays in about the time that its JSON takes to read.
    let score = replay::score(game)?;
    let posted_at = app.now();
    let boards = boards::for_game(game.design, game.seed, posted_at);
    let game = Checked { player, seed: game.seed, digest: digest(game), score, boards, posted_at };
    let metrics = Arc::clone(&app.metrics);
    app.db
        .write(move |tx| {
            Box::pin(async move {
                players::lock(tx, player).await?;
                if let Some(answer) = earlier_answer(tx, &game).await? {
                    return Ok(answer);
                }
                tx.after_commit(move || metrics.scores.add(1));
                count(tx, &game).await
            })
        })
        .await
}

fn digest(game: &PlayedGame) -> String {
    let mut hasher = Sha256::new_with_prefix(game.design.id());
    for (turn, millis) in &game.turns {
        hasher.update(format!(" {turn}{millis}"));
    }
    hex::encode(&hasher.finalize()[..16])
}

async fn earlier_answer(tx: &mut Tx, game: &Checked) -> Result<Option<Ranked>> {
    let earlier: Option<(String, i64, i64)> =
        sqlx::query_as("SELECT digest, score, rank FROM games WHERE player = $1 AND seed = $2")
            .bind(game.player)
            .bind(game.seed.cast_signed())
            .fetch_optional(tx.connection())
            .await?;
    let Some((digest, score, rank)) = earlier else { return Ok(None) };
    if digest != game.digest {
        let why = format!("You have posted the seed {} already, and it counts once.", game.seed);
        return Err(refuse(Reason::SeedUsed, why));
    }
    Ok(Some(Ranked { score: score as u32, rank: rank as u32 }))
}

async fn count(tx: &mut Tx, game: &Checked) -> Result<Ranked> {
    let score = i64::from(game.score);
    let mut changes = tallies::Changes::default();
    let mut best = score;
    for board in &game.boards {
        let before: Option<i64> =
            sqlx::query_scalar("SELECT score FROM standings WHERE player = $1 AND board = $2")
                .bind(game.player)
                .bind(board)
                .fetch_optional(tx.connection())
                .await?;
        if let Some(before) = before {
            best = best.max(before);
            if before >= score {
                continue;
            }
            changes.add(board, before, -1);
        }
        changes.add(board, score, 1);
        sqlx::query(
            "INSERT INTO standings (player, board, score, seniority) VALUES ($1, $2, $3, $4)
             ON CONFLICT (player, board) DO UPDATE SET score = $3, seniority = $4",
        )
        .bind(game.player)
        .bind(board)
        .bind(score)
        .bind(-game.posted_at)
        .execute(tx.connection())
        .await?;
    }
    changes.apply(tx).await?;

    let rank = tallies::rank(tx.connection(), &game.boards[0], best).await?;
    sqlx::query(
        "INSERT INTO games (player, seed, digest, score, rank) VALUES ($1, $2, $3, $4, $5)",
    )
    .bind(game.player)
    .bind(game.seed.cast_signed())
    .bind(&game.digest)
    .bind(score)
    .bind(i64::from(rank))
    .execute(tx.connection())
    .await?;
    Ok(Ranked { score: game.score, rank })
}

pub async fn forget_player(tx: &mut Tx, player: PlayerId) -> Result<()> {
    let standings: Vec<(String, i64)> =
        sqlx::query_as("DELETE FROM standings WHERE player = $1 RETURNING board, score")
            .bind(player)
            .fetch_all(tx.connection())
            .await?;
    let mut changes = tallies::Changes::default();
    for (board, score) in standings {
        changes.add(&board, score, -1);
    }
    changes.apply(tx).await?;
    sqlx::query("DELETE FROM games WHERE player = $1")
        .bind(player)
        .execute(tx.connection())
        .await?;
    Ok(())
}
