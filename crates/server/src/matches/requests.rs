//! What a player's requests do to the stored matches.

use std::sync::Arc;

use tile_protocol::{Action, MatchCode, MatchList, MatchSummary, NewMatch, Reason};

use super::store;
use crate::{
    app::App,
    db::Tx,
    error::{Result, refuse},
    match_state::Match,
    players::{self, Known, PlayerId},
};

pub async fn create(app: &Arc<App>, player: Known, new: NewMatch) -> Result<MatchSummary> {
    let shared = Arc::clone(app);
    let mut record = Match::new(new.rules, new.colour, app.now());
    app.db
        .write(move |tx| {
            Box::pin(async move {
                players::lock(tx, player.id).await?;
                check_match_limit(&shared, tx, player.id, "You have").await?;
                record.seats[new.colour].occupant = player.into();
                store::insert(tx, &mut record).await?;
                Ok(record.summary(new.colour))
            })
        })
        .await
}

pub async fn join(app: &Arc<App>, player: Known, code: MatchCode) -> Result<MatchSummary> {
    let shared = Arc::clone(app);
    app.db
        .write(move |tx| {
            Box::pin(async move {
                let id = player.id;
                players::lock(tx, id).await?;
                let locked = store::lock(tx, code).await?;
                let mut locked = locked.ok_or_else(|| store::no_such_match(code))?;
                if let Some(colour) = locked.record.colour_of(id) {
                    return Ok(locked.record.summary(colour));
                }
                let colour = locked.record.join(player, shared.now())?;
                check_match_limit(&shared, tx, id, "You have").await?;
                Ok(locked.save(&shared, tx).await?.summary(colour))
            })
        })
        .await
}

pub async fn list(app: &App, player: PlayerId) -> Result<MatchList> {
    let records: Vec<String> = sqlx::query_scalar(
        "SELECT record FROM matches WHERE black_player = $1 OR white_player = $1
         ORDER BY is_open DESC, expires_at DESC LIMIT 100",
    )
    .bind(player)
    .fetch_all(app.db.readers())
    .await?;
    let mut matches = Vec::new();
    for record in records {
        let record: Match = serde_json::from_str(&record)?;
        matches.extend(record.colour_of(player).map(|colour| record.summary(colour)));
    }
    Ok(MatchList { matches })
}

pub async fn act(app: &Arc<App>, player: PlayerId, code: MatchCode, action: Action) -> Result<()> {
    let shared = Arc::clone(app);
    app.db
        .write(move |tx| {
            Box::pin(async move {
                let now = shared.now();
                let locked = store::lock(tx, code).await?;
                let mut locked = locked.ok_or_else(|| store::no_such_match(code))?;
                let record = &mut locked.record;
                let colour = record.colour_of(player).ok_or_else(players::unknown_token)?;
                record.act(colour, action, now)?;
                if let Some(mut next) = record.rematch_due(now) {
                    check_match_limit(&shared, tx, player, "You have").await?;
                    if let Some(opponent) = next.seats[colour.other()].player() {
                        check_match_limit(&shared, tx, opponent, "Your opponent has").await?;
                    }
                    store::insert(tx, &mut next).await?;
                    record.rematch = Some(next.code);
                }
                locked.save(&shared, tx).await.map(drop)
            })
        })
        .await
}

pub async fn forget_player(app: &Arc<App>, tx: &mut Tx, player: PlayerId) -> Result<()> {
    // A rematch may be agreed while we wait for a lock, so look again until none is left.
    loop {
        let codes: Vec<i64> = sqlx::query_scalar(
            "SELECT code FROM matches WHERE black_player = $1 OR white_player = $1 ORDER BY code",
        )
        .bind(player)
        .fetch_all(tx.connection())
        .await?;
        if codes.is_empty() {
            return Ok(());
        }
        for code in codes {
            if let Some(mut locked) = store::lock(tx, MatchCode::new(code as u32)).await?
                && let Some(colour) = locked.record.colour_of(player)
            {
                locked.record.forget(colour, app.now());
                locked.save(app, tx).await?;
            }
        }
    }
}

async fn check_match_limit(app: &App, tx: &mut Tx, player: PlayerId, who_has: &str) -> Result<()> {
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
