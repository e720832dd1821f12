//! The shortest way through a puzzle. A quarter turn changes one tile's vote on one line, so each
//! line can be counted on its own.

use crate::line::Line;
use crate::{Board, Square, Turn};

/// The fewest quarter turns from `board` to any matched board.
pub(crate) fn turns_to_match(board: &Board) -> u32 {
    Line::all(board.size()).map(|line| minority(board, line, true).count() as u32).sum()
}

/// The first line that is not matched, and its tiles that the rest outvote. A tied line goes the
/// solution's way.
pub(crate) fn outvoted(board: &Board, solution: &Board) -> Option<(Line, Vec<Square>)> {
    Line::all(board.size()).find_map(|line| {
        let squares: Vec<_> = minority(board, line, solution.setting(line)).collect();
        (!squares.is_empty()).then_some((line, squares))
    })
}

/// For each line in which two matched boards differ, a turn that puts it right.
pub(crate) fn turns_to_align(board: &Board, solution: &Board) -> impl Iterator<Item = Turn> {
    let size = board.size();
    Line::all(size)
        .filter(|&line| board.setting(line) != solution.setting(line))
        .filter_map(move |line| Some(board.turn_flipping(line, line.squares(size).next()?)))
}

/// The tiles that are outvoted on `line`, where the setting `favoured` wins a tie.
fn minority(board: &Board, line: Line, favoured: bool) -> impl Iterator<Item = Square> {
    let squares = line.squares(board.size());
    let against = squares.clone().filter(|&square| board.vote(line, square) != favoured).count();
    let winner = if 2 * against > squares.clone().count() { !favoured } else { favoured };
    squares.filter(move |&square| board.vote(line, square) != winner)
}
