//! Clue puzzles from outside the solver: by whole boards, and by the rules' own words.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tile_rules::clues::ClueDeal;
use tile_rules::{Board, Line};

pub fn turned(board: &Board, line: Line) -> Board {
    let mut board = board.clone();
    board.turn_line(board.turn_of(line));
    board
}

/// How many of `games` are won so: from a random start, turn any line that makes more clues hold,
/// until none does.
pub fn greedy_wins(deal: &ClueDeal, games: usize, seed: u64) -> usize {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let pinned = deal.clues.pinned();
    let free: Vec<_> = Line::all(deal.clues.size()).filter(|it| !pinned.contains(it)).collect();
    let broken = |board: &Board| deal.clues.broken(board).len();
    let mut wins = || {
        let scrambled = free.iter().filter(|_| random.next_u32() % 2 == 1);
        let mut board = scrambled.fold(deal.solution.clone(), |board, &line| turned(&board, line));
        loop {
            let now = broken(&board);
            let mut better: Vec<_> = free.iter().map(|&line| turned(&board, line)).collect();
            better.retain(|next| broken(next) < now);
            if better.is_empty() {
                return now == 0;
            }
            board = better.swap_remove(random.next_u32() as usize % better.len());
        }
    };
    (0..games).filter(|_| wins()).count()
}
