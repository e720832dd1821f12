//! The whole game, measured beside its baselines. `cargo xtask bench` makes a table of the rows
//! that this prints, and `docs/performance.md` gives the method. It needs Linux.
//!
//! Arguments name the parts to run; with none, all do.

#[path = "../bare/app.rs"]
mod bare;
mod display;
mod engine;
mod frames;
mod games;
mod launch;
mod many;
mod program;
mod rendering;
mod rest;
mod row;
#[path = "../../tests/common/server.rs"]
mod server;

use bevy::prelude::*;

const PARTS: [(&str, fn()); 8] = [
    ("rest", rest::measure),
    ("launch", launch::measure),
    ("taps", frames::measure_taps),
    ("frames", frames::measure_turning),
    ("saving", frames::measure_saving),
    ("games", many::measure),
    ("backup", many::measure_backup),
    ("rendering", rendering::measure),
];

fn main() {
    // Cargo adds `--bench`.
    let names: Vec<_> = std::env::args().skip(1).filter(|name| name != "--bench").collect();
    if let Some((_, bare)) = launch::BARE_APPS.into_iter().find(|(flag, _)| names == [*flag]) {
        bare.app(Window { resolution: display::SCREEN.into(), ..default() }).run();
        return;
    }
    let known = PARTS.map(|(name, _)| name);
    if let Some(name) = names.iter().find(|name| !known.contains(&name.as_str())) {
        eprintln!("{name:?} is not a part: choose from {}", known.join(", "));
        std::process::exit(2);
    }
    for (name, measure) in PARTS {
        if names.is_empty() || names.iter().any(|chosen| chosen == name) {
            measure();
            let load = std::fs::read_to_string("/proc/loadavg").unwrap();
            eprintln!("Measured {name}, at a load of {}", load.split(' ').next().unwrap());
        }
    }
}
