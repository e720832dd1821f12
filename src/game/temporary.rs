use tile_model::Session;
use tile_rules::Square;

/// It borrows the board, and is neither saved nor ranked.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TemporaryGame {
    pub session: Session,
    pub kind: TemporaryKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TemporaryKind {
    /// With the one tile that answers the player, if any does.
    Lesson(Option<Square>),
    Review,
}
