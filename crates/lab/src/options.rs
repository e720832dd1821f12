//! Options that several commands share.

use std::fs::File;
use std::io::Read;
use std::time::{Duration, Instant};

use clap::{Args, value_parser};
use tile_rules::{Level, Move, Placing, Rules};

use crate::{Failure, games};

#[derive(Args)]
pub struct RulesOption {
    /// A preset (classic, match, duel, tournament, quick), or the path of a rule file
    #[arg(long, default_value = "classic", value_parser = read_rules)]
    pub rules: Rules,
}

fn read_rules(name: &str) -> Result<Rules, String> {
    if let Some(preset) = Rules::preset(name) {
        return Ok(preset);
    }
    let mut bytes = Vec::new();
    // One byte past the limit is enough to refuse a file, however long it is.
    File::open(name)
        .and_then(|file| file.take(Rules::MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| {
            let presets = Rules::preset_names().collect::<Vec<_>>().join(", ");
            format!("it is neither a preset ({presets}) nor a file that can be read: {error}")
        })?;
    Rules::from_bytes(&bytes).map_err(|error| error.to_string())
}

/// A game so far.
#[derive(Args)]
pub struct Position {
    #[command(flatten)]
    rules: RulesOption,
    /// b2,1 or w2,1 places a stone, 2,1:4,4 moves one, 2,1:trash trashes it
    #[arg(value_name = "MOVE")]
    moves: Vec<Move>,
}

impl Position {
    pub fn replay(self) -> Result<Placing, Failure> {
        let mut placing = Placing::new(self.rules.rules)?;
        for (played, number) in self.moves.into_iter().zip(1..) {
            placing.play(played).map_err(|why| Failure::Move { number, refused: played, why })?;
        }
        Ok(placing)
    }
}

#[derive(Args)]
pub struct Thinking {
    /// Give hard, 7 and 8 this long for each move, in place of a budget of work; the other levels
    /// stop then at the latest
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(u32).range(..=60_000))]
    think_ms: Option<u32>,
    /// The same seed gives the same moves, unless --think-ms is set
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    pub seed: u64,
}

impl Thinking {
    pub fn choose(&self, placing: &Placing, level: Level, seed: u64) -> Option<Move> {
        let limit = self.think_ms.map(|millis| Duration::from_millis(millis.into()));
        let start = Instant::now();
        games::think(placing, level, seed, limit, || start.elapsed())
    }
}
