//! A player's rating, as the database holds it.

use skillratings::glicko2::{Glicko2Rating, decay_deviation};
use sqlx::{Any, Executor};
use tile_protocol::Rating;

use crate::{clock::DAY, db::Tx, error::Result, players::PlayerId, scores::LADDER};

/// A rating grows less certain for each of these that passes without a game.
const IDLE_PERIOD: i64 = 7 * DAY;

#[derive(Clone, Copy, Default)]
pub struct Stored {
    pub glicko: Glicko2Rating,
    pub games: i64,
    pub rated_at: Option<i64>,
    /// The score of the player's standing on the ladder, which [`Self::save`] doesn't write.
    pub listed_at: Option<i64>,
}

impl Stored {
    pub async fn load(db: impl Executor<'_, Database = Any>, player: PlayerId) -> Result<Self> {
        let row = sqlx::query_as(
            "SELECT rating, deviation, volatility, games, rated_at, score FROM ratings
             LEFT JOIN standings ON standings.player = ratings.player AND board = $2
             WHERE ratings.player = $1",
        )
        .bind(player)
        .bind(LADDER)
        .fetch_optional(db)
        .await?;
        let Some((rating, deviation, volatility, games, rated_at, listed_at)) = row else {
            return Ok(Self::default());
        };
        let glicko = Glicko2Rating { rating, deviation, volatility };
        Ok(Self { glicko, games, rated_at, listed_at })
    }

    pub async fn save(self, tx: &mut Tx, player: PlayerId) -> Result<()> {
        sqlx::query(
            "INSERT INTO ratings (player, rating, deviation, volatility, games, rated_at)
             VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (player)
             DO UPDATE SET rating = $2, deviation = $3, volatility = $4, games = $5, rated_at = $6",
        )
        .bind(player)
        .bind(self.glicko.rating)
        .bind(self.glicko.deviation)
        .bind(self.glicko.volatility)
        .bind(self.games)
        .bind(self.rated_at)
        .execute(tx.connection())
        .await?;
        Ok(())
    }

    pub fn shown(self) -> Rating {
        Rating::new(self.glicko.rating.round() as u32, self.listed_at.is_none())
    }

    pub fn at(self, now: i64) -> Glicko2Rating {
        let idle_periods = self.rated_at.map_or(0, |then| (now - then) / IDLE_PERIOD);
        (0..idle_periods).fold(self.glicko, |rating, _| decay_deviation(&rating))
    }
}

pub async fn remove(tx: &mut Tx, player: PlayerId) -> Result<()> {
    tx.execute("DELETE FROM ratings WHERE player = $1", player).await
}
