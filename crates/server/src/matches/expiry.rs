//! Ends the matches whose time is up, and clears the seats of sockets that have gone.

use std::sync::Arc;

use futures_util::{StreamExt, TryStreamExt, stream};
use tile_protocol::{Ending, MatchCode};
use tile_rules::Colour;

use super::{instances::SILENT_MILLIS, store};
use crate::{
    app::App,
    error::{Error, Result},
    match_state::{Match, SocketId},
    service,
};

const CHANGES_AT_ONCE: usize = 8;

/// Ends the open matches whose time is up, warns of slow clocks, and removes the finished ones.
pub async fn expire(app: &Arc<App>) -> Result<()> {
    let now = app.service.moment().now;
    let due = "SELECT code FROM matches WHERE expires_at <= $1 AND is_open = 1
        ORDER BY expires_at LIMIT 1000";
    let codes: Vec<i64> = sqlx::query_scalar(due).bind(now).fetch_all(app.db.readers()).await?;
    let now = if codes.is_empty() { now } else { service::confirm(app, now).await? };
    change_each(app, codes, move |record| {
        record.check_clocks(now);
        if record.expires_at() <= now {
            record.end(Ending::Expired, now);
        }
    })
    .await?;
    let remove = "DELETE FROM matches WHERE code IN
        (SELECT code FROM matches WHERE expires_at <= $1 AND is_open = 0 LIMIT 1000)";
    app.db.execute(remove, now).await
}

/// Marks absent the players whose instance stopped without saying goodbye for them.
pub async fn forget_dead_instances(app: &Arc<App>) -> Result<()> {
    // A SQLite file has one instance, so any other is a past one.
    let cutoff = if app.db.is_shared() { app.now() - SILENT_MILLIS } else { i64::MAX };
    let dead: Vec<i64> =
        sqlx::query_scalar("SELECT id FROM instances WHERE seen_at < $1 AND id <> $2")
            .bind(cutoff)
            .bind(app.instance)
            .fetch_all(app.db.readers())
            .await?;
    for instance in dead {
        clear_seats(app, instance, |_| true).await?;
        app.db.execute("DELETE FROM instances WHERE id = $1", instance).await?;
    }
    Ok(())
}

/// Marks absent the players who left this instance while it couldn't write.
pub async fn forget_closed_sockets(app: &Arc<App>) -> Result<()> {
    if !app.presence.take_doubt() {
        return Ok(());
    }
    let shared = Arc::clone(app);
    let cleared = clear_seats(app, app.instance, move |number| !shared.presence.is_open(number));
    cleared.await.inspect_err(|_| app.presence.doubt())
}

async fn clear_seats(
    app: &Arc<App>,
    instance: i64,
    is_closed: impl Fn(u32) -> bool + Clone + Send + Sync + 'static,
) -> Result<()> {
    let is_stale = move |id: &mut SocketId| id.instance == instance && is_closed(id.number);
    let clear = move |record: &mut Match| {
        Colour::ALL.map(|colour| record.seats[colour].socket.take_if(&is_stale)) != [None, None]
    };
    let select = "SELECT record FROM matches WHERE black_instance = $1 OR white_instance = $1";
    let records: Vec<String> =
        sqlx::query_scalar(select).bind(instance).fetch_all(app.db.readers()).await?;
    let mut codes = Vec::new();
    for record in records {
        let mut record: Match = serde_json::from_str(&record)?;
        codes.extend(clear(&mut record).then_some(i64::from(record.code.number())));
    }
    change_each(app, codes, move |record| _ = clear(record)).await
}

async fn change_each(
    app: &Arc<App>,
    codes: Vec<i64>,
    change: impl Fn(&mut Match) + Clone + Send + Sync + 'static,
) -> Result<()> {
    let change_one = |code| {
        let changed = store::change(app, MatchCode::new(code as u32), change.clone());
        async move { changed.await.map(drop) }
    };
    stream::iter(codes)
        .map(Ok::<_, Error>)
        .try_for_each_concurrent(CHANGES_AT_ONCE, change_one)
        .await
}
