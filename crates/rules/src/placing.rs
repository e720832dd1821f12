//! The first stage of the stone game: players take turns until no tile is empty.

use std::fmt;

use crate::tile_set::TileSet;
use crate::{
    ByColour, Colour, Move, MoveStones, Rules, RulesError, Size, Square, Stones, Taken, capture,
    mask,
};

/// Whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ToMove {
    /// The first player takes either colour.
    Either,
    /// From then on, turns alternate.
    Only(Colour),
}

impl ToMove {
    /// Whether `colour` may play.
    fn allows(self, colour: Colour) -> bool {
        self != Self::Only(colour.other())
    }
}

impl fmt::Display for ToMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Either => f.pad("either"),
            Self::Only(colour) => colour.fmt(f),
        }
    }
}

/// Why a move is refused, in words that fit a status line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// Placing is over.
    #[error("the board is full")]
    Full,
    /// The board has no such square.
    #[error("{0} is off the {1} board")]
    OffBoard(Square, Size),
    /// The stone has the wrong colour; this is the right one.
    #[error("it is {0}'s turn")]
    OutOfTurn(Colour),
    /// The target has a stone.
    #[error("{0} already has a stone")]
    Occupied(Square),
    /// The target takes no stone.
    #[error("{0} is blocked")]
    Blocked(Square),
    /// The target is under a mask.
    #[error("{0} is masked this turn")]
    Masked(Square),
    /// There is nothing to pick up.
    #[error("{0} has no stone")]
    NoStone(Square),
    /// The rules say `move_stones: Never`.
    #[error("stones can't be moved in this game")]
    NoMoving,
    /// The rules say `move_stones: Own`.
    #[error("the stone on {0} is not yours")]
    NotOwn(Square),
    /// The rules say `trash: false`.
    #[error("this game has no trash")]
    NoTrash,
}

/// The stones, the masks and whose turn it is. How the tiles are turned plays no part.
///
/// ```
/// use tile_rules::{IllegalMove, Placing, Rules};
///
/// let mut placing = Placing::new(Rules::default())?;
/// placing.play("b1,1".parse()?)?;
/// // The mask round a new stone wraps round the board, to the far corner.
/// assert_eq!(placing.play("w8,10".parse()?), Err(IllegalMove::Masked("8,10".parse()?)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing {
    rules: Rules,
    stones: Stones,
    /// Who moves first, if that is not left to the players.
    opener: Option<Colour>,
    moves: Vec<Move>,
    /// Where a stone landed on each turn. A move that takes no turn has no entry.
    landings: Vec<Option<Square>>,
    /// The stones in the trash, so that they can be taken back.
    trashed: Vec<Colour>,
    /// For each move that captured: its place in `moves`, the captor, and the squares.
    captures: Vec<(usize, Colour, TileSet)>,
    empty: TileSet,
    free: TileSet,
}

impl Placing {
    /// An empty board, if the rules are valid.
    pub fn new(rules: Rules) -> Result<Self, RulesError> {
        rules.validate().map(|()| Self::start(rules))
    }

    /// An empty board under the same rules.
    pub(crate) fn restarted(&self) -> Self {
        Self::start(self.rules.clone())
    }

    fn start(rules: Rules) -> Self {
        let stones = Stones::none(rules.size, rules.blocked_tiles());
        Self::from_position(rules, stones, None)
    }

