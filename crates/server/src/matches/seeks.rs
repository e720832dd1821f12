//! Pairs players who want an opponent. Whoever has waited longest gets the next who asks.

use std::sync::Arc;

use tile_protocol::{MatchCode, Pace, Reason, RequestKey, Seek, SeekState};
use tile_rules::{ByColour, Colour, Rules};

use super::store;
use crate::{
    app::App,
    batch::key,
    clock::DAY,
    db::{Lock, Tx},
    error::{Result, refuse},
    limits::Address,
    match_state::{Event, Match, RatingChange, Timer},
    players::{self, Known, PlayerId},
    ratings,
};

const PRESET: &str = "tournament";

/// How long a seek waits after it was last sent. A live one must find its player still there.
const LIVE_LASTS: i64 = 15_000;
const SLOW_LASTS: i64 = 7 * DAY;
/// How long after that its key is remembered.
const REMEMBERED_FOR: i64 = 7 * DAY;

fn name(pace: Pace) -> &'static str {
    if pace == Pace::Live { "live" } else { "slow" }
}

pub async fn seek(app: &Arc<App>, player: Known, from: Address, seek: Seek) -> Result<SeekState> {
    let timer = Timer::new(seek.pace)?;
    let shared = Arc::clone(app);
    app.db
        .write(move |tx| {
            Box::pin(async move {
                let app = &shared;
                if let Some(over) = begin(app, tx, player.id, from, seek).await? {
                    return Ok(over);
                }
                store::check_match_limit(app, tx, player.id, "You have").await?;
                let now = app.now();
                put(tx, player.id, seek, now).await?;
                let Some(opponent) = longest_waiting(app, tx, player.id, seek.pace, now).await?
                else {
                    return Ok(SeekState::Waiting);
                };
                let players = [player.id, opponent.id];
                let code = pair(app, tx, player, opponent, timer).await?;
                for player in players {
                    stop_waiting(tx, player, seek.pace, Some(code), now).await?;
                }
                Ok(SeekState::Paired { code })
            })
        })
        .await
}

/// The seek is stored even if it has not arrived yet, so that it does nothing when it does.
pub async fn cancel(
    app: &Arc<App>,
    player: PlayerId,
    from: Address,
    seek: Seek,
) -> Result<SeekState> {
    Timer::new(seek.pace)?;
    let shared = Arc::clone(app);
    app.db
        .write(move |tx| {
            Box::pin(async move {
                if let Some(over) = begin(&shared, tx, player, from, seek).await? {
                    return Ok(over);
                }
                let now = shared.now();
                put(tx, player, seek, now).await?;
                stop_waiting(tx, player, seek.pace, None, now).await?;
                Ok(SeekState::Cancelled)
            })
        })
        .await
}

/// Takes the locks, and counts a new seek against its address. Returns how it ended, if it has.
async fn begin(
    app: &App,
    tx: &mut Tx,
    player: PlayerId,
    from: Address,
    seek: Seek,
) -> Result<Option<SeekState>> {
    players::lock(tx, player).await?;
    tx.lock(Lock::Seeks).await?;
    let row: Option<(String, i64, Option<i64>)> = sqlx::query_as(
        "SELECT pace, is_waiting, code FROM seeks WHERE player = $1 AND request_key = $2",
    )
    .bind(player)
    .bind(seek.key.number().cast_signed())
    .fetch_optional(tx.connection())
    .await?;
    match row {
        None => app.limiters.new_matches.count(from).map(|()| None),
        Some((pace, ..)) if pace != name(seek.pace) => {
            Err(refuse(Reason::Illegal, format!("That key belongs to a {pace} seek of yours.")))
        }
        Some((_, _, Some(code))) => {
            Ok(Some(SeekState::Paired { code: MatchCode::new(code as u32) }))
        }
        Some((_, is_waiting, None)) => Ok((is_waiting == 0).then_some(SeekState::Cancelled)),
    }
}

