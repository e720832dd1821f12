//! A player's wish for an opponent, from its first request until its key is forgotten.

use tile_protocol::{MatchCode, Pace, Reason, RequestKey, Seek, SeekState};
use tile_rules::Colour;

use crate::{
    app::App,
    batch::key,
    clock::DAY,
    db::Tx,
    error::{Result, refuse},
    match_state::Match,
    players::PlayerId,
};

/// How long a seek waits after it was last sent. A live one must find its player still there.
const LIVE_LASTS: i64 = 15_000;
const SLOW_LASTS: i64 = 7 * DAY;
/// How long after that its key is remembered.
const REMEMBERED_FOR: i64 = 7 * DAY;

pub(super) fn name(pace: Pace) -> &'static str {
    if pace == Pace::Live { "live" } else { "slow" }
}

pub(super) async fn state(tx: &mut Tx, player: PlayerId, seek: Seek) -> Result<Option<SeekState>> {
    let row: Option<(String, i64, Option<i64>)> = sqlx::query_as(
        "SELECT pace, is_waiting, code FROM seeks WHERE player = $1 AND request_key = $2",
    )
    .bind(player)
    .bind(seek.key.number().cast_signed())
    .fetch_optional(tx.connection())
    .await?;
    match row {
        None => Ok(None),
        Some((pace, ..)) if pace != name(seek.pace) => {
            Err(refuse(Reason::Illegal, format!("That key belongs to a {pace} seek of yours.")))
        }
        Some((_, _, Some(code))) => {
            Ok(Some(SeekState::Paired { code: MatchCode::new(code as u32) }))
        }
        Some((_, 0, None)) => Ok(Some(SeekState::Cancelled)),
        Some(_) => Ok(Some(SeekState::Waiting)),
    }
}

pub(super) async fn put(tx: &mut Tx, player: PlayerId, seek: Seek, now: i64) -> Result<()> {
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

/// Ends all of a player's seeks at this pace alike, so that several taps make one match.
pub async fn stop_waiting(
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

/// Ends the live seeks of a live match's players, even those that a repeat would have revived.
/// It needs the lock on the seeks.
pub async fn end_live_for(tx: &mut Tx, record: &Match) -> Result<()> {
    let end =
        "UPDATE seeks SET is_waiting = 0 WHERE player = $1 AND pace = 'live' AND is_waiting = 1";
    let players = Colour::ALL.map(|colour| record.seats[colour].player());
    for player in players.into_iter().flatten().filter(|_| record.is_live()) {
        tx.execute(end, player).await?;
    }
    Ok(())
}

/// It only adds a row, so it needs no lock. The next round of pairing finds it.
pub async fn seek_slow_for(tx: &mut Tx, player: PlayerId, now: i64) -> Result<()> {
    put(tx, player, Seek::new(Pace::Slow, RequestKey::new(rand::random())), now).await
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
    tx.execute("DELETE FROM seeks WHERE player = $1", player).await
}
