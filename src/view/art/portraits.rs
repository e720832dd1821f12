//! The faces of the eight opponents, laid from tiles, with stones for eyes.

use bevy::prelude::*;

use super::canvas::{Canvas, circle, inset_square, polygon};
use crate::view::theme::rgb;

/// Tiles along a side.
const SIDE: f32 = 6.0;
/// The ground round the tiles, in tiles.
const MARGIN: f32 = 0.7;

struct Portrait {
    /// The left half, which the right mirrors. A tile is one colour, or two with a diagonal between.
    rows: [&'static str; 6],
    /// Of `.`, `a`, `b` and `c`.
    colours: [u32; 4],
    /// The left one, in tiles.
    eye: (f32, f32),
}

/// Chick, rabbit, frog, cat, bear, fox, tiger and owl.
const PORTRAITS: [Portrait; 8] = [
    Portrait {
        rows: [". . ./c", "./a a a", "a a a", "a a a/c", r"a a a\c", r".\a a a"],
        colours: [0xBFE3EA, 0xFFD449, 0xFFF3C4, 0xEE7B2A],
        eye: (1.5, 2.5),
    },
    Portrait {
        rows: [". ./a .", ". a .", "./a a a", "a a a", r"a a a\c", r".\a a a"],
        colours: [0x79B487, 0xFBF7EE, 0xF6B8C6, 0xE5708F],
        eye: (1.5, 3.5),
    },
    Portrait {
        rows: [r"./a a\. .", "a a a", "a a a", r"a a\c c", r"b\a a a", r".\b b b"],
        colours: [0xF7DCC0, 0x55AE5B, 0xCFE9A5, 0x23573A],
        eye: (1.0, 1.15),
    },
    Portrait {
        rows: [r"a\. . .", r"c\a a\. .", "a a a", "a a a", r"a a/b b\c", r".\a b b"],
        colours: [0xF8E3A1, 0x8A91A8, 0xF4F2EC, 0xEE93A9],
        eye: (1.5, 3.1),
    },
    Portrait {
        rows: [r"./a a\. .", r".\a a a", "./a a a", "a a a/b", r"a a/b b\c", r".\a b b"],
        colours: [0xCFE5C0, 0x9A6238, 0xEBCDA0, 0x33241B],
        eye: (1.7, 2.6),
    },
    Portrait {
        rows: [r"a\. . .", r"c\a a\. .", "a a a", r"b\a a a", r".\b b\a a", r". .\b b\c"],
        colours: [0x7FC1BC, 0xEA7430, 0xFFF8EC, 0x3A2520],
        eye: (1.7, 3.2),
    },
    Portrait {
        rows: [r"./c a\. .", r".\a a a\c", "c/a a a", "c/a a a", r"b\a a/b b\c", r".\b b b"],
        colours: [0x2F7D68, 0xF6A42C, 0xFFF6E4, 0x2B211F],
        eye: (1.8, 2.7),
    },
    Portrait {
        rows: [r"a\. . .", r"a a/b b\a", r"a a\b b/a", r"a a a\c", "a a a", r".\a a a/c"],
        colours: [0x2B3160, 0x9683C9, 0xFBF4E2, 0xFFC13B],
        eye: (2.0, 2.0),
    },
];

/// `number` is the opponent's, from 1.
pub(super) fn draw(number: u8, pixels: u32) -> Canvas {
    let portrait = &PORTRAITS[usize::from(number.clamp(1, 8) - 1)];
    let colour = |letter: u8| rgb(portrait.colours[b".abc".partition_point(|&it| it < letter)]);
    let unit = (SIDE + 2.0 * MARGIN).recip();
    // Edges lie on whole pixels, so that no ground shows between two tiles.
    let snap = |tiles: f32| ((tiles + MARGIN) * unit * pixels as f32).round() / pixels as f32;
    let mut canvas = Canvas::new(pixels, colour(b'.'));
    canvas.fill(&inset_square(0.0, 0.24), colour(b'.'));
    for side in [|x: f32| x, |x: f32| SIDE - x] {
        for (row, tiles) in (0u8..).zip(portrait.rows) {
            for (column, tile) in (0u8..).zip(tiles.split(' ').map(str::as_bytes)) {
                let [left, right] = [column, column + 1].map(|x| snap(side(x.into())));
                let [top, bottom] = [row, row + 1].map(|y| snap(y.into()));
                let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
                canvas.fill(&polygon(&corners), colour(tile[0]));
                if let &[_, diagonal, second] = tile {
                    let half = if diagonal == b'/' { &corners[1..] } else { &corners[..3] };
                    canvas.fill(&polygon(half), colour(second));
                }
            }
        }
        let [x, y] = [side(portrait.eye.0), portrait.eye.1].map(|it| (it + MARGIN) * unit);
        canvas.fill(&circle(x, y, 0.42 * unit), rgb(0x1A1C27));
        canvas.fill(&circle(x - 0.13 * unit, y - 0.14 * unit, 0.12 * unit), Srgba::WHITE);
    }
    canvas
}

#[test]
fn each_opponent_has_a_face_of_its_own() {
    let grounds = (1..=8).map(|number| draw(number, 48).at(Vec2::new(0.5, 0.02)).to_hex());
    assert_eq!(std::collections::BTreeSet::from_iter(grounds).len(), 8);
    assert!(PORTRAITS.iter().flat_map(|it| it.rows).all(|row| row.split(' ').count() == 3));
}
