//! Matches in the database. A change locks the row, so two instances can't both make move 7.

use std::sync::Arc;

use tile_protocol::{MatchCode, Reason};
use tile_rules::Colour;

use crate::{
    app::App,
    db::Tx,
    error::{Error, Result, refuse},
    match_state::{Match, random_code},
    players::PlayerId,
};

/// Carries "CODE REVISION" for each change.
pub const CHANNEL: &str = "tile_matches";

const SELECT: &str = "SELECT record FROM matches WHERE code = $1";

/// A match that nobody else can change until the transaction ends.
pub struct Locked {
    stored: Match,
    pub record: Match,
}

pub fn key(code: MatchCode) -> i64 {
    code.number().into()
}

pub fn no_such_match(code: MatchCode) -> Error {
    refuse(Reason::NotFound, format!("There is no match {code:#}."))
}

pub async fn load(app: &App, code: MatchCode) -> Result<Option<Match>> {
    let record: Option<String> =
        sqlx::query_scalar(SELECT).bind(key(code)).fetch_optional(app.db.readers()).await?;
    Ok(record.as_deref().map(serde_json::from_str).transpose()?)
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
    change: impl FnOnce(&mut Match) -> Result<()> + Send + 'static,
) -> Result<Arc<Match>> {
    let shared = Arc::clone(app);
    app.db
        .write(move |tx| {
            Box::pin(async move {
                let mut locked = lock(tx, code).await?.ok_or_else(|| no_such_match(code))?;
                change(&mut locked.record)?;
                locked.save(&shared, tx).await
            })
        })
        .await
}

impl Locked {
    /// Writes what has changed. The match's sockets hear of it after the commit.
    pub async fn save(self, app: &Arc<App>, tx: &mut Tx) -> Result<Arc<Match>> {
        let Self { stored, mut record } = self;
        if record != stored {
            record.revision += 1;
            sqlx::query("UPDATE matches SET record = $1, expires_at = $2 WHERE code = $3")
                .bind(serde_json::to_string(&record)?)
                .bind(record.expires_at())
                .bind(key(record.code))
                .execute(tx.connection())
                .await?;
            // A move leaves these as they are, and SQLite would rewrite their indexes regardless.
            if Columns::of(&record) != Columns::of(&stored) {
                Columns::of(&record).write(tx, record.code).await?;
            }
            tx.notify(CHANNEL, format!("{} {}", record.code, record.revision)).await?;
        }
        let moves = (record.moves.len() - stored.moves.len()) as u64;
        let record = Arc::new(record);
        let (app, published) = (Arc::clone(app), Arc::clone(&record));
        tx.after_commit(move || {
            app.metrics.moves.add(moves);
            app.hub.publish(published);
        });
        Ok(record)
    }
}

/// Stores a new match, under another code if its own is taken.
pub async fn insert(tx: &mut Tx, record: &mut Match) -> Result<()> {
    loop {
        let inserted = sqlx::query(
            "INSERT INTO matches (code, record, expires_at) VALUES ($1, $2, $3)
             ON CONFLICT (code) DO NOTHING",
        )
        .bind(key(record.code))
        .bind(serde_json::to_string(record)?)
        .bind(record.expires_at())
        .execute(tx.connection())
        .await?;
        if inserted.rows_affected() == 1 {
            return Columns::of(record).write(tx, record.code).await;
        }
        record.code = random_code();
    }
}

#[derive(PartialEq)]
struct Columns {
    is_open: bool,
    players: [Option<PlayerId>; 2],
    instances: [Option<i64>; 2],
}

impl Columns {
    fn of(record: &Match) -> Self {
        let seats = [Colour::Black, Colour::White].map(|colour| &record.seats[colour]);
        Self {
            is_open: record.ending.is_none(),
            players: seats.map(|seat| seat.player()),
            instances: seats.map(|seat| seat.socket.map(|socket| socket.instance)),
        }
    }

    async fn write(self, tx: &mut Tx, code: MatchCode) -> Result<()> {
        let mut query = sqlx::query(
            "UPDATE matches SET is_open = $2, black_player = $3, white_player = $4,
             black_instance = $5, white_instance = $6 WHERE code = $1",
        )
        .bind(key(code))
        .bind(i64::from(self.is_open));
        for value in self.players.into_iter().chain(self.instances) {
            query = query.bind(value);
        }
        query.execute(tx.connection()).await?;
        Ok(())
    }
}
