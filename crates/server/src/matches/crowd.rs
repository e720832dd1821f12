//! How many players are about, on all instances.

use tile_protocol::Crowd;

use super::instances::SILENT_MILLIS;
use crate::{app::App, error::Result};

pub async fn crowd(app: &App) -> Result<Crowd> {
    let (playing, live, slow): (i64, i64, i64) = sqlx::query_as(
        "SELECT (SELECT CAST(COALESCE(SUM(playing), 0) AS BIGINT) FROM instances WHERE seen_at >= $2),
            (SELECT COUNT(DISTINCT player) FROM seeks
             WHERE pace = 'live' AND is_waiting = 1 AND lapses_at > $1),
            (SELECT COUNT(DISTINCT player) FROM seeks
             WHERE pace = 'slow' AND is_waiting = 1 AND lapses_at > $1)",
    )
    .bind(app.now())
    .bind(app.now() - SILENT_MILLIS)
    .fetch_one(app.db.readers())
    .await?;
    let mut crowd = Crowd::default();
    (crowd.playing, crowd.seeking_live, crowd.seeking_slow) =
        (playing as u32, live as u32, slow as u32);
    Ok(crowd)
}
