//! Gives a rated match to the seekers who suit each other.

use std::{sync::Arc, time::Duration};

use sqlx::{Any, Executor};
use tile_protocol::{Pace, Seek};
use tile_rules::{ByColour, Colour, Rules};
use tokio::time::sleep;

use super::{conduct, seekers, seeks, store};
use crate::{
    app::App,
    db::{Lock, Tx},
    error::Result,
    match_state::{Event, Match, RatingChange, Timer},
    players::{Known, PlayerId},
    ratings, service,
};

const PRESET: &str = "tournament";

/// Windows widen and delays end with nobody asking.
pub async fn keep_pairing(app: Arc<App>) {
    loop {
        sleep(app.config.housekeeping.min(Duration::from_millis(Seek::REPEAT_MILLIS))).await;
        for pace in [Pace::Live, Pace::Slow] {
            if let Err(error) = pair_if_due(&app, pace).await {
                tracing::warn!(%error, "pairing failed");
            }
        }
    }
}

async fn pair_if_due(app: &Arc<App>, pace: Pace) -> Result<()> {
    if suited(app, app.db.readers(), pace).await?.is_empty() {
        return Ok(());
    }
    let (shared, served) = (Arc::clone(app), service::now(app).await?);
    app.db
        .write(move |tx| {
            Box::pin(async move {
                tx.lock(Lock::Seeks).await?;
                pair_all(&shared, tx, pace, None, served).await
            })
        })
        .await
}

async fn suited(
    app: &App,
    db: impl Executor<'_, Database = Any>,
    pace: Pace,
) -> Result<Vec<[Known; 2]>> {
    let now = app.now();
    let mut seekers = seekers::load(db, pace, None, now).await?;
    seekers.retain(|it| it.open_matches < app.config.limits.open_matches_per_player.into());
    Ok(seekers::pair_off(seekers, now))
}

/// It needs the lock on the seeks. Whoever is `asking` learns from the answer, and gets no notice.
pub async fn pair_all(
    app: &Arc<App>,
    tx: &mut Tx,
    pace: Pace,
    asking: Option<PlayerId>,
    served: i64,
) -> Result<()> {
    // Before anyone is chosen, so that a seek which lapses meanwhile still learns of its match.
    let now = app.now();
    for players in suited(app, tx.connection(), pace).await? {
        let ids = players.each_ref().map(|player| player.id);
        let record = seat(app, tx, players, pace, served).await?;
        for player in ids {
            seeks::stop_waiting(tx, player, pace, Some(record.code), now).await?;
        }
        seeks::end_live_for(tx, &record).await?;
        let notices = Colour::ALL.into_iter().filter_map(|it| record.notice(it, Event::Paired));
        for notice in notices.filter(|notice| Some(notice.player) != asking) {
            let app = Arc::clone(app);
            tx.after_commit(move || app.notify(notice));
        }
    }
    Ok(())
}

async fn seat(
    app: &App,
    tx: &mut Tx,
    players: [Known; 2],
    pace: Pace,
    served: i64,
) -> Result<Match> {
    let rules = Rules::preset(PRESET).expect("the preset is built in");
    let mut record = Match::new(rules, Colour::Black, served);
    let drawn = conduct::draw_colours(tx, players.each_ref().map(|player| player.id)).await?;
    let mut ratings = ByColour::from_fn(|_| RatingChange::from(ratings::of_newcomer()));
    for player in players {
        let colour = if player.id == drawn.black { Colour::Black } else { Colour::White };
        ratings[colour] = ratings::of(tx.connection(), player.id).await?.into();
        record.seats[colour].occupant = player.into();
    }
    (record.timer, record.ratings) = (Some(Timer::new(pace)?), Some(ratings));
    record.await_players(served);
    store::insert(app, tx, &mut record).await.map(|()| record)
}