async fn put(tx: &mut Tx, player: PlayerId, seek: Seek, now: i64) -> Result<()> {
    sqlx::query(
        "INSERT INTO seeks (player, request_key, pace, is_waiting, made_at, lapses_at)
         VALUES ($1, $2, $3, 1, $4, $5)
         ON CONFLICT (player, request_key) DO UPDATE SET lapses_at = $5",
    )
    .bind(player)
    .bind(seek.key.number().cast_signed())
    .bind(name(seek.pace))
    .bind(now)
    .bind(now + if seek.pace == Pace::Live { LIVE_LASTS } else { SLOW_LASTS })
    .execute(tx.connection())
    .await?;
    Ok(())
}

/// Another player who seeks at this pace, and has room for a match.
async fn longest_waiting(
    app: &App,
    tx: &mut Tx,
    player: PlayerId,
    pace: Pace,
    now: i64,
) -> Result<Option<Known>> {
    let row = sqlx::query_as(
        "SELECT id, name FROM seeks JOIN players ON id = player
         WHERE pace = $1 AND is_waiting = 1 AND lapses_at > $2 AND player <> $3
         AND (SELECT COUNT(*) FROM matches
              WHERE (black_player = player OR white_player = player) AND is_open = 1) < $4
         ORDER BY made_at LIMIT 1",
    )
    .bind(name(pace))
    .bind(now)
    .bind(player)
    .bind(i64::from(app.config.limits.open_matches_per_player))
    .fetch_optional(tx.connection())
    .await?;
    Ok(row.map(|(id, name)| Known { id, name }))
}

/// Ends all of a player's seeks at this pace alike, so that several taps make one match.
async fn stop_waiting(
    tx: &mut Tx,
    player: PlayerId,
    pace: Pace,
    code: Option<MatchCode>,
    now: i64,
) -> Result<()> {
    sqlx::query(
        "UPDATE seeks SET is_waiting = 0, code = $1
         WHERE player = $2 AND pace = $3 AND is_waiting = 1 AND lapses_at > $4",
    )
    .bind(code.map(key))
    .bind(player)
    .bind(name(pace))
    .bind(now)
    .execute(tx.connection())
    .await?;
    Ok(())
}

async fn pair(
    app: &Arc<App>,
    tx: &mut Tx,
    asking: Known,
    waiting: Known,
    timer: Timer,
) -> Result<MatchCode> {
    let rules = Rules::preset(PRESET).expect("the preset is built in");
    let mut record = Match::new(rules, Colour::Black, app.now());
    let waiter = if rand::random() { Colour::Black } else { Colour::White };
    let mut ratings = ByColour::from_fn(|_| RatingChange::from(ratings::of_newcomer()));
    for (colour, player) in [(waiter, waiting), (waiter.other(), asking)] {
        ratings[colour] = ratings::of(tx.connection(), player.id).await?.into();
        record.seats[colour].occupant = player.into();
    }
    (record.timer, record.ratings) = (Some(timer), Some(ratings));
    store::insert(tx, &mut record).await?;
    if let Some(notice) = record.notice(waiter, Event::Paired) {
        let app = Arc::clone(app);
        tx.after_commit(move || app.notify(notice));
    }
    Ok(record.code)
}

pub async fn waiting(app: &App, player: PlayerId) -> Result<Vec<Seek>> {
    let rows: Vec<(String, i64)> = sqlx::query_as(
        "SELECT pace, MIN(request_key) FROM seeks
         WHERE player = $1 AND is_waiting = 1 AND lapses_at > $2 GROUP BY pace ORDER BY pace",
    )
    .bind(player)
    .bind(app.now())
    .fetch_all(app.db.readers())
    .await?;
    let seek = |(pace, key): (String, i64)| {
        let pace = if pace == name(Pace::Live) { Pace::Live } else { Pace::Slow };
        Seek::new(pace, RequestKey::new(key.cast_unsigned()))
    };
    Ok(rows.into_iter().map(seek).collect())
}

pub async fn remove_old(app: &App) -> Result<()> {
    app.db.execute("DELETE FROM seeks WHERE lapses_at <= $1", app.now() - REMEMBERED_FOR).await
}

pub async fn forget_player(tx: &mut Tx, player: PlayerId) -> Result<()> {
    tx.lock(Lock::Seeks).await?;
    tx.execute("DELETE FROM seeks WHERE player = $1", player).await
}