    /// Play from stones that no move put there, and that so mask nothing.
    pub(crate) fn from_position(rules: Rules, stones: Stones, opener: Option<Colour>) -> Self {
        let empty = stones.empty();
        let (moves, landings, trashed, captures) = Default::default();
        Self { rules, stones, opener, moves, landings, trashed, captures, empty, free: empty }
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Where the stones stand.
    pub fn stones(&self) -> &Stones {
        &self.stones
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The number of turns so far: the moves, less those that take no turn.
    pub fn turns(&self) -> usize {
        self.landings.len()
    }

    /// How many stones each colour has captured. They don't score.
    pub fn prisoners(&self) -> ByColour<usize> {
        let mut prisoners = ByColour::default();
        self.captures.iter().for_each(|&(_, by, squares)| prisoners[by] += squares.len());
        prisoners
    }

    /// What the last of [`Self::moves`] captured, if anything.
    pub fn last_capture(&self) -> Option<Taken> {
        let &(number, by, squares) = self.captures.last()?;
        let taken =
            || Taken { by, squares: squares.squares().collect(), fate: self.rules.captured };
        (number + 1 == self.moves.len()).then(taken)
    }

    /// Whose turn it is; nobody's once the board is full.
    pub fn to_move(&self) -> Option<ToMove> {
        (!self.is_full()).then(|| match self.first_colour() {
            None => ToMove::Either,
            Some(first) if self.turns().is_multiple_of(2) => ToMove::Only(first),
            Some(first) => ToMove::Only(first.other()),
        })
    }

    /// Whether the tile is empty, but may not take a stone this turn.
    pub fn is_masked(&self, square: Square) -> bool {
        self.empty.contains(square) && !self.free.contains(square)
    }

    /// The masked tiles, row by row.
    pub fn masked(&self) -> Vec<Square> {
        self.empty.without(self.free).squares().collect()
    }

    /// Whether the tile may take a stone this turn.
    pub fn is_free(&self, square: Square) -> bool {
        self.free.contains(square)
    }

    /// Whether no tile is empty, so that placing is over.
    pub fn is_full(&self) -> bool {
        self.empty.is_empty()
    }

    /// Whether the player to move may move or trash the stone on this square.
    pub fn can_lift(&self, square: Square) -> bool {
        self.check(Move::Trash(square)).is_ok()
            || self.to_move().is_some_and(|to_move| self.check_shiftable(square, to_move).is_ok())
    }

    /// Every legal move: placements, then moves of a stone, then trashings.
    pub fn legal_moves(&self) -> Vec<Move> {
        let free = || self.free.squares();
        let liftable = || self.rules.size.squares().filter(|&square| self.can_lift(square));
        (Colour::ALL.into_iter().flat_map(|colour| free().map(move |to| Move::Place(colour, to))))
            .chain(liftable().flat_map(|from| free().map(move |to| Move::Shift { from, to })))
            .chain(liftable().map(Move::Trash))
            .filter(|&candidate| self.check(candidate).is_ok())
            .collect()
    }

    /// Whether [`Self::play`] would take this move, and if not, why.
    pub fn check(&self, candidate: Move) -> Result<(), IllegalMove> {
        let to_move = self.to_move().ok_or(IllegalMove::Full)?;
        match candidate {
            Move::Place(colour, to) if to_move.allows(colour) => self.check_free(to),
            Move::Place(colour, _) => Err(IllegalMove::OutOfTurn(colour.other())),
            Move::Shift { from, to } => {
                self.check_shiftable(from, to_move).and_then(|()| self.check_free(to))
            }
            Move::Trash(square) if self.rules.trash => self.stone_on(square).map(drop),
            Move::Trash(_) => Err(IllegalMove::NoTrash),
        }
    }

    /// Plays a move, or changes nothing.
    pub fn play(&mut self, played: Move) -> Result<(), IllegalMove> {
        self.check(played)?;
        match played {
            Move::Place(colour, square) => self.land(colour, square),
            Move::Shift { from, to } => {
                let colour = self.stone_on(from)?;
                self.stones.replace(from, None);
                self.land(colour, to);
            }
            Move::Trash(square) => self.trashed.extend(self.stones.replace(square, None)),
        }
        if self.rules.takes_turn(played) {
            self.landings.push(played.landing());
        }
        self.moves.push(played);
        self.update_masks();
        Ok(())
    }

    /// Takes back the last move, and returns it.
    pub(crate) fn take_back(&mut self) -> Option<Move> {
        let last = self.moves.pop()?;
        if let Some((_, by, squares)) = self.captures.pop_if(|it| it.0 == self.moves.len()) {
            squares.squares().for_each(|square| _ = self.stones.replace(square, Some(by.other())));
        }
        match last {
            Move::Place(_, square) => _ = self.stones.replace(square, None),
            Move::Shift { from, to } => self.shift(to, from),
            Move::Trash(square) => _ = self.stones.replace(square, self.trashed.pop()),
        }
        if self.rules.takes_turn(last) {
            self.landings.pop();
        }
        self.update_masks();
        Some(last)
    }

    pub(crate) fn first_colour(&self) -> Option<Colour> {
        match self.moves.first() {
            Some(&Move::Place(colour, _)) => Some(colour),
            _ => self.opener,
        }
    }

    /// The player who makes `next`, a legal move.
    pub(crate) fn mover_of(&self, next: Move) -> Colour {
        match (self.to_move(), next) {
            (Some(ToMove::Only(colour)), _) | (_, Move::Place(colour, _)) => colour,
            _ => Colour::Black,
        }
    }

    pub(crate) fn free(&self) -> TileSet {
        self.free
    }

    pub(crate) fn landings(&self) -> &[Option<Square>] {
        &self.landings
    }

    /// How many stones a player has moved or trashed.
    pub(crate) fn lifts_by(&self, colour: Colour) -> usize {
        let (mut is_theirs, mut lifts) = (self.first_colour() == Some(colour), 0);
        for &played in &self.moves {
            lifts += usize::from(is_theirs && !matches!(played, Move::Place(..)));
            is_theirs ^= self.rules.takes_turn(played);
        }
        lifts
    }

    fn land(&mut self, colour: Colour, square: Square) {
        let taken = capture::land(&self.rules, &mut self.stones, colour, square);
        if !taken.is_empty() {
            self.captures.push((self.moves.len(), colour, taken));
        }
    }

    fn shift(&mut self, from: Square, to: Square) {
        let stone = self.stones.replace(from, None);
        self.stones.replace(to, stone);
    }

    fn update_masks(&mut self) {
        self.empty = self.stones.empty();
        self.free = mask::free_tiles(&self.rules, self.empty, &self.landings);
    }

    fn check_on_board(&self, square: Square) -> Result<(), IllegalMove> {
        let size = self.rules.size;
        if size.contains(square) { Ok(()) } else { Err(IllegalMove::OffBoard(square, size)) }
    }

    fn check_free(&self, square: Square) -> Result<(), IllegalMove> {
        self.check_on_board(square)?;
        if self.is_free(square) {
            Ok(())
        } else if self.is_masked(square) {
            Err(IllegalMove::Masked(square))
        } else if self.stones.is_blocked(square) {
            Err(IllegalMove::Blocked(square))
        } else {
            Err(IllegalMove::Occupied(square))
        }
    }

    fn stone_on(&self, square: Square) -> Result<Colour, IllegalMove> {
        self.check_on_board(square)?;
        self.stones.get(square).ok_or(IllegalMove::NoStone(square))
    }

    fn check_shiftable(&self, square: Square, to_move: ToMove) -> Result<(), IllegalMove> {
        match (self.rules.move_stones, self.stone_on(square)?) {
            (MoveStones::Never, _) => Err(IllegalMove::NoMoving),
            (MoveStones::Own, stone) if !to_move.allows(stone) => Err(IllegalMove::NotOwn(square)),
            _ => Ok(()),
        }
    }
}
