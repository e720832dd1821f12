//! Who is waiting for an opponent, who of them must wait longer, and who suits whom.

use sqlx::{Any, Executor};
use tile_protocol::{HeldSeek, Pace};

use super::seeks;
use crate::{
    clock::{DAY, MINUTE},
    error::Result,
    players::{Known, PlayerId},
    ratings,
};

/// So many no-shows in a day delay a seek, and so many slow matches not yet begun stop a slow one.
const TOO_MANY: i64 = 3;
const LIVE_DELAY: i64 = 5 * MINUTE;
const SLOW_DELAY: i64 = DAY;

/// With fewer rated games, a rating says too little to wait for a better match.
const NEW_UNTIL: i64 = 5;
const FIRST_WINDOW: i64 = 100;
const WIDENS_BY: i64 = 600;
/// After this wait any opponent will do.
const LIVE_PATIENCE: i64 = 6_000;
const SLOW_PATIENCE: i64 = 50 * MINUTE;
/// Every two are compared. The rest have their turn in the next round.
const MOST_COMPARED: usize = 200;

pub struct Seeker {
    pub player: Known,
    pace: Pace,
    since: i64,
    rating: i64,
    is_new: bool,
    pub open_matches: i64,
    unbegun_matches: i64,
    /// When the last was, if there have been too many.
    no_show_at: Option<i64>,
}

/// Those who seek at this pace, or only one of them. The longest wait comes first.
pub async fn load(
    db: impl Executor<'_, Database = Any>,
    pace: Pace,
    only: Option<PlayerId>,
    now: i64,
) -> Result<Vec<Seeker>> {
    type Row = (PlayerId, String, i64, Option<f64>, i64, i64, i64, Option<i64>);
    let rows: Vec<Row> = sqlx::query_as(
        "SELECT id, name, since, rating, COALESCE(games, 0),
            (SELECT COUNT(*) FROM matches
             WHERE (black_player = id OR white_player = id) AND is_open = 1),
            (SELECT COUNT(*) FROM matches
             WHERE black_player = id AND black_awaited = 1 OR white_player = id AND white_awaited = 1),
            (SELECT CASE WHEN COUNT(*) >= $4 THEN MAX(missed_at) END FROM no_shows
             WHERE no_shows.player = id AND missed_at > since - $5)
         FROM (SELECT player AS seeker, MIN(made_at) AS since FROM seeks
               WHERE pace = $1 AND is_waiting = 1 AND lapses_at > $2 AND player = COALESCE($3, player)
               GROUP BY player) AS waiting
         JOIN players ON id = seeker LEFT JOIN ratings ON ratings.player = id ORDER BY since",
    )
    .bind(seeks::name(pace))
    .bind(now)
    .bind(only)
    .bind(TOO_MANY)
    .bind(DAY)
    .fetch_all(db)
    .await?;
    let seeker = |row: Row| {
        let (id, name, since, rating, games, open_matches, unbegun_matches, no_show_at) = row;
        Seeker {
            player: Known { id, name },
            pace,
            since,
            rating: rating.map_or(ratings::of_newcomer().value.into(), |it| it.round() as i64),
            is_new: games < NEW_UNTIL,
            open_matches,
            unbegun_matches,
            no_show_at,
        }
    };
    Ok(rows.into_iter().map(seeker).collect())
}

impl Seeker {
    pub fn held(&self, now: i64) -> Option<HeldSeek> {
        let delay = if self.pace == Pace::Live { LIVE_DELAY } else { SLOW_DELAY };
        let left = self.no_show_at.map_or(0, |at| at.max(self.since) + delay - now);
        // A slow no-show takes a day to show, in which one player could take every seeker.
        let is_behind = self.pace == Pace::Slow && self.unbegun_matches >= TOO_MANY;
        (left > 0 || is_behind).then(|| HeldSeek::new(self.pace, (left > 0).then_some(left as u64)))
    }

    /// The greatest difference in rating that this player has waited long enough for.
    fn window(&self, now: i64) -> i64 {
        let patience = if self.pace == Pace::Live { LIVE_PATIENCE } else { SLOW_PATIENCE };
        match (now - self.since).max(0) {
            waited if self.is_new || waited >= patience => i64::MAX,
            waited => FIRST_WINDOW + WIDENS_BY * waited / patience,
        }
    }
}

/// The nearest ratings first, and of equals the longest waits. `seekers` are in the order of [`load`].
pub fn pair_off(mut seekers: Vec<Seeker>, now: i64) -> Vec<[Known; 2]> {
    seekers.retain(|seeker| seeker.held(now).is_none());
    seekers.truncate(MOST_COMPARED);
    let mut suited = Vec::new();
    for (first, one) in seekers.iter().enumerate() {
        for (second, other) in seekers.iter().enumerate().skip(first + 1) {
            let difference = (one.rating - other.rating).abs();
            if difference <= one.window(now).max(other.window(now)) {
                suited.push((difference, first, second));
            }
        }
    }
    suited.sort_unstable();
    let mut free: Vec<_> = seekers.into_iter().map(|seeker| Some(seeker.player)).collect();
    let take = |(_, first, second): (i64, usize, usize)| {
        free[second].as_ref()?;
        Some([free[first].take()?, free[second].take()?])
    };
    suited.into_iter().filter_map(take).collect()
}
