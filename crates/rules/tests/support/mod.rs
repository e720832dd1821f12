//! Positions and a reference search, shared by the tests and the benchmark.

pub mod exhaustive;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tile_rules::{Edge, Size, Square, Stones};

/// Black where `is_black` says so, and white elsewhere.
pub fn pattern(size: Size, mut is_black: impl FnMut(Square) -> bool) -> Stones {
    let mut text = String::new();
    for square in size.squares() {
        text.push(if is_black(square) { 'b' } else { 'w' });
        if square.column + 1 == size.columns() {
            text.push('/');
        }
    }
    text.parse().expect("a size that fits stones")
}

/// `black` black stones anywhere, and white on the other tiles.
pub fn scattered(size: Size, black: usize, seed: u64) -> Stones {
    clumped(size, black, black, seed)
}

/// `black` black stones grown from `clumps` starting tiles, and white on the other tiles.
pub fn clumped(size: Size, black: usize, clumps: usize, seed: u64) -> Stones {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let squares: Vec<Square> = size.squares().collect();
    let mut taken = Vec::new();
    while taken.len() < black {
        let square = squares[random.next_u32() as usize % squares.len()];
        let touches = Edge::ALL.iter().any(|&edge| taken.contains(&size.neighbour(square, edge)));
        if !taken.contains(&square) && (touches || taken.len() < clumps) {
            taken.push(square);
        }
    }
    pattern(size, |square| taken.contains(&square))
}
