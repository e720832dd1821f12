//! The first release's `hard`, asked through that release's own `tile-lab`.

use std::process::Command;
use std::time::Duration;

use tile_rules::{Move, Placing};

/// The variable that holds the path of that program.
pub const VARIABLE: &str = "RELEASED_TILE_LAB";

pub fn is_available() -> bool {
    cfg!(target_os = "linux") && std::env::var_os(VARIABLE).is_some()
}

/// Its move in a game of `tournament`, with its own budget of work.
pub fn choose(placing: &Placing, seed: u64) -> Option<Move> {
    let output = Command::new(std::env::var_os(VARIABLE)?)
        .args("suggest --json --rules tournament --level hard --seed".split(' '))
        .arg(seed.to_string())
        .args(placing.moves().iter().map(Move::to_string))
        .output()
        .expect("the released tile-lab starts");
    let answer: serde_json::Value = serde_json::from_slice(&output.stdout).ok()?;
    answer["move"].as_str()?.parse().ok()
}

/// The CPU time of all its runs so far, less the system's time for starting them.
pub fn cpu_time() -> Duration {
    const CHILDREN_USER_TICKS: usize = 13;
    let status = std::fs::read_to_string("/proc/self/stat").unwrap_or_default();
    let fields = status.rsplit_once(") ").map_or("", |(_, fields)| fields);
    let ticks = fields.split(' ').nth(CHILDREN_USER_TICKS).and_then(|ticks| ticks.parse().ok());
    Duration::from_millis(10) * ticks.unwrap_or(0)
}
