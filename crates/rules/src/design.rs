//! The eight faces that a tile can wear.

use std::fmt;
use std::str::FromStr;

use crate::notation::{self, NotationError, serde_as_notation};

/// A tile's face. No rule depends on it, but each has its own leaderboard.
///
/// ```
/// use tile_rules::Design;
///
/// let design: Design = "side-arrow".parse()?;
/// assert_eq!(design.next().id(), "end-arrow");
/// assert_eq!(Design::Basic.next(), design);
/// # Ok::<(), tile_rules::NotationError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Design {
    /// An arrow along the diagonal; its left side is dark.
    SideArrow,
    /// An arrow across the diagonal; its tail is dark.
    EndArrow,
    /// A fade from green to red, edge to edge.
    Gradient,
    /// A fade from green through blue to red, corner to corner.
    Diagonal,
    /// `Diagonal` with a quarter circle round each end.
    Arcs,
    /// A pink ♀ and a blue ♂.
    Gender,
    /// A pink band and a blue one on a yellow ground.
    Wavy,
    /// A black triangle and a white one.
    #[default]
    Basic,
}

impl Design {
    /// Every design, in the order that a long press steps through.
    pub const ALL: [Self; 8] = [
        Self::SideArrow,
        Self::EndArrow,
        Self::Gradient,
        Self::Diagonal,
        Self::Arcs,
        Self::Gender,
        Self::Wavy,
        Self::Basic,
    ];

    /// The name in flags, files and routes.
    pub const fn id(self) -> &'static str {
        match self {
            Self::SideArrow => "side-arrow",
            Self::EndArrow => "end-arrow",
            Self::Gradient => "gradient",
            Self::Diagonal => "diagonal",
            Self::Arcs => "arcs",
            Self::Gender => "gender",
            Self::Wavy => "wavy",
            Self::Basic => "basic",
        }
    }

    /// The design after this one, wrapping round.
    pub const fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

impl fmt::Display for Design {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Design {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        notation::parse(text, "a design", |name| notation::read_name(name, &Self::ALL))
    }
}

serde_as_notation!(Design);
