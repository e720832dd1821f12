//! Hears, by PostgreSQL's LISTEN, of the changes that other instances make.

use std::{sync::Arc, time::Duration};

use futures_util::{StreamExt, TryStreamExt, stream};
use sqlx::postgres::PgListener;
use tile_protocol::MatchCode;
use tokio::time::{sleep, timeout};

use super::store;
use crate::{app::App, error::Result};

/// Housekeeping notifies every ten seconds, so a longer silence means a dead connection.
const LONGEST_SILENCE: Duration = Duration::from_secs(30);
const RELOADS_AT_ONCE: usize = 3;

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
    listener.listen(store::CHANNEL).await?;
    let missed_meanwhile = stream::iter(app.hub.codes()).map(Ok);
    let announced = stream::try_unfold(listener, |mut listener| async move {
        let next = next_change(app, &mut listener).await;
        next.map(|code| code.map(|code| (code, listener)))
    });
    let reload = |code| async move {
        if let Some(record) = store::load(app, code).await? {
            app.hub.publish(Arc::new(record));
        }
        Ok(())
    };
    missed_meanwhile.chain(announced).try_for_each_concurrent(RELOADS_AT_ONCE, reload).await
}

/// The next changed match that has a socket here, or `None` if the connection is lost.
async fn next_change(app: &App, listener: &mut PgListener) -> Result<Option<MatchCode>> {
    while let Ok(received) = timeout(LONGEST_SILENCE, listener.try_recv()).await
        && let Some(notification) = received?
    {
        if let Some((code, revision)) = notification.payload().split_once(' ')
            && let (Ok(code), Ok(revision)) = (code.parse(), revision.parse())
            && app.hub.lacks(code, revision)
        {
            return Ok(Some(code));
        }
    }
    Ok(None)
}
