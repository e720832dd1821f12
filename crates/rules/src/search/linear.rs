//! The scorings that count links or linked stones, and so don't care how long a string is.

use super::layout::{Choices, Layout, subsets};
use crate::tile_set::{MAX_SIDE, ones};

pub(super) struct Found {
    pub points: usize,
    pub choices: Choices,
    pub work: usize,
}

/// A link belongs to one line, so each line takes the choice that makes more of them.
pub(super) fn most_links(layout: &Layout) -> Found {
    let mut links = [[0; 2]; 2 * MAX_SIDE];
    for row in 0..layout.rows {
        for (choice, every_line) in [(0, 0), (1, !0)] {
            links[row][choice] = layout.links_left(row, choice == 1).count_ones() as usize;
            for column in ones(layout.links_up(row, every_line).into()) {
                links[layout.rows + column][choice] += 1;
            }
        }
    }
    let choices = (0..).zip(links).map(|(line, [zero, one])| u32::from(one > zero) << line).sum();
    let points = links.iter().map(|&[zero, one]| zero.max(one)).sum();
    Found { points, choices, work: layout.size.tiles() }
}

/// Once the columns are chosen, each row takes the choice that links more of its own stones.
pub(super) fn most_stones(layout: &Layout) -> Found {
    let linked_in_row: [[u16; 2]; MAX_SIDE] = std::array::from_fn(|row| {
        [false, true].map(|choice| {
            let links = layout.links_left(row, choice);
            links | layout.leftwards(links)
        })
    });
    let undecided = layout.undecided();
    let mut best = Found { points: 0, choices: 0, work: 0 };
    for columns in subsets(undecided.open & !layout.row_lines()) {
        let mut choices = columns | undecided.choices & !layout.row_lines();
        let mut points = 0;
        for (row, linked) in linked_in_row[..layout.rows].iter().enumerate() {
            let upright =
                layout.links_up(row, choices) | layout.links_up(layout.below(row), choices);
            let [zero, one] = linked.map(|across| (across | upright).count_ones() as usize);
            choices |= u32::from(one > zero) << row;
            points += zero.max(one);
        }
        best.work += layout.rows;
        if points > best.points {
            best = Found { points, choices, ..best };
        }
    }
    best
}
