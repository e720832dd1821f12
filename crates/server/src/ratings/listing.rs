//! What it takes to be put on the ladder. Whoever is on it stays, even if that is raised.

use sqlx::{Any, Executor};
use tile_protocol::Ladder;

use crate::{error::Result, players::PlayerId};

const GAMES: u32 = 5;
const DAYS: u32 = 2;
const OPPONENTS: u32 = 2;

/// What a player still lacks. Only games of [`Ladder::MIN_MOVES`] count for any of it.
#[derive(Clone, Copy)]
pub struct Needs {
    games: u32,
    pub days: u32,
    pub opponents: u32,
}

impl Needs {
    pub async fn of(
        db: impl Executor<'_, Database = Any>,
        player: PlayerId,
        scale: u32,
    ) -> Result<Self> {
        let (games, days, opponents) = sqlx::query_as(
            "SELECT COUNT(*), COUNT(DISTINCT day), COUNT(DISTINCT first_meeting) FROM rated_games
             WHERE player = $1 AND moves >= $2",
        )
        .bind(player)
        .bind(Ladder::MIN_MOVES as i64)
        .fetch_one(db)
        .await?;
        let lack = |needed: u32, has: i64| needed.saturating_mul(scale).saturating_sub(has as u32);
        Ok(Self {
            games: lack(GAMES, games),
            days: lack(DAYS, days),
            opponents: lack(OPPONENTS, opponents),
        })
    }

    pub fn are_met(self) -> bool {
        [self.games, self.days, self.opponents] == [0; 3]
    }

    /// At least one, even if the needs have been lowered: a player is listed when a game ends.
    pub fn fewest_games(self) -> u32 {
        self.games.max(self.days).max(self.opponents).max(1)
    }
}
