//! One game between two computer players.

use std::time::Duration;

use tile_rules::{ByColour, Colour, Level, Move, Outcome, Placing, Thinker, ToMove, best, strings};

/// A game that is still open after this many turns for each tile is given up.
const MAX_TURNS_PER_TILE: usize = 10;

/// A game that filled the board. The first player has black.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finished {
    /// `None` for a draw.
    pub winner: Option<Colour>,
    /// How long it lasted.
    pub turns: usize,
    /// The longest string on each side's best arrangement.
    pub longest: ByColour<usize>,
}

/// A level's move, or `None` on a full board.
///
/// With a `limit`, `hard` thinks until `elapsed` reaches it. The lower levels keep their budgets
/// as well, since their budgets are all that makes them lower.
pub fn think(
    placing: &Placing,
    level: Level,
    seed: u64,
    limit: Option<Duration>,
    elapsed: impl Fn() -> Duration,
) -> Option<Move> {
    placing.to_move()?;
    let mut thinker = Thinker::new(placing, level, seed);
    if limit.is_some() && level == Level::Hard {
        thinker = thinker.without_budget();
    }
    while thinker.step().is_none() && limit.is_none_or(|limit| elapsed() < limit) {}
    thinker.best_so_far()
}

/// Plays on from `start`, asking `choose` for each move, and scores each side on its best
/// arrangement. `None` if the game is given up.
///
/// # Panics
/// If `choose` gives an illegal move.
pub fn play(
    start: &Placing,
    mut choose: impl FnMut(&Placing, Colour) -> Option<Move>,
) -> Option<Finished> {
    let mut placing = start.clone();
    let max_turns = MAX_TURNS_PER_TILE * placing.rules().size.tiles();
    while let Some(to_move) = placing.to_move() {
        if placing.turns() >= max_turns {
            return None;
        }
        let colour =
            if to_move == ToMove::Only(Colour::White) { Colour::White } else { Colour::Black };
        placing.play(choose(&placing, colour)?).expect("the computer plays only legal moves");
    }
    let (stones, scoring) = (placing.stones(), placing.rules().scoring);
    let boards = ByColour::from_fn(|colour| best(stones, colour, scoring).board);
    let longest = ByColour::from_fn(|colour| {
        let strings = strings(&boards[colour], stones, colour);
        strings.iter().map(|string| string.squares.len()).max().unwrap_or(0)
    });
    let winner = Outcome::new(boards, stones, scoring).winner;
    Some(Finished { winner, turns: placing.turns(), longest })
}

/// The seed of one game in a series. Series with nearby seeds share no game.
pub fn game_seed(series: u64, game: u32) -> u64 {
    series.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(game.into())
}
