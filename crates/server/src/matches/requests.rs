//! What a player's requests do to the stored matches.

use std::{cmp::Reverse, sync::Arc};

use tile_protocol::{Invitation, MatchCode, MatchSummary, Overview};

use super::{conduct, crowd, seeking, seeks, store};
use crate::{
    app::App,
    batch::key,
    db::{Lock, Tx},
    error::Result,
    limits::Address,
    match_state::{Match, Timer},
    players::{self, Known, PlayerId},
    service,
};

pub async fn create(
    app: &Arc<App>,
    player: Known,
    from: Address,
    invitation: Invitation,
) -> Result<MatchSummary> {
    let Invitation { rules, colour, pace, key: request_key } = invitation;
    let request_key = request_key.map(|key| key.number().cast_signed());
    let mut record = Match::new(rules, colour, service::now(app).await?);
    record.timer = pace.map(Timer::new).transpose()?;
    let shared = Arc::clone(app);
    app.db
        .write(move |tx| {
            Box::pin(async move {
                players::lock(tx, player.id).await?;
                if let Some(request_key) = request_key
                    && let Some(summary) = made_earlier(tx, player.id, request_key).await?
                {
                    return Ok(summary);
                }
                shared.limiters.new_matches.count(from)?;
                store::check_match_limit(&shared, tx, player.id, "You have").await?;
                record.seats[colour].occupant = player.into();
                store::insert(&shared, tx, &mut record).await?;
                if request_key.is_some() {
                    let query = sqlx::query("UPDATE matches SET request_key = $1 WHERE code = $2");
                    query.bind(request_key).bind(key(record.code)).execute(tx.connection()).await?;
                }
                Ok(record.summary(colour))
            })
        })
        .await
}

async fn made_earlier(tx: &mut Tx, player: PlayerId, key: i64) -> Result<Option<MatchSummary>> {
    let records: Vec<String> = sqlx::query_scalar(
        "SELECT record FROM matches
         WHERE (black_player = $1 OR white_player = $1) AND request_key = $2",
    )
    .bind(player)
    .bind(key)
    .fetch_all(tx.connection())
    .await?;
    for record in records {
        let record: Match = serde_json::from_str(&record)?;
        // The creator moves first. The key of a match that the player has joined is another's.
        if record.colour_of(player) == Some(record.setup.first) {
            return Ok(Some(record.summary(record.setup.first)));
        }
    }
    Ok(None)
}

pub async fn join(
    app: &Arc<App>,
    player: Known,
    from: Address,
    code: MatchCode,
) -> Result<MatchSummary> {
    let found = store::load(app, code).await?;
    // Coming back to one's own match is no guess.
    if let Some(record) = &found
        && let Some(colour) = record.colour_of(player.id)
    {
        return Ok(record.summary(colour));
    }
    app.limiters.joins.count(from)?;
    let is_live = found.ok_or_else(|| store::no_such_match(code))?.is_live();
    let (shared, now) = (Arc::clone(app), service::now(app).await?);
    app.db
        .write(move |tx| {
            Box::pin(async move {
                let id = player.id;
                players::lock(tx, id).await?;
                if is_live {
                    tx.lock(Lock::Seeks).await?;
                }
                let locked = store::lock(tx, code).await?;
                let mut locked = locked.ok_or_else(|| store::no_such_match(code))?;
                if let Some(colour) = locked.record.colour_of(id) {
                    return Ok(locked.record.summary(colour));
                }
                let colour = locked.record.join(player, now)?;
                store::check_match_limit(&shared, tx, id, "You have").await?;
                seeks::end_live_for(tx, &locked.record).await?;
                Ok(locked.save(&shared, tx).await?.summary(colour))
            })
        })
        .await
}

pub async fn overview(app: &App, player: PlayerId) -> Result<Overview> {
    let mut overview = Overview::default();
    // The seeks first, so that one which is paired meanwhile shows twice rather than not at all.
    overview.seeks = seeks::waiting(app, player).await?;
    overview.held = seeking::held(app, player, &overview.seeks).await?;
    overview.crowd = Some(crowd(app).await?);
    let mut records = store::load_all(app.db.readers(), player).await?;
    records.sort_by_key(|it| {
        (it.ending.is_some(), Reverse(it.active_on.unwrap_or(it.active_at)), it.code)
    });
    let moment = app.service.moment();
    let listed = |record: &Match| Some(record.listed(record.colour_of(player)?, moment));
    overview.matches = records.iter().filter_map(listed).collect();
    Ok(overview)
}

pub async fn forget_player(app: &Arc<App>, tx: &mut Tx, player: PlayerId) -> Result<()> {
    tx.lock(Lock::Seeks).await?;
    // Every match is locked before any is rated, as `db::Lock` asks. A rematch may be agreed while
    // we wait for a lock, so look again until there is no new one.
    let mut codes: Vec<i64> = Vec::new();
    loop {
        let select =
            "SELECT code FROM matches WHERE black_player = $1 OR white_player = $1 ORDER BY code";
        let found =
            sqlx::query_scalar(tx.locking(select)).bind(player).fetch_all(tx.connection()).await?;
        if std::mem::replace(&mut codes, found) == codes {
            break;
        }
    }
    for code in codes {
        if let Some(mut locked) = store::lock(tx, MatchCode::new(code as u32)).await?
            && let Some(colour) = locked.record.colour_of(player)
        {
            let now = app.service.certain().max(locked.record.active_at);
            locked.record.forget(colour, now);
            locked.save(app, tx).await?;
        }
    }
    // Last, since the end of a match may add to these.
    seeks::forget_player(tx, player).await?;
    conduct::forget_player(tx, player).await
}
