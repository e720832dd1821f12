use serde::{Deserialize, Serialize};
use tile_rules::{Design, Turn};

/// A finished puzzle of the standard size. It holds no score: the server works that out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayedGame {
    pub design: Design,
    #[serde(with = "decimal")]
    pub seed: u64,
    /// Every turn, undos included, with the playing time in milliseconds at which it was made.
    pub turns: Vec<(Turn, u64)>,
}

/// The answer to a posted game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ranked {
    pub score: u32,
    /// The player's all-time rank in the design, just after the game was first posted.
    pub rank: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Period {
    #[default]
    AllTime,
    /// Since Monday, 00:00 UTC.
    Week,
    /// The daily deal of the date that the request names, or else of today by UTC.
    Daily,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standings {
    /// Best first, one per player.
    pub entries: Vec<Entry>,
    /// There if the request had a token, and that player is on this board.
    pub own: Option<OwnRank>,
    /// How many are on the board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub players: Option<u32>,
}

impl Standings {
    /// The player is among the best so many in a hundred, from 1 to 100.
    ///
    /// ```
    /// # use tile_protocol::Standings;
    /// let standings: Standings = serde_json::from_str(r#"{"entries": [], "players": 200, "own":
    ///     {"above": [], "entry": {"rank": 7, "name": "Amber Otter 412", "score": 5714}, "below": []}
    /// }"#)?;
    /// assert_eq!(standings.top_percent(), Some(4));
    /// # Ok::<(), serde_json::Error>(())
    /// ```
    pub fn top_percent(&self) -> Option<u32> {
        let rank = u64::from(self.own.as_ref()?.entry.rank);
        let players = u64::from(self.players.filter(|&players| players > 0)?);
        Some((rank * 100).div_ceil(players).clamp(1, 100) as u32)
    }
}

/// Equal scores share a rank, and the earlier is listed first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub rank: u32,
    pub name: String,
    pub score: u32,
}

/// A player's entry between its neighbours, which are listed best first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnRank {
    pub above: Vec<Entry>,
    pub entry: Entry,
    pub below: Vec<Entry>,
}

/// JavaScript's numbers can't hold 64 bits.
mod decimal {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(seed: &u64, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(seed)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.trim().parse().map_err(|_| {
            D::Error::custom(format!("the seed {text:?} is not a number from 0 to {}", u64::MAX))
        })
    }
}
