use serde::{Deserialize, Serialize};

/// The three phases of the puzzle, then the three of the stone game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    Match,
    Align,
    Solved,
    Place,
    Arrange,
    Over,
}

impl Phase {
    pub fn is_finished(self) -> bool {
        matches!(self, Self::Solved | Self::Over)
    }
}
