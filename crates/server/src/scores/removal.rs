//! Takes scores off the boards.

use sqlx::AssertSqlSafe;
use tile_rules::Design;

use super::standings::Placements;
use crate::{db::Tx, error::Result, players::PlayerId};

/// Which scores to remove: those that meet every condition.
pub struct Removal {
    pub player: Option<PlayerId>,
    pub design: Option<Design>,
    pub at_least: u32,
}

/// Returns how many standings there were. The games stay, so they can't be posted back.
pub async fn remove(tx: &mut Tx, removal: Removal) -> Result<usize> {
    let Removal { player, design, at_least } = removal;
    // The ladder's name has no slash.
    let boards = format!("{}/%", design.map_or("%", |design| design.id()));
    let delete_from = |table: &str| {
        sqlx::query_as::<_, (String, i64)>(AssertSqlSafe(format!(
            "DELETE FROM {table} WHERE player = COALESCE($1, player) AND board LIKE $2
             AND score >= $3 RETURNING board, score"
        )))
        .bind(player)
        .bind(boards.clone())
        .bind(i64::from(at_least))
    };
    // In this order, so that one which is being released is not missed.
    let held = delete_from("held_standings").fetch_all(tx.connection()).await?;
    let listed = delete_from("standings").fetch_all(tx.connection()).await?;
    Placements::removed(&listed).tally(tx).await?;
    Ok(held.len() + listed.len())
}

pub async fn forget_player(tx: &mut Tx, player: PlayerId) -> Result<()> {
    tx.execute("DELETE FROM held_standings WHERE player = $1", player).await?;
    let removed: Vec<(String, i64)> =
        sqlx::query_as("DELETE FROM standings WHERE player = $1 RETURNING board, score")
            .bind(player)
            .fetch_all(tx.connection())
            .await?;
    Placements::removed(&removed).tally(tx).await?;
    tx.execute("DELETE FROM games WHERE player = $1", player).await
}
