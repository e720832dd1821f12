use tile_model::Session;

/// It borrows the board, and is neither saved nor ranked.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TemporaryGame {
    pub session: Session,
    pub kind: TemporaryKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TemporaryKind {
    Review,
}
