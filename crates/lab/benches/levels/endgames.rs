//! Whether the eighth opponent plays the last tiles perfectly.

use std::time::Duration;

use rayon::prelude::*;
use tile_rules::{Level, Placing, RuleTest};

use crate::games;
use crate::last_tiles::{LastTiles, choice};

const TILES: usize = 14;

/// `medium` plays both sides until the last tiles, and then the eighth does.
pub fn print(start: &Placing, count: u32, series: u64) {
    let games = (0..count).into_par_iter().map(|it| judge(start, RuleTest::game_seed(series, it)));
    let moves: Vec<_> = games.flatten().collect();
    let critical = moves.iter().filter(|it| it.could_err).count();
    let wrong = moves.iter().filter(|it| it.is_wrong).count();
    println!(
        "The last {TILES} tiles of {count} games, against minimax: 8 played {wrong} wrong moves in \
         {}, of which {critical} could be played wrongly",
        moves.len()
    );
}

struct Verdict {
    could_err: bool,
    is_wrong: bool,
}

fn judge(start: &Placing, seed: u64) -> Vec<Verdict> {
    let (mut minimax, mut verdicts) = (None, Vec::new());
    games::play(start, |placing, mover| {
        let think = |level| games::think(placing, level, seed, None, Duration::default);
        if placing.stones().to_string().matches('.').count() > TILES {
            return think(Level::Medium);
        }
        let (minimax, chosen) =
            (minimax.get_or_insert_with(|| LastTiles::new(placing)), think(Level::Eighth)?);
        let moves = placing.legal_moves().into_iter();
        let results: Vec<_> = moves.map(|it| minimax.result_after(placing, it)).collect();
        let possible = choice(mover, results.iter().copied());
        verdicts.push(Verdict {
            could_err: results.iter().any(|&it| it != possible),
            is_wrong: minimax.result_after(placing, chosen) != possible,
        });
        Some(chosen)
    });
    verdicts
}
