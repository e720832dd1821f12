use serde::{Deserialize, Serialize};

use crate::Standings;

/// A Glicko-2 rating, rounded. Everyone starts at 1,500.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rating {
    pub value: u32,
    /// Whether its player is not on the ladder yet.
    pub provisional: bool,
}

impl Rating {
    pub fn new(value: u32, provisional: bool) -> Self {
        Self { value, provisional }
    }
}

/// The ratings of a paired match, as one player sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MatchRatings {
    /// When the two were paired, or once the match has been rated, just before that.
    pub own: Rating,
    pub opponent: Rating,
    /// The player's rating just after the match was rated.
    pub after: Option<Rating>,
}

impl MatchRatings {
    pub fn new(own: Rating, opponent: Rating, after: Option<Rating>) -> Self {
        Self { own, opponent, after }
    }
}

/// The players whose ratings are no longer provisional. An entry's `score` is the rating.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ladder {
    #[serde(flatten)]
    pub standings: Standings,
    /// There if the request had a token, even while the player is not on the ladder.
    pub rating: Option<Rating>,
    /// The fewest rated games of [`Self::MIN_MOVES`] that can put that player on the ladder. It is 0
    /// only if they are on it.
    pub games_needed: u32,
    /// On how many more dates, in UTC, those games must end.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub days_needed: u32,
    /// How many of them must be against a new opponent.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub opponents_needed: u32,
}

impl Ladder {
    /// A game with fewer moves, both players' together, is rated but is no step to the ladder.
    pub const MIN_MOVES: usize = 20;
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}
