//! What the passing of days does to the boards. Every instance does it, and it is safe to do twice.

use std::sync::Arc;

use tokio::time::sleep;

use super::{boards, held};
use crate::{app::App, clock, error::Result};

pub async fn keep_boards(app: Arc<App>) {
    let mut pruned_before = None;
    loop {
        let today = clock::day(app.now());
        app.limiters.newcomers.forget_other_days(today);
        if let Err(error) = held::release(&app, today).await {
            tracing::warn!(%error, "can't list the scores that were held");
        }
        // A week is kept for one day more, so that a clock in the wrong time zone loses nothing.
        let week = boards::week(today.saturating_sub(1));
        if pruned_before != Some(week) {
            match prune_weeks_before(&app, week).await {
                Ok(()) => pruned_before = Some(week),
                Err(error) => tracing::warn!(%error, "can't remove past weeks' standings"),
            }
        }
        sleep(app.config.housekeeping).await;
    }
}

async fn prune_weeks_before(app: &App, week: u32) -> Result<()> {
    let weekly = sqlx::query_scalar("SELECT DISTINCT board FROM tallies WHERE board LIKE $1");
    let weekly: Vec<String> = weekly.bind(boards::ANY_WEEK).fetch_all(app.db.readers()).await?;
    for board in weekly {
        if boards::week_of(&board).is_some_and(|it| it < week) {
            remove_board(app, board).await?;
        }
    }
    Ok(())
}

/// In pieces, so that moves don't wait. The tallies go last, since a board is found by them.
async fn remove_board(app: &App, board: String) -> Result<()> {
    let any = "SELECT player FROM standings WHERE board = $1 LIMIT 1";
    let piece = "DELETE FROM standings WHERE board = $1
        AND player IN (SELECT player FROM standings WHERE board = $1 LIMIT 1000)";
    while sqlx::query(any).bind(&board).fetch_optional(app.db.readers()).await?.is_some() {
        app.db.execute(piece, board.clone()).await?;
    }
    app.db.execute("DELETE FROM tallies WHERE board = $1", board).await
}
