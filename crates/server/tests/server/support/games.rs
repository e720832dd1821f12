use tile_protocol::PlayedGame;
use tile_rules::{Deal, Design, Puzzle, Size};

/// The seed's puzzle, solved in par at an even pace. That scores `20,000,000 / (2,000 + pace)`.
pub fn solved_game(seed: u64, millis_per_turn: u64) -> PlayedGame {
    let mut puzzle = Puzzle::new(Deal::from_seed(Size::STANDARD, seed)).unwrap();
    let mut turns = Vec::new();
    while let Some(turn) = puzzle.hint() {
        puzzle.turn(turn).unwrap();
        turns.push((turn, u64::from(puzzle.moves()) * millis_per_turn));
    }
    PlayedGame { design: Design::Basic, seed, turns }
}
