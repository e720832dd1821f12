//! Deletes a player, with all that is kept of them.

use std::sync::Arc;

use crate::{
    app::App,
    error::Result,
    matches,
    players::{self, PlayerId},
    push, ratings, scores, transfers,
};

pub async fn delete_player(app: &Arc<App>, player: PlayerId) -> Result<()> {
    let shared = Arc::clone(app);
    app.db
        .write(move |tx| {
            Box::pin(async move {
                players::lock(tx, player).await?;
                matches::forget_player(&shared, tx, player).await?;
                ratings::forget_player(tx, player).await?;
                scores::forget_player(tx, player).await?;
                transfers::forget_player(tx, player).await?;
                push::forget_player(tx, player).await?;
                tx.execute("DELETE FROM players WHERE id = $1", player).await
            })
        })
        .await
}
