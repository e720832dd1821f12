//! Matches in the database. A change locks the row or names the revision that it follows, so two
//! instances can't both make move 7.

use std::sync::Arc;

use sqlx::{Any, Executor};
use tile_protocol::{MatchCode, Reason};
use tile_rules::{ByColour, Colour};

use super::conduct;
use crate::{
    app::App,
    batch::{self, key},
    db::Tx,
    error::{Error, Result, refuse},
    match_state::{Match, random_code},
    players::PlayerId,
    ratings,
};

const SELECT: &str = "SELECT record FROM matches WHERE code = $1";

/// A match that nobody else can change until the transaction ends.
pub struct Locked {
    stored: Match,
    pub record: Match,
}

pub fn no_such_match(code: MatchCode) -> Error {
    refuse(Reason::NotFound, format!("There is no match {code:#}."))
}

pub async fn load(app: &App, code: MatchCode) -> Result<Option<Match>> {
    let record: Option<String> =
        sqlx::query_scalar(SELECT).bind(key(code)).fetch_optional(app.db.readers()).await?;
    Ok(record.as_deref().map(serde_json::from_str).transpose()?)
}

/// Up to a hundred of a player's matches: the open ones, and then those that ended last.
pub async fn load_all(
    db: impl Executor<'_, Database = Any>,
    player: PlayerId,
) -> Result<Vec<Match>> {
    let records: Vec<String> = sqlx::query_scalar(
        "SELECT record FROM matches WHERE black_player = $1 OR white_player = $1
         ORDER BY is_open DESC, expires_at DESC LIMIT 100",
    )
    .bind(player)
    .fetch_all(db)
    .await?;
    records.iter().map(|record| Ok(serde_json::from_str(record)?)).collect()
}

pub async fn lock(tx: &mut Tx, code: MatchCode) -> Result<Option<Locked>> {
    let query = sqlx::query_scalar(tx.locking(SELECT)).bind(key(code));
    let record: Option<String> = query.fetch_optional(tx.connection()).await?;
    let record: Option<Match> = record.as_deref().map(serde_json::from_str).transpose()?;
    Ok(record.map(|record| Locked { stored: record.clone(), record }))
}

/// Changes one match in a transaction of its own, and returns it as stored.
pub async fn change(
    app: &Arc<App>,
    code: MatchCode,
    change: impl FnOnce(&mut Match) + Send + 'static,
) -> Result<Arc<Match>> {
    let shared = Arc::clone(app);
    app.db
        .write(move |tx| {
            Box::pin(async move {
                let mut locked = lock(tx, code).await?.ok_or_else(|| no_such_match(code))?;
                change(&mut locked.record);
                locked.save(&shared, tx).await
            })
        })
        .await
}

/// Stores an ordinary move without locking its match first. Returns false, with nothing done, if
/// the change takes more than that, or if `stored` is no longer what the database has.
pub async fn replace(app: &App, stored: &Match, mut record: Match) -> Result<bool> {
    stamp(app, stored, &mut record);
    if Columns::of(&record) != Columns::of(stored) {
        return Ok(false);
    }
    record.revision += 1;
    let earlier = record.take_earlier_moves();
    let replaced = app.batcher.replace(&record, earlier).await?;
    if replaced {
        tell_players(app, stored, Arc::new(record));
    }
    Ok(replaced)
}

impl Locked {
    /// Writes what has changed. The match's players hear of it after the commit.
    pub async fn save(self, app: &Arc<App>, tx: &mut Tx) -> Result<Arc<Match>> {
        let Self { stored, mut record } = self;
        stamp(app, &stored, &mut record);
        if record != stored {
            // Only one transaction sees a match end, so it is rated exactly once.
            if stored.ending.is_none()
                && record.ending.is_some()
                && record.is_paired()
                && let Some(players) = stored.players()
            {
                settle(app, tx, &mut record, players).await?;
            }
            record.revision += 1;
            let earlier = record.take_earlier_moves();
            batch::store_earlier_moves(tx, record.code, earlier.as_ref()).await?;
            write(tx, &record).await?;
            batch::announce(tx, app.instance, &[(record.code, record.revision)]).await?;
        }
        let record = Arc::new(record);
        let (app, published) = (Arc::clone(app), Arc::clone(&record));
        tx.after_commit(move || tell_players(&app, &stored, published));
        Ok(record)
    }
}

