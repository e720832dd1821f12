//! Boards as text, for people.

use tile_rules::{Board, Colour, Edge, Size, Square, Stones, is_linked};

/// Each rotation's dark corner, in the order of the digits.
const CORNERS: [char; 4] = ['◤', '◥', '◢', '◣'];

/// Tiles, with `*` after those in `marked`.
pub fn board(board: &Board, marked: &[Square]) -> String {
    let mark = |square| if marked.contains(&square) { '*' } else { ' ' };
    let tile = |square: Square| CORNERS[usize::from(board[square].digit())];
    grid(board.size(), |square| format!(" {}{}", tile(square), mark(square)), |_| None)
}

/// Stones, with `*` on the tiles in `masked`.
pub fn stones(stones: &Stones, masked: &[Square]) -> String {
    let symbol = |square| if masked.contains(&square) { '*' } else { stone(stones, square) };
    grid(stones.size(), |square| format!(" {} ", symbol(square)), |_| None)
}

/// Stones, with the links that `board` makes among those of `colours`.
pub fn links(board: &Board, stones: &Stones, colours: &[Colour]) -> String {
    let link = |square, edge, symbol| {
        let is_shown = stones.get(square).is_some_and(|colour| colours.contains(&colour));
        if is_shown && is_linked(board, stones, square, edge) { symbol } else { ' ' }
    };
    let cell = |square| {
        let [left, right] = [Edge::Left, Edge::Right].map(|edge| link(square, edge, '─'));
        format!("{left}{}{right}", stone(stones, square))
    };
    grid(stones.size(), cell, |square| Some(link(square, Edge::Bottom, '│')))
}

fn stone(stones: &Stones, square: Square) -> char {
    match stones.get(square) {
        Some(Colour::Black) => 'b',
        Some(Colour::White) => 'w',
        None if stones.is_blocked(square) => '#',
        None => '.',
    }
}

/// Numbered rows and columns of cells three characters wide, with what hangs `below` each.
fn grid(
    size: Size,
    cell: impl Fn(Square) -> String,
    below: impl Fn(Square) -> Option<char>,
) -> String {
    let numbers: String = (1..=size.columns()).map(|column| format!("{column:2} ")).collect();
    let mut lines = vec![format!("   {numbers}")];
    for row in 0..size.rows() {
        let squares = (0..size.columns()).map(|column| Square::new(column, row));
        lines.push(format!("{:2} {}", row + 1, squares.clone().map(&cell).collect::<String>()));
        let hanging: Option<String> = squares.map(|at| Some(format!(" {} ", below(at)?))).collect();
        lines.extend(hanging.map(|hanging| format!("   {hanging}")));
    }
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}
