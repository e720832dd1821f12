//! Deletes a player, with their scores and their seats in matches.

use std::sync::Arc;

use crate::{
    app::App,
    error::Result,
    matches,
    players::{self, PlayerId},
    scores,
};

pub async fn delete_player(app: &Arc<App>, player: PlayerId) -> Result<()> {
    let shared = Arc::clone(app);
    app.db
        .write(move |tx| {
            Box::pin(async move {
                players::lock(tx, player).await?;
                matches::forget_player(&shared, tx, player).await?;
                scores::forget_player(tx, player).await?;
                let query = sqlx::query("DELETE FROM players WHERE id = $1").bind(player);
                query.execute(tx.connection()).await?;
                Ok(())
            })
        })
        .await
}
