use serde::{Deserialize, Serialize};

/// How much time the players of a match have. The server sets the amounts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Pace {
    /// Minutes for all of a player's moves, and a few seconds more for each turn.
    Live,
    /// Days for each turn.
    Slow,
    /// A pace that a later release has added. It can't be asked for.
    #[serde(other)]
    Other,
}

/// Both clocks as one player sees them, at the moment when the server spoke.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Clocks {
    pub pace: Pace,
    pub own: TimeLeft,
    pub opponent: TimeLeft,
}

/// One player's clock. Both run while the players arrange.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TimeLeft {
    pub millis: u64,
    pub running: bool,
}

/// Why a match's clocks stand still.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Hold {
    /// A player has yet to open the match. If it was paired, it is cancelled after `millis`.
    Opening { millis: Option<u64> },
    /// The server was out of service, and gives everyone `millis` more to come back.
    Outage { millis: u64 },
    /// A reason that a later release has added.
    #[serde(other)]
    Other,
}

/// Who didn't open a paired match in time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NoShow {
    You,
    Opponent,
    Both,
}

impl TimeLeft {
    pub fn new(millis: u64, running: bool) -> Self {
        Self { millis, running }
    }
}

impl Clocks {
    pub fn new(pace: Pace, own: TimeLeft, opponent: TimeLeft) -> Self {
        Self { pace, own, opponent }
    }

    /// The clocks so much later, if nobody has moved.
    ///
    /// ```
    /// # use tile_protocol::{Clocks, Pace, TimeLeft};
    /// let told = Clocks::new(Pace::Live, TimeLeft::new(900, true), TimeLeft::new(900, false));
    /// let now = told.after(1_000);
    /// assert_eq!((now.own.millis, now.opponent.millis), (0, 900));
    /// ```
    #[must_use]
    pub fn after(mut self, millis: u64) -> Self {
        for clock in [&mut self.own, &mut self.opponent].into_iter().filter(|clock| clock.running) {
            clock.millis = clock.millis.saturating_sub(millis);
        }
        self
    }
}
