//! Works out a posted game's score by playing it again.

use tile_protocol::{MAX_TURNS, PlayedGame, Reason};
use tile_rules::{Deal, Puzzle, Size};

use crate::error::{Result, refuse};

/// Nobody averages less than this a move.
const MIN_MILLIS_PER_TURN: u64 = 100;

/// A game that averages less than this a move is accepted, but put on no board.
const MIN_LISTED_MILLIS_PER_TURN: u64 = 200;

pub fn is_too_fast_to_list(game: &PlayedGame) -> bool {
    let millis = game.turns.last().map_or(0, |&(_, at)| at);
    millis < MIN_LISTED_MILLIS_PER_TURN * game.turns.len() as u64
}

pub fn score(game: &PlayedGame) -> Result<u32> {
    let illegal = |why: String| refuse(Reason::Illegal, why);
    let turns = game.turns.len();
    if turns > MAX_TURNS {
        let why = format!("The game has {turns} turns, and the limit is {MAX_TURNS}.");
        return Err(refuse(Reason::TooLarge, why));
    }
    let mut puzzle = Puzzle::new(Deal::from_seed(Size::STANDARD, game.seed))
        .map_err(|why| illegal(format!("The seed can't be dealt: {why}.")))?;
    let mut millis = 0;
    for (&(turn, at), number) in game.turns.iter().zip(1..) {
        if at < millis {
            let why = format!("Time runs backwards at turn {number}, from {millis} to {at} ms.");
            return Err(illegal(why));
        }
        millis = at;
        puzzle.turn(turn).map_err(|why| illegal(format!("Turn {number} is illegal: {why}.")))?;
    }
    let unfinished = || illegal(format!("The puzzle is not solved after its {turns} turns."));
    let score = puzzle.score(millis).ok_or_else(unfinished)?;
    if millis < MIN_MILLIS_PER_TURN * turns as u64 {
        return Err(illegal(format!(
            "The game is too fast: {turns} turns in {millis} ms is under {MIN_MILLIS_PER_TURN} ms each."
        )));
    }
    Ok(score)
}