fn stamp(app: &App, stored: &Match, record: &mut Match) {
    record.plan_review(app.service.moment().now);
    if record.has_gone_forward(stored) {
        record.active_on = Some(app.now());
    }
}

/// For a paired match that has just ended.
async fn settle(
    app: &App,
    tx: &mut Tx,
    record: &mut Match,
    players: ByColour<PlayerId>,
) -> Result<()> {
    if !record.counts_for_ratings() {
        return conduct::call_off(app, tx, record, players).await;
    }
    let winner = record.ending.as_ref().and_then(|ending| ending.winner());
    let moves = record.move_count();
    record.ratings = Some(ratings::count_game(app, tx, players, winner, moves).await?);
    Ok(())
}

fn tell_players(app: &App, before: &Match, record: Arc<Match>) {
    app.metrics.moves.add((record.move_count() - before.move_count()) as u64);
    record.notices_for_the_absent(before).for_each(|notice| app.notify(notice));
    app.hub.publish(record);
}

/// Stores a new match, under another code if its own is taken.
pub async fn insert(app: &App, tx: &mut Tx, record: &mut Match) -> Result<()> {
    record.created_at = Some(app.now());
    record.active_on = record.created_at;
    record.plan_review(record.active_at);
    loop {
        let inserted = sqlx::query(
            "INSERT INTO matches (code, record, expires_at) VALUES ($1, '', 0)
             ON CONFLICT (code) DO NOTHING",
        )
        .bind(key(record.code))
        .execute(tx.connection())
        .await?;
        if inserted.rows_affected() == 1 {
            return write(tx, record).await;
        }
        record.code = random_code();
    }
}

pub async fn check_match_limit(
    app: &App,
    tx: &mut Tx,
    player: PlayerId,
    who_has: &str,
) -> Result<()> {
    let open: i64 = sqlx::query_scalar(
        "SELECT COUNT(*) FROM matches
         WHERE (black_player = $1 OR white_player = $1) AND is_open = 1",
    )
    .bind(player)
    .fetch_one(tx.connection())
    .await?;
    if open >= app.config.limits.open_matches_per_player.into() {
        let why = format!("{who_has} {open} open matches, the limit. One must end first.");
        return Err(refuse(Reason::TooManyMatches, why));
    }
    Ok(())
}

/// What queries look for. An ordinary move changes none of it, and so rewrites no index.
#[derive(PartialEq)]
struct Columns {
    expires_at: i64,
    is_open: bool,
    players: [Option<PlayerId>; 2],
    instances: [Option<i64>; 2],
    awaited: [bool; 2],
}

impl Columns {
    fn of(record: &Match) -> Self {
        let seats = [Colour::Black, Colour::White].map(|colour| &record.seats[colour]);
        Self {
            expires_at: record.review_at,
            is_open: record.ending.is_none(),
            players: seats.map(|seat| seat.player()),
            instances: seats.map(|seat| seat.socket.map(|socket| socket.instance)),
            awaited: Colour::ALL.map(|colour| record.awaits_start_by(colour)),
        }
    }
}

async fn write(tx: &mut Tx, record: &Match) -> Result<()> {
    let Columns { expires_at, is_open, players, instances, awaited } = Columns::of(record);
    let mut query = sqlx::query(
        "UPDATE matches SET record = $2, revision = $3, expires_at = $4, is_open = $5,
         black_player = $6, white_player = $7, black_instance = $8, white_instance = $9,
         black_awaited = $10, white_awaited = $11 WHERE code = $1",
    )
    .bind(key(record.code))
    .bind(serde_json::to_string(record)?)
    .bind(record.revision as i64)
    .bind(expires_at)
    .bind(i64::from(is_open));
    for value in players.into_iter().chain(instances).chain(awaited.map(|it| Some(it.into()))) {
        query = query.bind(value);
    }
    query.execute(tx.connection()).await?;
    Ok(())
}
