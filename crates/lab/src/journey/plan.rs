//! What the boards of levels 1 to 110 are to be, by number. In a batch, those that follow a gentle
//! one are put in order of their effort.

use tile_rules::Design::{self, *};

use Kind::*;

/// A kind of clue. A level has at least one of each kind that it lists.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Pin,
    Twin,
    /// A corner of 0 or 4, which can be read with nothing else known.
    FullCorner,
    /// A corner of 1, 2 or 3.
    Corner,
    /// A loop of just this many tiles.
    Loop(u8),
}

#[derive(Clone, Copy, Debug)]
pub enum Content {
    /// The original puzzle, with so many tiles out of step and so many lines wrong.
    Original { tiles: usize, lines: usize },
    /// So many what-ifs, the longest of which has `depth` direct steps.
    Clues { kinds: &'static [Kind], what_ifs: usize, depth: usize },
}

/// Whether a corner clue lies on the board's border, where it shows twice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Seam {
    Any,
    Clear,
    Used,
}

#[derive(Clone, Copy, Debug)]
pub struct Level {
    pub sides: (u8, u8),
    pub content: Content,
    pub is_gentle: bool,
    pub seam: Seam,
    /// In place of the batch's.
    pub design: Option<Design>,
}

const fn original(columns: u8, rows: u8, tiles: usize, lines: usize, design: Design) -> Level {
    let content = Content::Original { tiles, lines };
    Level {
        sides: (columns, rows),
        content,
        is_gentle: false,
        seam: Seam::Any,
        design: Some(design),
    }
}

const fn what_if(sides: (u8, u8), what_ifs: usize, depth: usize, kinds: &'static [Kind]) -> Level {
    Level {
        sides,
        content: Content::Clues { kinds, what_ifs, depth },
        is_gentle: false,
        seam: Seam::Any,
        design: None,
    }
}

const fn direct(sides: (u8, u8), kinds: &'static [Kind]) -> Level {
    what_if(sides, 0, 0, kinds)
}

impl Level {
    /// It is the first of its kind, so it is short work and keeps clear of the seam.
    const fn gentle(self) -> Self {
        Self { is_gentle: true, ..self.seam(Seam::Clear) }
    }

    const fn seam(self, seam: Seam) -> Self {
        Self { seam, ..self }
    }

    const fn on(self, design: Design) -> Self {
        Self { design: Some(design), ..self }
    }
}

const CORNERS: &[Kind] = &[FullCorner, Corner];
const NO_LOOPS: &[Kind] = &[Twin, FullCorner, Corner];
const RINGS: &[Kind] = &[Twin, Corner, Loop(4)];
const LOOPS: &[Kind] = &[Twin, Corner, Loop(4), Loop(12)];
const LONG_LOOPS: &[Kind] = &[Twin, Corner, Loop(12), Loop(20)];

