//! What the solver reports: steps, and their reasons.

use std::fmt;

use super::Clue;
use super::known::Known;
use crate::{Board, Line, Size};

/// One of the two ways in which a line of a matched board can lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Setting {
    /// The row or column.
    pub line: Line,
    /// Whether a row's first tile has a dark left edge, or a column's a dark top edge.
    pub starts_dark: bool,
}

impl Setting {
    /// How `line` lies on a matched board. Panics if the board has no such line.
    pub fn on(board: &Board, line: Line) -> Self {
        Self { line, starts_dark: board.setting(line) }
    }

    pub(super) fn from_known(size: Size, one: Known) -> Self {
        let index = one.lines.trailing_zeros() as u8;
        let line = index.checked_sub(size.rows()).map_or(Line::Row(index), Line::Column);
        Self { line, starts_dark: one.dark != 0 }
    }

    /// `None` if the line is off the board.
    pub(super) fn to_known(self, size: Size) -> Option<Known> {
        let index = Line::all(size).position(|line| line == self.line)?;
        Some(Known::new(1 << index, u32::from(self.starts_dark) << index))
    }
}

/// The setting of one more line, and why it must be so.
///
/// ```
/// use tile_rules::clues::{Clues, Technique};
/// use tile_rules::{Line, Size};
///
/// let clues = Clues::new(Size::new(4, 4)?, ["pin:1,1=0".parse()?, "twin:1,1=2,3".parse()?])?;
/// let step = clues.hint(&[]).expect("the twin copies the pin");
/// assert_eq!((step.clue.to_string().as_str(), step.setting.line), ("twin:1,1=2,3", Line::Row(2)));
/// assert_eq!((step.technique, step.given[0].line), (Technique::Direct, Line::Row(0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// What is found.
    pub setting: Setting,
    /// The clue that the other setting would break.
    pub clue: Clue,
    /// The settings that the clue is read with, none of them spare. In a what-if they may be the
    /// supposed one, and those found from it.
    pub given: Vec<Setting>,
    /// How it is found.
    pub technique: Technique,
}

impl Step {
    /// The direct steps inside a what-if. A direct step has none.
    pub(super) fn length(&self) -> usize {
        match &self.technique {
            Technique::Direct => 0,
            Technique::WhatIf(chain) => chain.len(),
        }
    }
}

/// How a [`Step`] is found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Technique {
    /// With the given settings, only this one fits the clue.
    Direct,
    /// Suppose the other setting. These direct steps follow, in order, and then the clue can't
    /// hold with the given settings.
    WhatIf(Vec<Step>),
}

/// The hardest thing that a puzzle asks for. Written `direct`, `what-if` or `guess`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Needs {
    /// Direct steps finish it.
    Direct,
    /// It takes a what-if too.
    WhatIf,
    /// Those two don't finish it.
    Guess,
}

impl fmt::Display for Needs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Direct => "direct",
            Self::WhatIf => "what-if",
            Self::Guess => "guess",
        })
    }
}
