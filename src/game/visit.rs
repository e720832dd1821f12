use tile_model::Play;
use tile_rules::Square;

/// A lesson or a replay: it borrows the board, and is neither saved nor ranked.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Visit {
    pub play: Play,
    /// The one tile that answers the player, if any does.
    pub open_tile: Option<Square>,
}
