//! Counts a posted game.

use std::{fmt::Write, sync::Arc};

use sha2::{Digest, Sha256};
use tile_protocol::{Period, PlayedGame, Ranked, Reason};
use tile_rules::Design;

use super::{
    boards, held, newcomers, replay,
    standings::{Placements, standing},
    tallies,
};
use crate::{
    app::App,
    db::{Lock, Tx},
    error::{Result, refuse},
    limits::Address,
    players::{self, PlayerId},
};

const LIGHT_TURNS: usize = 300;

/// A game that has passed its replay.
struct Checked {
    player: PlayerId,
    from: Address,
    design: Design,
    seed: u64,
    /// Recognises the same game when it is posted again.
    digest: String,
    /// Recognises its turns, whatever the design and the times.
    turns_digest: u128,
    score: u32,
    is_too_fast: bool,
    /// All time comes first.
    boards: Vec<(Period, String)>,
    posted_at: i64,
}

fn check(player: PlayerId, from: Address, game: &PlayedGame, posted_at: i64) -> Result<Checked> {
    let score = replay::score(game)?;
    let (mut whole, mut turns) = (game.design.id().to_owned(), String::new());
    for (turn, millis) in &game.turns {
        write!(whole, " {turn}{millis}").and(write!(turns, "{turn}")).ok();
    }
    Ok(Checked {
        player,
        from,
        design: game.design,
        seed: game.seed,
        digest: format!("{:032x}", digest(&whole)),
        turns_digest: digest(&turns),
        score,
        is_too_fast: replay::is_too_fast_to_list(game),
        boards: boards::for_game(game.design, game.seed, posted_at),
        posted_at,
    })
}

pub async fn post(
    app: &Arc<App>,
    player: PlayerId,
    from: Address,
    game: PlayedGame,
) -> Result<Ranked> {
    let (is_heavy, now) = (game.turns.len() > LIGHT_TURNS, app.now());
    let game = app.heavy.run(is_heavy, move || check(player, from, &game, now)).await?;
    let (shared, metrics) = (Arc::clone(app), Arc::clone(&app.metrics));
    app.db
        .write(move |tx| {
            Box::pin(async move {
                players::lock(tx, player).await?;
                if let Some(answer) = earlier_answer(tx, &game).await? {
                    return Ok(answer);
                }
                tx.after_commit(move || metrics.scores.add(1));
                count(&shared, tx, &game).await
            })
        })
        .await
}

/// The first half of the SHA-256.
fn digest(text: &str) -> u128 {
    Sha256::digest(text)[..16].iter().fold(0, |number, &byte| number << 8 | u128::from(byte))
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

/// Whether another player has posted this seed. Everyone has the same daily deal, so for that it
/// takes the same turns too.
async fn is_copy(tx: &mut Tx, game: &Checked) -> Result<bool> {
    if game.boards.iter().all(|(period, _)| *period != Period::Daily) {
        tx.lock(Lock::Solution(digest(&game.seed.to_string()) as i64)).await?;
        let query = sqlx::query("SELECT player FROM games WHERE seed = $1 LIMIT 1");
        let earlier = query.bind(game.seed.cast_signed()).fetch_optional(tx.connection()).await?;
        return Ok(earlier.is_some());
    }
    tx.lock(Lock::Solution(game.turns_digest as i64)).await?;
    let query = sqlx::query(
        "SELECT player FROM games WHERE seed = $1 AND turns_digest IN ($2, $3) LIMIT 1",
    )
    .bind(game.seed.cast_signed())
    .bind(format!("{:032x}", game.turns_digest))
    .bind(&game.digest);
    Ok(query.fetch_optional(tx.connection()).await?.is_some())
}

async fn count(app: &App, tx: &mut Tx, game: &Checked) -> Result<Ranked> {
    let score = i64::from(game.score);
    let is_copy = is_copy(tx, game).await?;
    let mut placements = Placements::default();
    let mut best = score;
    for (period, board) in &game.boards {
        let held = held::find(tx.connection(), game.player, board).await?.map(|(score, _)| score);
        let listed = standing(tx, game.player, board).await?;
        let earlier = held.max(listed);
        best = best.max(earlier.unwrap_or(0));
        // On the deal's own board even the same turns are no sign of copying.
        let is_listed = !game.is_too_fast && (!is_copy || *period == Period::Daily);
        if !is_listed || earlier >= Some(score) {
            continue;
        }
        if newcomers::would_enter(tx, game.player, board, score).await?
            && !newcomers::admit(app, tx, game.from, game.design, game.player).await?
        {
            held::put(tx, game.player, board, score, game.posted_at).await?;
            continue;
        }
        if held.is_some() {
            held::remove(tx, game.player, board).await?;
        }
        placements.put(tx, game.player, board, listed, score, game.posted_at).await?;
    }
    placements.tally(tx).await?;

    let rank = tallies::rank(tx.connection(), &game.boards[0].1, best).await?;
    sqlx::query(
        "INSERT INTO games (player, seed, digest, score, rank, turns_digest)
         VALUES ($1, $2, $3, $4, $5, $6)",
    )
    .bind(game.player)
    .bind(game.seed.cast_signed())
    .bind(&game.digest)
    .bind(score)
    .bind(i64::from(rank))
    .bind(format!("{:032x}", game.turns_digest))
    .execute(tx.connection())
    .await?;
    Ok(Ranked { score: game.score, rank })
}
