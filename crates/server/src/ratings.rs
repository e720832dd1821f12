//! Glicko-2 ratings. Each paired game is a rating period of its own.

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2},
};
use sqlx::{Any, Executor};
use tile_protocol::{Ladder, Rating};
use tile_rules::{ByColour, Colour};

use crate::{
    app::App,
    clock::DAY,
    db::{Lock, Tx},
    error::Result,
    match_state::RatingChange,
    players::{Known, PlayerId},
    scores::{self, LADDER, Placements},
};

/// A rating is provisional until it rests on so many games.
const ESTABLISHED_AFTER: i64 = 5;
/// A rating grows less certain for each of these that passes without a game.
const IDLE_PERIOD: i64 = 7 * DAY;

#[derive(Clone, Copy, Default)]
struct Stored {
    glicko: Glicko2Rating,
    games: i64,
    rated_at: Option<i64>,
}

impl Stored {
    async fn load(db: impl Executor<'_, Database = Any>, player: PlayerId) -> Result<Self> {
        let row = sqlx::query_as(
            "SELECT rating, deviation, volatility, games, rated_at FROM ratings WHERE player = $1",
        )
        .bind(player)
        .fetch_optional(db)
        .await?;
        Ok(row.map_or_else(Self::default, |(rating, deviation, volatility, games, rated_at)| {
            Self { glicko: Glicko2Rating { rating, deviation, volatility }, games, rated_at }
        }))
    }

    fn shown(self) -> Rating {
        Rating::new(self.glicko.rating.round() as u32, self.games < ESTABLISHED_AFTER)
    }

    fn at(self, now: i64) -> Glicko2Rating {
        let idle_periods = self.rated_at.map_or(0, |then| (now - then) / IDLE_PERIOD);
        (0..idle_periods).fold(self.glicko, |rating, _| decay_deviation(&rating))
    }
}

pub fn of_newcomer() -> Rating {
    Stored::default().shown()
}

pub async fn of(db: impl Executor<'_, Database = Any>, player: PlayerId) -> Result<Rating> {
    Ok(Stored::load(db, player).await?.shown())
}

/// Counts one game. No winner means a draw.
pub async fn count_game(
    app: &App,
    tx: &mut Tx,
    players: ByColour<PlayerId>,
    winner: Option<Colour>,
    _moves: usize,
) -> Result<ByColour<RatingChange>> {
    rate(tx, players, winner, app.now()).await
}

pub async fn rate(
    tx: &mut Tx,
    players: ByColour<PlayerId>,
    winner: Option<Colour>,
    now: i64,
) -> Result<ByColour<RatingChange>> {
    tx.lock(Lock::Ratings).await?;
    let before = ByColour {
        black: Stored::load(tx.connection(), players.black).await?,
        white: Stored::load(tx.connection(), players.white).await?,
    };
    let outcome = match winner {
        Some(Colour::Black) => Outcomes::WIN,
        Some(Colour::White) => Outcomes::LOSS,
        None => Outcomes::DRAW,
    };
    let (black, white) =
        glicko2(&before.black.at(now), &before.white.at(now), &outcome, &Glicko2Config::new());
    let after = ByColour::from_fn(|colour| Stored {
        glicko: ByColour { black, white }[colour],
        games: before[colour].games + 1,
        rated_at: Some(now),
    });
    let mut placements = Placements::default();
    for colour in Colour::ALL {
        let Stored { glicko, games, .. } = after[colour];
        sqlx::query(
            "INSERT INTO ratings (player, rating, deviation, volatility, games, rated_at)
             VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (player)
             DO UPDATE SET rating = $2, deviation = $3, volatility = $4, games = $5, rated_at = $6",
        )
        .bind(players[colour])
        .bind(glicko.rating)
        .bind(glicko.deviation)
        .bind(glicko.volatility)
        .bind(games)
        .bind(now)
        .execute(tx.connection())
        .await?;
        let shown = after[colour].shown();
        if !shown.provisional {
            let earlier = scores::standing(tx, players[colour], LADDER).await?;
            placements.put(tx, players[colour], LADDER, earlier, shown.value.into(), now).await?;
        }
    }
    placements.tally(tx).await?;
    Ok(ByColour::from_fn(|colour| RatingChange {
        before: before[colour].shown(),
        after: Some(after[colour].shown()),
    }))
}

pub async fn ladder(app: &App, limit: u32, player: Option<Known>) -> Result<Ladder> {
    let mut ladder = Ladder::default();
    if let Some(player) = &player {
        let stored = Stored::load(app.db.readers(), player.id).await?;
        ladder.rating = Some(stored.shown());
        ladder.games_needed = (ESTABLISHED_AFTER - stored.games).max(0) as u32;
    }
    ladder.standings = scores::standings(app, LADDER, limit, player).await?;
    Ok(ladder)
}

pub async fn forget_player(tx: &mut Tx, player: PlayerId) -> Result<()> {
    tx.lock(Lock::Ratings).await?;
    tx.execute("DELETE FROM ratings WHERE player = $1", player).await
}
