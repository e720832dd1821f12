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
pub struct Leaderboard {
    /// Best first, one per player.
    pub entries: Vec<Entry>,
    /// There if the request had a token, and that player is on this board.
    pub own: Option<OwnRank>,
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
