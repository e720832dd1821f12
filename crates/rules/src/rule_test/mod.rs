//! Trying rules out by self-play.

mod findings;

pub use findings::{Fairness, Findings, Finiteness, GameResult};

use crate::{Level, Placing, Rules, RulesError, Thinker};

/// Plays `medium` against itself, a slice of work at a time, to see what kind of game rules make.
///
/// ```
/// use tile_rules::{Finiteness, RuleTest, Rules};
///
/// let rules = Rules::from_ron("(size: (4, 4), move_stones: Never, trash: false)")?;
/// let mut test = RuleTest::new(rules, 10, 7)?;
/// let findings = loop {
///     if let Some(findings) = test.step() {
///         break findings;
///     }
///     // Draw `test.progress()`.
/// };
/// assert_eq!(findings.first_wins + findings.second_wins + findings.draws, 10);
/// assert_eq!(findings.finiteness, Finiteness::AlwaysEnds);
/// # Ok::<(), tile_rules::RulesError>(())
/// ```
#[derive(Clone, Debug)]
pub struct RuleTest {
    games: u32,
    seed: u64,
    results: Vec<GameResult>,
    placing: Placing,
    thinker: Option<Thinker>,
}

impl RuleTest {
    /// Enough games to notice that one side wins 60% of them.
    pub const USUAL_GAMES: u32 = 100;

    /// A test of so many games, if the rules are valid. A seed always gives the same findings.
    pub fn new(rules: Rules, games: u32, seed: u64) -> Result<Self, RulesError> {
        Ok(Self { games, seed, results: Vec::new(), placing: Placing::new(rules)?, thinker: None })
    }

    /// The seed of one game in a series, for a caller that plays the same games in its own way.
    /// Series with nearby seeds share no game.
    pub fn game_seed(series: u64, game: u32) -> u64 {
        series.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(game.into())
    }

    /// The share of the games that are played, from 0 to 1.
    pub fn progress(&self) -> f32 {
        if self.games == 0 { 1.0 } else { self.results.len() as f32 / self.games as f32 }
    }

    /// Works for about a millisecond, and gives the findings once every game is played.
    pub fn step(&mut self) -> Option<Findings> {
        let played = self.results.len() as u32;
        if played == self.games {
            return Some(Findings::new(self.placing.rules(), self.results.iter().copied()));
        }
        if let Some(result) = GameResult::of(&self.placing) {
            self.results.push(result);
            self.placing = self.placing.restarted();
            return None;
        }
        let seed = Self::game_seed(self.seed, played);
        let start = || Thinker::new(&self.placing, Level::Medium, seed);
        let chosen = self.thinker.get_or_insert_with(start).step()?;
        self.placing.play(chosen).expect("the computer plays only legal moves");
        self.thinker = None;
        None
    }
}
