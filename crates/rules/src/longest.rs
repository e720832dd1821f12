//! The longest string that any arrangement gives a side, and the way to an arrangement.

use crate::{
    BestSearch, Board, ByColour, Colour, Line, Scoring, StoneString, Stones, Turn, is_linked,
    strings,
};

/// Under so large a base, a longer string outscores any number of shorter ones.
const LENGTH_FIRST: Scoring = Scoring::Power(u32::MAX);

/// The longest string that a side's stones can form, however the tiles are turned.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Longest {
    /// Its number of stones, or 0 if no two stones can be linked.
    pub length: usize,
    /// A matched board that has it.
    pub board: Board,
    /// Its stones in order; none if `length` is 0.
    pub string: StoneString,
}

/// Each side's longest possible string, found in one go. The board need not be full.
///
/// ```
/// use tile_rules::{Colour, longest, strings};
///
/// let stones = "bbww/bbwb/wwbw/wbwb".parse()?;
/// let found = longest(&stones);
/// assert_eq!((found.black.length, found.white.length), (5, 3));
/// assert!(strings(&found.black.board, &stones, Colour::Black).contains(&found.black.string));
/// # Ok::<(), tile_rules::NotationError>(())
/// ```
pub fn longest(stones: &Stones) -> ByColour<Longest> {
    let mut search = LongestSearch::new(stones);
    loop {
        if let Some(found) = search.step() {
            return found;
        }
    }
}

/// [`longest`] in slices, for a caller that has frames to draw.
#[derive(Clone, Debug)]
pub struct LongestSearch {
    stones: Stones,
    searches: ByColour<BestSearch>,
    found: ByColour<Option<Longest>>,
}

impl LongestSearch {
    /// Does no searching yet.
    pub fn new(stones: &Stones) -> Self {
        let searches = ByColour::from_fn(|colour| BestSearch::new(stones, colour, LENGTH_FIRST));
        Self { stones: stones.clone(), searches, found: ByColour::default() }
    }

    /// Works for up to about a millisecond for each side, and gives the result once there is one.
    pub fn step(&mut self) -> Option<ByColour<Longest>> {
        for colour in Colour::ALL {
            if self.found[colour].is_none() {
                let board = self.searches[colour].step()?.board;
                let string = (strings(&board, &self.stones, colour).into_iter())
                    .max_by_key(|string| string.squares.len())
                    .unwrap_or(StoneString { squares: Vec::new(), is_loop: false });
                self.found[colour] = Some(Longest { length: string.squares.len(), board, string });
            }
        }
        Some(ByColour { black: self.found.black.clone()?, white: self.found.white.clone()? })
    }
}

/// The turns, to be played in order on `board`, that give `colour` every link that it has on
/// `target`, and so at least its score there. Lines that carry no such link stay as they are. There
/// are no turns unless both boards are matched and have the size of the stones.
///
/// ```
/// use tile_rules::{Board, Colour, Scoring, best, score, turns_to};
///
/// let (stones, scoring) = ("bbww/bbwb/wwbw/wbwb".parse()?, Scoring::Power(10));
/// let mut board: Board = "3132/0201/2023/0201".parse()?;
/// let target = best(&stones, Colour::Black, scoring);
/// for turn in turns_to(&board, &target.board, &stones, Colour::Black) {
///     board.turn_line(turn);
/// }
/// assert_eq!(score(&board, &stones, Colour::Black, scoring), target.score);
/// # Ok::<(), tile_rules::NotationError>(())
/// ```
pub fn turns_to(board: &Board, target: &Board, stones: &Stones, colour: Colour) -> Vec<Turn> {
    if stones.check_board(board).and(stones.check_board(target)).is_err() {
        return Vec::new();
    }
    let carries_link = |line: Line| {
        line.squares(stones.size()).any(|square| {
            stones.get(square) == Some(colour)
                && is_linked(target, stones, square, line.leading_edge())
        })
    };
    let mut turned = board.clone();
    Line::all(stones.size())
        .filter(|&line| board.setting(line) != target.setting(line) && carries_link(line))
        .map(|line| {
            let turn = turned.turn_of(line);
            turned.turn_line(turn);
            turn
        })
        .collect()
}
