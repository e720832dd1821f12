//! The server under load on loopback, beside a bare echo on the same stack.
//!
//! `cargo bench -p tile-server --bench load -- [postgres] [MATCHES…] [abuse] [scores] [ranks]`
//! runs the parts that are named, or else all. It reads `/proc`, so it needs Linux.

mod abuse;
#[path = "../../tests/server/support/database.rs"]
mod database;
mod echo;
#[path = "../../tests/server/support/games.rs"]
mod games;
mod http;
#[path = "../../tests/server/support/process.rs"]
mod process;
mod ranks;
mod relay;
mod scores;

use std::{env, fs, process::Command, time::Duration};

use database::Database;
use process::Process;

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let has = |word| arguments.iter().any(|argument| argument == word);
    rlimit::increase_nofile_limit(65_536).unwrap();
    if has("echo") {
        return echo::serve();
    }
    let database = if has("postgres") { Database::postgres } else { Database::sqlite };
    let mut sizes: Vec<usize> = arguments.iter().filter_map(|word| word.parse().ok()).collect();
    let all = sizes.is_empty() && !["abuse", "scores", "ranks"].into_iter().any(has);
    if all {
        sizes = vec![2_000, 5_000];
    }
    println!("load average before: {}", load_average());
    for matches in sizes {
        relay::measure(&database(), matches);
    }
    if all || has("abuse") {
        abuse::measure(database);
    }
    if all || has("scores") {
        scores::measure(&database());
    }
    if all || has("ranks") {
        ranks::measure([database(), database()]);
    }
}

/// Over the last minute.
fn load_average() -> String {
    fs::read_to_string("/proc/loadavg").unwrap().split(' ').next().unwrap().to_owned()
}

/// Every player is registered from one address.
fn start_server(database: &Database) -> Process {
    Process::start(Process::command(&database.url).args(["--scale-limits", "1000"]))
}

fn start_echo() -> Process {
    Process::start(Command::new(env::current_exe().unwrap()).arg("echo"))
}

fn percentile_millis(times: &mut [Duration], percent: usize) -> f64 {
    times.sort();
    times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e3
}

fn peak_megabytes(process: &Process) -> u64 {
    let status = fs::read_to_string(format!("/proc/{}/status", process.child.id())).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    line.trim_end_matches("kB").trim().parse::<u64>().unwrap() * 1024 / 1_000_000
}

/// User and system time, which Linux counts in hundredths of a second.
fn processor_seconds(process: &Process) -> f64 {
    let stat = fs::read_to_string(format!("/proc/{}/stat", process.child.id())).unwrap();
    let fields = stat.rsplit(')').next().unwrap().split_whitespace();
    fields.skip(11).take(2).map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
}
