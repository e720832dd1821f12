//! The settings of some of a board's lines, as bits in the order of [`Line::all`].

use crate::tile_set::ones;
use crate::{Edge, Line, Size, Square};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Known {
    /// The lines whose setting is known.
    pub lines: u32,
    /// Those of them that start dark.
    pub dark: u32,
}

impl Known {
    /// These `lines`, set as they are in `settings`.
    pub const fn new(lines: u32, settings: u32) -> Self {
        Self { lines, dark: settings & lines }
    }

    /// The one setting that gives an edge this shade.
    pub fn edge(size: Size, square: Square, edge: Edge, is_dark: bool) -> Self {
        let line = match edge {
            Edge::Left | Edge::Right => Line::Row(square.row),
            Edge::Top | Edge::Bottom => Line::Column(square.column),
        };
        let starts_dark = is_dark ^ (edge != line.leading_edge()) ^ line.alternates_at(square);
        Self::new(1 << line.index(size), if starts_dark { u32::MAX } else { 0 })
    }

    /// Whether no line is set one way here and the other way there.
    pub const fn agrees(self, other: Self) -> bool {
        (self.dark ^ other.dark) & self.lines & other.lines == 0
    }

    pub const fn includes(self, other: Self) -> bool {
        other.lines & !self.lines == 0 && self.agrees(other)
    }

    /// The settings of two that agree.
    pub const fn and(self, other: Self) -> Self {
        Self { lines: self.lines | other.lines, dark: self.dark | other.dark }
    }

    /// The settings of them all, unless two disagree.
    pub fn all_of(parts: impl IntoIterator<Item = Self>) -> Option<Self> {
        parts.into_iter().try_fold(Self::default(), |all, it| all.agrees(it).then(|| all.and(it)))
    }

    /// The settings that both have.
    pub const fn shared(self, other: Self) -> Self {
        Self::new(self.lines & other.lines & !(self.dark ^ other.dark), self.dark)
    }

    pub const fn without(self, lines: u32) -> Self {
        Self::new(self.lines & !lines, self.dark)
    }

    pub const fn flipped(self) -> Self {
        Self::new(self.lines, !self.dark)
    }

    /// Each setting by itself.
    pub fn each(self) -> impl Iterator<Item = Self> {
        ones(self.lines).map(move |line| Self::new(1 << line, self.dark))
    }
}

pub(super) const fn all_lines(size: Size) -> u32 {
    (1 << (size.columns() + size.rows())) - 1
}
