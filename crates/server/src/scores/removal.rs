//! Takes scores off the boards.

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
    let removed: Vec<(String, i64)> = sqlx::query_as(
        "DELETE FROM standings WHERE player = COALESCE($1, player) AND board LIKE $2 AND score >= $3
         RETURNING board, score",
    )
    .bind(player)
    // The ladder's name has no slash.
    .bind(format!("{}/%", design.map_or("%", |design| design.id())))
    .bind(i64::from(at_least))
    .fetch_all(tx.connection())
    .await?;
    Placements::removed(&removed).tally(tx).await?;
    Ok(removed.len())
}

pub async fn forget_player(tx: &mut Tx, player: PlayerId) -> Result<()> {
    let removed: Vec<(String, i64)> =
        sqlx::query_as("DELETE FROM standings WHERE player = $1 RETURNING board, score")
            .bind(player)
            .fetch_all(tx.connection())
            .await?;
    Placements::removed(&removed).tally(tx).await?;
    tx.execute("DELETE FROM games WHERE player = $1", player).await
}