/// Each batch's design and its levels.
pub const BATCHES: &[(Design, &[Level])] = &[
    (
        Basic,
        &[
            original(4, 4, 1, 2, Basic),
            original(4, 4, 3, 2, Wavy),
            original(6, 6, 3, 3, EndArrow),
            original(6, 6, 5, 3, Arcs),
            original(6, 6, 7, 4, Gender),
        ],
    ),
    (
        Basic,
        &[
            direct((4, 4), &[Pin, Twin]).gentle(),
            direct((6, 4), &[Pin, Twin]).gentle(),
            direct((6, 6), &[Pin, Twin]).gentle(),
            direct((4, 6), &[Pin, Twin]).on(Wavy),
            direct((8, 6), &[Pin, Twin]).on(Wavy),
        ],
    ),
    (
        Basic,
        &[
            direct((4, 4), &[FullCorner]).gentle(),
            direct((4, 4), CORNERS).gentle(),
            direct((4, 4), &[Pin, Twin, Corner]).seam(Seam::Clear),
            direct((6, 4), CORNERS).gentle().seam(Seam::Used),
            direct((4, 6), &[Pin, Twin, Corner]),
            direct((6, 6), NO_LOOPS).on(Wavy),
            direct((6, 6), &[Pin, Corner]),
            direct((6, 8), &[Pin, Twin, FullCorner, Corner]).on(Wavy),
            direct((8, 6), CORNERS),
            direct((8, 8), NO_LOOPS),
        ],
    ),
    (
        Basic,
        &[
            what_if((4, 4), 1, 1, &[Pin, Twin, Corner]).gentle(),
            what_if((4, 4), 1, 1, CORNERS).gentle(),
            what_if((6, 4), 1, 1, NO_LOOPS),
            what_if((4, 6), 1, 1, &[Pin, Twin, Corner]).on(Wavy),
            what_if((4, 4), 1, 2, &[Pin, Corner]),
            what_if((6, 6), 1, 1, CORNERS),
            what_if((6, 6), 1, 2, &[Pin, Twin, Corner]).on(Wavy),
            what_if((6, 4), 2, 2, CORNERS),
            what_if((6, 8), 1, 2, NO_LOOPS).on(Wavy),
            what_if((6, 6), 2, 2, &[Pin, Twin, Corner]),
        ],
    ),
    (
        Wavy,
        &[
            direct((4, 4), &[Pin, Loop(4)]).gentle(),
            direct((6, 4), &[Pin, Twin, Loop(4)]),
            direct((6, 6), &[FullCorner, Loop(4)]),
            direct((6, 6), &[Pin, Loop(4), Loop(12)]).gentle(),
            direct((6, 8), &[FullCorner, Twin, Loop(12)]),
            direct((8, 6), &[Pin, Corner, Loop(4), Loop(12)]).on(Basic),
            what_if((6, 6), 1, 1, &[Pin, Corner, Loop(4)]),
            direct((8, 8), &[Pin, Corner, Loop(12)]),
            what_if((6, 6), 1, 2, &[Pin, Twin, Loop(12)]).on(Basic),
            what_if((8, 8), 1, 2, LOOPS),
        ],
    ),
    (
        Wavy,
        &[
            direct((4, 4), &[Pin, Twin, Loop(8)]).gentle(),
            direct((4, 6), &[FullCorner, Corner, Loop(8)]),
            direct((8, 4), &[Pin, Corner, Loop(8)]).on(Basic),
            direct((4, 10), &[Pin, Corner, Loop(4), Loop(8)]),
            what_if((6, 4), 1, 1, &[Twin, Corner, Loop(8)]),
            what_if((4, 8), 1, 2, &[Pin, Corner, Loop(8)]).on(Basic),
            what_if((10, 4), 1, 2, RINGS),
            what_if((4, 12), 1, 2, &[Twin, Corner, Loop(8)]),
            what_if((8, 4), 2, 2, &[Corner, Loop(8)]).on(Basic),
            what_if((4, 10), 2, 2, &[Twin, Corner, Loop(8)]),
        ],
    ),
    (
        Basic,
        &[
            what_if((4, 4), 1, 2, &[Twin, Corner]).gentle(),
            what_if((4, 6), 1, 2, &[Corner]),
            what_if((6, 4), 1, 2, RINGS).on(Wavy),
            what_if((6, 6), 1, 2, &[Twin, Corner]),
            what_if((6, 6), 2, 1, &[Corner, Loop(4)]).on(Wavy),
            what_if((6, 8), 1, 3, &[Corner]),
            what_if((8, 6), 2, 2, RINGS).on(Wavy),
            what_if((6, 6), 2, 3, &[Twin, Corner]),
            what_if((8, 8), 2, 2, &[Corner, Loop(4)]),
            what_if((8, 8), 2, 3, LOOPS).on(Wavy),
        ],
    ),
    (
        Basic,
        &[
            direct((8, 10), &[Pin, Twin, Corner, Loop(4)]),
            direct((10, 10), &[Twin, FullCorner, Corner, Loop(12)]).on(Wavy),
            what_if((8, 10), 1, 1, NO_LOOPS),
            direct((12, 12), &[Pin, Twin, Corner, Loop(4), Loop(12)]).on(Wavy),
            what_if((10, 8), 1, 2, &[Pin, Corner, Loop(4)]),
            what_if((10, 10), 1, 2, LOOPS).on(Wavy),
            what_if((8, 12), 2, 2, CORNERS),
            what_if((8, 10), 2, 3, LOOPS).on(Wavy),
            what_if((10, 12), 2, 2, NO_LOOPS),
            what_if((12, 12), 2, 3, LOOPS).on(Wavy),
        ],
    ),
    (
        Wavy,
        &[
            direct((6, 6), &[Pin, Twin, Corner, Loop(20)]).gentle(),
            direct((8, 8), &[FullCorner, Twin, Loop(12), Loop(20)]),
            what_if((6, 6), 1, 1, &[Pin, Loop(4), Loop(12)]),
            what_if((8, 6), 1, 2, &[Twin, Corner, Loop(20)]).on(Basic),
            what_if((6, 8), 2, 2, &[Pin, Corner, Loop(12)]),
            what_if((8, 8), 1, 3, LONG_LOOPS),
            what_if((8, 8), 2, 2, &[Pin, Twin, Loop(12), Loop(20)]).on(Basic),
            what_if((8, 10), 2, 3, LONG_LOOPS),
            what_if((10, 10), 2, 3, &[Corner, Loop(4), Loop(20)]),
            what_if((8, 10), 3, 3, &[Corner, Loop(12), Loop(20)]),
        ],
    ),
    (
        Basic,
        &[
            what_if((6, 4), 1, 4, &[Twin, Corner]).gentle(),
            what_if((6, 6), 1, 4, RINGS).on(Wavy),
            what_if((4, 4), 3, 3, &[Corner]),
            what_if((6, 8), 2, 4, &[Twin, Corner]),
            what_if((8, 8), 1, 5, LOOPS).on(Wavy),
            what_if((6, 6), 3, 4, &[Corner, Loop(4)]),
            what_if((8, 6), 2, 5, &[Pin, Twin, Corner, Loop(12)]).on(Wavy),
            what_if((8, 8), 3, 4, &[Corner]),
            what_if((8, 10), 2, 6, RINGS).on(Wavy),
            what_if((8, 10), 3, 5, &[Twin, Corner, Loop(12)]),
        ],
    ),
    (
        Wavy,
        &[
            what_if((6, 6), 3, 3, RINGS),
            what_if((4, 8), 3, 4, &[Corner, Loop(8)]).on(Basic),
            what_if((6, 8), 3, 4, LOOPS),
            what_if((8, 8), 4, 3, &[Twin, Corner, Loop(4)]).on(Basic),
            what_if((6, 6), 4, 4, &[Corner, Loop(12)]),
            what_if((10, 8), 3, 5, &[Twin, Corner]).on(Basic),
            what_if((8, 8), 4, 4, LONG_LOOPS),
            what_if((8, 10), 4, 5, &[Corner, Loop(4)]).on(Basic),
            what_if((10, 10), 4, 5, LOOPS),
            what_if((8, 10), 5, 5, &[Twin, Corner, Loop(12)]),
        ],
    ),
    (
        Basic,
        &[
            what_if((8, 8), 4, 5, RINGS),
            what_if((8, 10), 4, 5, LOOPS).on(Wavy),
            what_if((6, 12), 4, 6, &[Twin, Corner, Loop(12)]),
            what_if((10, 10), 4, 6, &[Corner, Loop(4)]).on(Wavy),
            what_if((10, 8), 5, 6, &[Twin, Corner, Loop(20)]),
            what_if((8, 12), 5, 6, LOOPS).on(Wavy),
            what_if((10, 12), 5, 7, RINGS),
            what_if((10, 10), 5, 7, LONG_LOOPS).on(Wavy),
            what_if((12, 10), 6, 7, &[Twin, Corner, Loop(12)]),
            what_if((12, 12), 6, 8, LOOPS).on(Wavy),
        ],
    ),
];
