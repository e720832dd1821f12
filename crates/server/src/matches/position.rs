//! Keeps an open match's stones level with its record, by playing only the moves that are new.

use std::sync::Arc;

use tile_rules::{Move, Placing};
use tokio::{
    sync::{MappedMutexGuard, MutexGuard},
    task::yield_now,
};

use crate::{
    app::App,
    batch::key,
    error::{Result, unavailable},
    match_state::{Match, OpenMatch},
};

/// Opening a long match must not keep a thread from other players.
const MOVES_BETWEEN_PAUSES: usize = 64;

/// The latest record that this instance knows, and the stones after exactly its moves.
pub struct Position<'a> {
    pub record: Arc<Match>,
    pub placing: MappedMutexGuard<'a, Placing>,
}

pub async fn current<'a>(app: &App, open: &'a OpenMatch) -> Result<Position<'a>> {
    let mut kept = open.placing.lock().await;
    let record = open.latest.borrow().clone().ok_or_else(unavailable)?;
    if kept.is_none() {
        *kept = Some(record.setup.replay(&[])?);
    }
    let mut placing = MutexGuard::try_map(kept, Option::as_mut).map_err(|_| unavailable())?;
    let known = placing.moves().len();
    if known < record.earlier_moves {
        let pages: Vec<(i64, String)> = sqlx::query_as(
            "SELECT last_number, moves FROM earlier_moves
             WHERE code = $1 AND last_number > $2 AND last_number <= $3 ORDER BY last_number",
        )
        .bind(key(record.code))
        .bind(known as i64)
        .bind(record.earlier_moves as i64)
        .fetch_all(app.db.readers())
        .await?;
        for (last_number, moves) in pages {
            let moves: Vec<Move> = serde_json::from_str(&moves)?;
            play_up_to(&mut placing, last_number as usize, &moves).await?;
        }
    }
    play_up_to(&mut placing, record.move_count(), &record.latest_moves).await?;
    Ok(Position { record, placing })
}

/// Plays those of `moves` that are missing. The last of them has the number `last_number`.
async fn play_up_to(placing: &mut Placing, last_number: usize, moves: &[Move]) -> Result<()> {
    let damaged = || sqlx::Error::Protocol("the stored moves of a match can't be played".into());
    let missing = last_number.checked_sub(placing.moves().len()).ok_or_else(damaged)?;
    let first = moves.len().checked_sub(missing).ok_or_else(damaged)?;
    for &play in &moves[first..] {
        placing.play(play).map_err(|_| damaged())?;
        if placing.moves().len().is_multiple_of(MOVES_BETWEEN_PAUSES) {
            yield_now().await;
        }
    }
    Ok(())
}
