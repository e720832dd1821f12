//! The sprites that would be rendered, held against the report.

use std::{collections::HashMap, f32::consts::FRAC_PI_2};

use bevy::prelude::*;
use tile_rotation::{Current, Face, Phase, Square};
use tile_rules::{Design, Edge};

use crate::{
    EXAMPLE,
    common::{rect, square},
    device::Device,
};

/// A sprite of a tile's size, in the middle of a tile.
#[derive(Debug)]
struct Layer {
    image: AssetId<Image>,
    quarters: f32,
    is_solid: bool,
}

impl Device {
    /// Back to front, for each tile whose middle is on the board.
    fn layers(&mut self) -> Vec<(tile_rules::Square, Vec<Layer>)> {
        let (report, world) = (self.report(), self.app.world_mut());
        let ([x, y, width, height], size) = (rect(&report["board_rect"]), report.board().size());
        let scroll: Vec2 =
            serde_json::from_value::<[f32; 2]>(report["scroll"].clone()).unwrap().into();
        let tile = report["tile"].as_f64().unwrap() as f32;
        let mut sprites: Vec<_> = world.query::<(&Sprite, &Transform)>().iter(world).collect();
        sprites.sort_by(|a, b| a.1.translation.z.total_cmp(&b.1.translation.z));
        let layers_at = |centre: Vec2| {
            let here = sprites.iter().filter(move |(sprite, place)| {
                let is_tile_sized = sprite
                    .custom_size
                    .is_some_and(|it| it.abs_diff_eq(Vec2::splat(tile + 2.0), 0.1));
                is_tile_sized
                    && place.translation.xy().abs_diff_eq(centre * Vec2::new(1.0, -1.0), 0.6)
            });
            here.map(|(sprite, place)| Layer {
                image: sprite.image.id(),
                quarters: (-place.rotation.to_euler(EulerRot::ZYX).0 / FRAC_PI_2 + 4.5)
                    .rem_euclid(4.0)
                    - 0.5,
                is_solid: sprite.color.alpha() == 1.0,
            })
        };
        let period = Vec2::new(size.columns().into(), size.rows().into());
        let shown = size.squares().filter_map(|square| {
            let place = Vec2::new(square.column.into(), square.row.into()) + 0.5 - scroll;
            let from_corner = place.rem_euclid(period) * tile;
            let is_shown = from_corner.cmplt(Vec2::new(width, height)).all();
            is_shown.then(|| (square, layers_at(Vec2::new(x, y) + from_corner).collect()))
        });
        shown.collect()
    }

    /// Each tile is drawn at rest, turned as the rules have it, under the masks that they give it.
    pub fn assert_picture_is_true(&mut self) {
        let (report, tiles) = (self.report(), self.layers());
        let (board, yellow, masked) =
            (report.board(), report.squares("yellow"), report.squares("masked"));
        let mut images = HashMap::new();
        assert!(tiles.len() >= 16, "only {} tiles are in view", tiles.len());
        for (square, mut layers) in tiles {
            // A closed tile's count may be as large as the tile.
            layers.truncate(if masked.contains(&square) { 2 } else { usize::MAX });
            let is_red = Edge::ALL.into_iter().any(|edge| !board.edge_matches(square, edge));
            let wanted = [
                ("face", true),
                ("red", is_red),
                ("yellow", yellow.contains(&square)),
                ("mask", masked.contains(&square)),
                // The pattern that spreads over the screen.
                ("face", report["phase"] == "solved" && report["stones"].is_null()),
            ];
            let wanted: Vec<_> =
                wanted.into_iter().filter_map(|(name, is_on)| is_on.then_some(name)).collect();
            assert_eq!(layers.len(), wanted.len(), "{square} should show {wanted:?}: {layers:?}");
            assert!(
                (layers[0].quarters - f32::from(board[square].digit())).abs() < 0.001,
                "{square}: {layers:?}"
            );
            for (name, layer) in wanted.into_iter().zip(layers) {
                assert!(layer.is_solid, "the {name} of {square} is still fading");
                assert_eq!(*images.entry(layer.image).or_insert(name), name, "{square}");
            }
        }
    }
}

#[test]
fn a_tile_is_drawn_with_its_own_face() {
    let mut device = Device::new(EXAMPLE);
    let world = device.app.world_mut();
    let mut tiles = world.query::<(&Square, &mut Face)>();
    *tiles.iter_mut(world).find(|(at, _)| at.0 == square("3,2")).unwrap().1 = Face(Design::Wavy);
    device.frame();
    let faces: Vec<_> =
        device.layers().into_iter().map(|(at, layers)| (at, layers[0].image)).collect();
    let odd: Vec<_> =
        faces.iter().filter(|(_, face)| *face != faces[0].1).map(|(at, _)| *at).collect();
    assert_eq!(odd, [square("3,2")]);
}

#[test]
fn masks_go_with_their_phase_in_the_frame_that_leaves_it() {
    let mut device = Device::new(crate::EXAMPLE_MATCHED);
    device.keys("s b Space");
    for keys in ["", "Escape Up Up Enter Up Up Enter", "n"] {
        if !keys.is_empty() {
            device.keys(keys);
        }
        let phase = device.assert_entities_equal_rules().text("phase").to_owned();
        let state = format!("{:?}", device.app.world().resource::<State<Current<Phase>>>().0);
        assert_eq!(state.to_lowercase(), phase);
    }
    assert_eq!(device.report()["phase"], "match");
}
