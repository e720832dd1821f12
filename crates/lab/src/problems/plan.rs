//! What the course holds. Players' stars are stored by a problem's number, so a released problem
//! never changes.

use std::ops::RangeInclusive;

use tile_rules::ByColour;
use tile_rules::problems::{Idea, Task};

/// How many problems, their columns and rows, their task, and the length of Black's string.
pub type Run = (usize, (u8, u8), Task, RangeInclusive<u8>);

const fn arrange(black: usize, white: usize, turns: u32) -> Task {
    Task::Arrange { stones: ByColour { black, white }, turns }
}

/// An `extend` problem in which the right stone links at once.
const fn add(black: usize, white: usize) -> Task {
    Task::Extend { stones: ByColour { black, white }, is_arranged: true }
}

const fn extend(black: usize, white: usize) -> Task {
    Task::Extend { stones: ByColour { black, white }, is_arranged: false }
}

const fn win(empty: usize) -> Task {
    Task::Win { empty }
}

pub const CHAPTERS: &[(Idea, &[Run])] = &[
    (
        Idea::Turns,
        &[
            (1, (4, 4), arrange(3, 0, 1), 3..=3),
            (1, (4, 4), arrange(4, 0, 1), 4..=4),
            (1, (4, 4), arrange(5, 0, 2), 4..=4),
            (1, (4, 4), add(4, 2), 4..=4),
            (1, (4, 4), add(5, 3), 5..=5),
            (1, (4, 4), extend(5, 4), 5..=5),
            (1, (4, 4), win(2), 4..=5),
            (1, (4, 4), win(3), 4..=5),
        ],
    ),
    (
        Idea::Longest,
        &[
            (1, (4, 4), arrange(4, 0, 1), 3..=3),
            (1, (4, 4), arrange(6, 0, 1), 4..=5),
            (1, (4, 4), arrange(7, 2, 2), 5..=6),
            (1, (4, 4), add(5, 2), 4..=4),
            (1, (4, 4), add(6, 3), 5..=5),
            (1, (4, 4), extend(6, 4), 5..=6),
            (1, (4, 4), win(2), 4..=6),
            (1, (4, 4), win(3), 4..=6),
        ],
    ),
    (
        Idea::Wrap,
        &[
            (1, (4, 4), arrange(3, 1, 1), 3..=3),
            (1, (4, 4), arrange(5, 2, 2), 5..=5),
            (1, (6, 6), arrange(8, 4, 3), 6..=7),
            (1, (6, 6), arrange(12, 8, 4), 8..=9),
            (1, (4, 4), add(3, 2), 4..=4),
            (2, (4, 4), extend(5, 4), 5..=6),
            (2, (6, 6), extend(8, 7), 6..=7),
            (2, (6, 6), extend(12, 12), 8..=10),
            (1, (4, 4), win(2), 4..=7),
            (3, (4, 4), win(3), 4..=7),
            (2, (4, 6), win(3), 5..=8),
            (2, (4, 4), win(5), 4..=7),
            (2, (6, 6), win(5), 5..=9),
            (1, (6, 6), win(7), 5..=9),
        ],
    ),
    (
        Idea::InStep,
        &[
            (1, (4, 6), arrange(10, 0, 1), 8..=9),
            (1, (6, 6), arrange(11, 0, 2), 8..=10),
            (2, (6, 6), arrange(13, 6, 3), 9..=11),
            (1, (6, 8), arrange(18, 12, 4), 11..=14),
            (1, (8, 8), arrange(26, 22, 5), 13..=18),
            (2, (4, 6), extend(13, 4), 9..=12),
            (2, (6, 6), extend(15, 9), 9..=12),
            (1, (6, 8), extend(17, 16), 11..=15),
            (1, (8, 8), extend(24, 24), 13..=18),
            (1, (4, 6), win(2), 6..=12),
            (2, (4, 6), win(3), 6..=12),
            (2, (6, 6), win(3), 7..=12),
            (2, (6, 6), win(5), 7..=12),
            (1, (6, 6), win(7), 7..=12),
        ],
    ),
    (
        Idea::Gaps,
        &[
            (4, (4, 4), win(3), 2..=6),
            (3, (4, 6), win(3), 3..=7),
            (3, (6, 6), win(3), 4..=8),
            (4, (4, 4), win(5), 2..=6),
            (3, (4, 6), win(5), 3..=7),
            (4, (6, 6), win(5), 4..=8),
            (2, (4, 6), win(7), 3..=7),
            (4, (6, 6), win(7), 4..=9),
            (1, (6, 8), win(7), 5..=11),
            (2, (6, 6), win(9), 4..=9),
        ],
    ),
    (
        Idea::Blocking,
        &[
            (2, (4, 4), win(2), 3..=7),
            (3, (4, 4), win(3), 3..=7),
            (3, (4, 6), win(3), 4..=8),
            (3, (6, 6), win(3), 5..=9),
            (3, (4, 4), win(5), 3..=7),
            (3, (4, 6), win(5), 4..=8),
            (4, (6, 6), win(5), 5..=9),
            (1, (8, 8), win(5), 7..=14),
            (2, (4, 6), win(7), 4..=8),
            (4, (6, 6), win(7), 5..=10),
            (1, (6, 8), win(7), 6..=12),
            (1, (8, 8), win(7), 7..=14),
            (4, (6, 6), win(9), 5..=10),
            (2, (6, 8), win(9), 6..=12),
        ],
    ),
];
