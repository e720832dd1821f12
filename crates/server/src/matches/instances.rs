//! Shows the other instances that this one lives, and hears of their changes by PostgreSQL's LISTEN.

use std::{sync::Arc, time::Duration};

use futures_util::{StreamExt, TryStreamExt, stream};
use sqlx::postgres::PgListener;
use tile_protocol::MatchCode;
use tokio::time::{sleep, timeout};

use super::store;
use crate::{app::App, batch, error::Result};

/// An instance that has missed three rounds is taken for dead.
pub const SILENT_MILLIS: i64 = 35_000;
/// Housekeeping notifies every ten seconds, so a longer silence means a dead connection.
const LONGEST_SILENCE: Duration = Duration::from_secs(30);
const RELOADS_AT_ONCE: usize = 3;

pub async fn report_alive(app: &App) -> Result<()> {
    let instance = app.instance;
    let query = sqlx::query(
        "INSERT INTO instances (id, seen_at, playing) VALUES ($1, $2, $3)
         ON CONFLICT (id) DO UPDATE SET seen_at = $2, playing = $3",
    )
    .bind(instance)
    .bind(app.now())
    .bind(app.hub.playing(instance) as i64);
    app.db
        .write(move |tx| {
            Box::pin(async move {
                query.execute(tx.connection()).await?;
                batch::announce(tx, instance, &[]).await
            })
        })
        .await
}

pub async fn follow_other_instances(app: Arc<App>) {
    loop {
        match follow(&app).await {
            Ok(()) => tracing::warn!("lost the connection that listens to other instances"),
            Err(error) => tracing::warn!(%error, "can't listen to other instances"),
        }
        sleep(Duration::from_millis(500)).await;
    }
}

async fn follow(app: &App) -> Result<()> {
    let mut listener = PgListener::connect(&app.config.database).await?;
    listener.eager_reconnect(false);
    listener.listen(batch::CHANNEL).await?;
    let missed_meanwhile = stream::iter(app.hub.codes()).map(Ok);
    let announced = stream::try_unfold(listener, |mut listener| async move {
        let next = next_changes(app, &mut listener).await;
        next.map(|codes| codes.map(|codes| (stream::iter(codes).map(Ok), listener)))
    });
    let announced = announced.try_flatten().boxed();
    let reload = |code| async move {
        if let Some(record) = store::load(app, code).await? {
            app.hub.publish(Arc::new(record));
        }
        Ok(())
    };
    missed_meanwhile.chain(announced).try_for_each_concurrent(RELOADS_AT_ONCE, reload).await
}

/// The next changed matches that have a socket here, or `None` if the connection is lost.
async fn next_changes(app: &App, listener: &mut PgListener) -> Result<Option<Vec<MatchCode>>> {
    let Ok(received) = timeout(LONGEST_SILENCE, listener.try_recv()).await else { return Ok(None) };
    Ok(received?.map(|notification| {
        let changes = batch::announced(notification.payload(), app.instance).into_iter();
        changes.filter(|&(code, revision)| app.hub.lacks(code, revision)).map(|it| it.0).collect()
    }))
}
