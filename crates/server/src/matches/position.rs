//! Keeps an open match's stones level with its record, by playing only the moves that are new.

use std::sync::Arc;

use tile_rules::{Move, Placing};
use tokio::sync::{MappedMutexGuard, MutexGuard};

use crate::{
    app::App,
    batch::key,
    error::{Error, Result, unavailable},
    match_state::{Match, OpenMatch},
};

const LIGHT_MOVES: usize = 40;

/// The latest record that this instance knows, and the stones after exactly its moves.
pub struct Position<'a> {
    pub record: Arc<Match>,
    pub placing: MappedMutexGuard<'a, Placing>,
}

pub async fn current<'a>(app: &App, open: &'a OpenMatch) -> Result<Position<'a>> {
    let mut kept = open.placing.lock().await;
    let record = open.latest.borrow().clone().ok_or_else(unavailable)?;
    let known = kept.as_ref().map_or(0, |placing| placing.moves().len());
    if kept.is_none() || known < record.move_count() {
        let moves = moves_after(app, &record, known).await?;
        let mut placing = kept.take().map_or_else(|| record.setup.replay(&[]), Ok)?;
        let is_heavy = moves.len() > LIGHT_MOVES;
        let catch_up = move || {
            moves.into_iter().try_for_each(|play| placing.play(play)).map_err(|_| damaged())?;
            Ok(placing)
        };
        *kept = Some(app.heavy.run(is_heavy, catch_up).await?);
    }
    let placing = MutexGuard::try_map(kept, Option::as_mut).map_err(|_| unavailable())?;
    Ok(Position { record, placing })
}

async fn moves_after(app: &App, record: &Match, known: usize) -> Result<Vec<Move>> {
    let mut moves = Vec::new();
    if known < record.earlier_moves {
        let pages: Vec<String> = sqlx::query_scalar(
            "SELECT moves FROM earlier_moves
             WHERE code = $1 AND last_number > $2 AND last_number <= $3 ORDER BY last_number",
        )
        .bind(key(record.code))
        .bind(known as i64)
        .bind(record.earlier_moves as i64)
        .fetch_all(app.db.readers())
        .await?;
        for page in pages {
            moves.extend(serde_json::from_str::<Vec<Move>>(&page)?);
        }
    }
    moves.extend(&record.latest_moves);
    let repeated = moves.len().checked_sub(record.move_count() - known).ok_or_else(damaged)?;
    Ok(moves.split_off(repeated))
}

fn damaged() -> Error {
    sqlx::Error::Protocol("the stored moves of a match can't be played".into()).into()
}
