//! The layout holds with the room that each mode asks for.

use bevy::prelude::*;
use tile_rules::Size;

use super::ALL;
use crate::{
    base::platform::SafeArea,
    interaction::layout::{Layout, Needs},
};

const WINDOWS: [(f32, f32); 7] = [
    (320.0, 568.0),
    (390.0, 844.0),
    (568.0, 320.0),
    (844.0, 390.0),
    (820.0, 1180.0),
    (1180.0, 820.0),
    (700.0, 700.0),
];

fn every_layout() -> impl Iterator<Item = Layout> {
    let notch = SafeArea { top: 24.0, right: 12.0, bottom: 20.0, left: 30.0 };
    WINDOWS.into_iter().flat_map(move |window| {
        (0..64 * ALL.len() as u16).map(move |choices: u16| {
            let chosen = |bit: u16| choices >> bit & 1 == 1;
            Layout::new(Needs {
                window: window.into(),
                density: if chosen(0) { 2.625 } else { 1.0 },
                safe_area: if chosen(1) { notch } else { default() },
                board: if chosen(2) { Size::new(12, 4).unwrap() } else { Size::STANDARD },
                room: &ALL[usize::from(choices >> 6)].room,
                is_review: chosen(3),
                trash: true,
                aside: 1.0,
                zoom: 1.0,
                text_scale: if chosen(4) { 2.0 } else { 1.0 },
                left_handed: chosen(5),
            })
        })
    })
}

#[test]
fn regions_stay_apart_and_clear_of_the_notch() {
    for it in every_layout() {
        let all = [
            it.frame().inflate(-0.6),
            it.header,
            it.tray,
            it.scoreboard,
            it.status,
            it.timeline,
            it.buttons,
        ];
        let regions: Vec<_> = all.into_iter().filter(|region| region.height() > 0.0).collect();
        for (index, region) in regions.iter().enumerate() {
            assert_eq!(it.safe.union(*region), it.safe, "{it:?}");
            for other in &regions[..index] {
                assert!(region.inflate(-0.01).intersect(*other).is_empty(), "{it:?}");
            }
        }
        assert!(it.buttons.height() >= 44.0 && it.buttons.width() / 5.0 >= 48.0, "{it:?}");
    }
}

#[test]
fn tiles_lie_on_whole_physical_pixels() {
    for it in every_layout() {
        for length in [it.tile, it.board.min.x, it.board.min.y] {
            let physical = length * it.density;
            assert!((physical - physical.round()).abs() < 0.01, "{it:?}");
        }
    }
}
