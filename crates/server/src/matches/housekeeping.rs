//! What no request sets off. Every instance does it all, and it is safe to do twice.

use std::sync::Arc;

use futures_util::{StreamExt, TryStreamExt, stream};
use tile_protocol::{Ending, MatchCode};
use tile_rules::Colour;
use tokio::time::sleep;

use super::store;
use crate::{
    app::App,
    error::{Error, Result},
    match_state::Match,
};

/// An instance that has missed three rounds is taken for dead.
const SILENT_MILLIS: i64 = 35_000;
const CHANGES_AT_ONCE: usize = 8;

pub async fn keep_house(app: Arc<App>) {
    loop {
        app.limiters.forget_the_idle();
        app.hub.close_unused_channels();
        for outcome in
            [report_alive(&app).await, expire(&app).await, forget_dead_instances(&app).await]
        {
            if let Err(error) = outcome {
                tracing::warn!(%error, "housekeeping failed");
            }
        }
        sleep(app.config.housekeeping).await;
    }
}

async fn report_alive(app: &App) -> Result<()> {
    let query = sqlx::query(
        "INSERT INTO instances (id, seen_at) VALUES ($1, $2)
         ON CONFLICT (id) DO UPDATE SET seen_at = $2",
    )
    .bind(app.instance)
    .bind(app.now());
    app.db
        .write(move |tx| {
            Box::pin(async move {
                query.execute(tx.connection()).await?;
                tx.notify(store::CHANNEL, "alive".into()).await
            })
        })
        .await
}

/// Ends the open matches whose time is up, and removes the finished ones.
async fn expire(app: &Arc<App>) -> Result<()> {
    let now = app.now();
    let due = "SELECT code FROM matches WHERE expires_at <= $1 AND is_open = 1 LIMIT 1000";
    change_each(app, due, now, move |record| {
        if record.expires_at() <= now {
            record.end(Ending::Expired, now);
        }
    })
    .await?;
    let remove = "DELETE FROM matches WHERE code IN
        (SELECT code FROM matches WHERE expires_at <= $1 AND is_open = 0 LIMIT 1000)";
    execute(app, remove, now).await
}

/// Marks absent the players whose instance stopped without saying goodbye for them.
async fn forget_dead_instances(app: &Arc<App>) -> Result<()> {
    // A SQLite file has one instance, so any other is a past one.
    let cutoff = if app.db.is_shared() { app.now() - SILENT_MILLIS } else { i64::MAX };
    let dead: Vec<i64> =
        sqlx::query_scalar("SELECT id FROM instances WHERE seen_at < $1 AND id <> $2")
            .bind(cutoff)
            .bind(app.instance)
            .fetch_all(app.db.readers())
            .await?;
    for instance in dead {
        let affected = "SELECT code FROM matches WHERE black_instance = $1 OR white_instance = $1";
        change_each(app, affected, instance, move |record| {
            for colour in Colour::ALL {
                record.seats[colour].socket.take_if(|socket| socket.instance == instance);
            }
        })
        .await?;
        execute(app, "DELETE FROM instances WHERE id = $1", instance).await?;
    }
    Ok(())
}

async fn change_each(
    app: &Arc<App>,
    select_codes: &'static str,
    parameter: i64,
    change: impl Fn(&mut Match) + Copy + Send + Sync + 'static,
) -> Result<()> {
    let codes: Vec<i64> =
        sqlx::query_scalar(select_codes).bind(parameter).fetch_all(app.db.readers()).await?;
    let change_one = |code| async move {
        let changed = store::change(app, MatchCode::new(code as u32), move |record| {
            change(record);
            Ok(())
        });
        changed.await.map(drop)
    };
    stream::iter(codes)
        .map(Ok::<_, Error>)
        .try_for_each_concurrent(CHANGES_AT_ONCE, change_one)
        .await
}

async fn execute(app: &App, sql: &'static str, parameter: i64) -> Result<()> {
    let query = sqlx::query(sql).bind(parameter);
    app.db
        .write(move |tx| Box::pin(async move { Ok(query.execute(tx.connection()).await?) }))
        .await?;
    Ok(())
}
