use bevy::prelude::*;

/// The three phases of the puzzle, then the three of the stone game.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Phase {
    #[default]
    Match,
    Align,
    Solved,
    Place,
    Arrange,
    Over,
}

impl From<tile_model::Phase> for Phase {
    fn from(phase: tile_model::Phase) -> Self {
        match phase {
            tile_model::Phase::Match => Self::Match,
            tile_model::Phase::Align => Self::Align,
            tile_model::Phase::Solved => Self::Solved,
            tile_model::Phase::Place => Self::Place,
            tile_model::Phase::Arrange => Self::Arrange,
            tile_model::Phase::Over => Self::Over,
        }
    }
}

impl Phase {
    pub(crate) fn is_finished(self) -> bool {
        matches!(self, Self::Solved | Self::Over)
    }

    /// As the report has it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Match => "match",
            Self::Align => "align",
            Self::Solved => "solved",
            Self::Place => "place",
            Self::Arrange => "arrange",
            Self::Over => "over",
        }
    }
}

/// Which game the [`Phase`] belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mode {
    Puzzle,
    Stones,
}

impl ComputedStates for Mode {
    type SourceStates = Phase;
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute(phase: Phase) -> Option<Self> {
        Some(match phase {
            Phase::Match | Phase::Align | Phase::Solved => Self::Puzzle,
            Phase::Place | Phase::Arrange | Phase::Over => Self::Stones,
        })
    }
}
