//! One game between two computer players.

use std::time::Duration;

use tile_rules::{Colour, GameResult, Level, Move, Placing, Thinker, ToMove};

/// A level's move, or `None` on a full board.
///
/// With a `limit`, `hard` and the levels above it think until `elapsed` reaches it. The lower
/// levels keep their budgets as well, since those are what makes them lower.
pub fn think(
    placing: &Placing,
    level: Level,
    seed: u64,
    limit: Option<Duration>,
    elapsed: impl Fn() -> Duration,
) -> Option<Move> {
    placing.to_move()?;
    let mut thinker = Thinker::new(placing, level, seed);
    if limit.is_some() && level >= Level::Hard {
        thinker = thinker.without_budget();
    }
    while thinker.step().is_none() && limit.is_none_or(|limit| elapsed() < limit) {}
    thinker.best_so_far()
}

/// Plays on from `start`, asking `choose` for each move. The first player has black.
///
/// # Panics
/// If `choose` gives no move, or an illegal one.
pub fn play(
    start: &Placing,
    mut choose: impl FnMut(&Placing, Colour) -> Option<Move>,
) -> (GameResult, Placing) {
    let mut placing = start.clone();
    loop {
        if let Some(result) = GameResult::of(&placing) {
            return (result, placing);
        }
        let is_white = placing.to_move() == Some(ToMove::Only(Colour::White));
        let chosen = choose(&placing, if is_white { Colour::White } else { Colour::Black });
        let chosen = chosen.expect("an open game has a move");
        placing.play(chosen).expect("the computer plays only legal moves");
    }
}
