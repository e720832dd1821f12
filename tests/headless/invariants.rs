//! What must hold after every frame.

use bevy::prelude::*;
use tile_rotation::{Face, RedMask, Rotation, RotationTween, Square, Stone, StoneMask, YellowMask};
use tile_rules::{Edge, Stones};

use crate::{
    common::{Report, square},
    device::Device,
};

impl Device {
    /// And that no two buttons share an id. Returns the rules' state.
    pub fn assert_entities_equal_rules(&mut self) -> Report {
        let (report, world) = (self.report(), self.app.world_mut());
        let (board, yellow, masked) =
            (report.board(), report.squares("yellow"), report.squares("masked"));
        let stones = report["stones"].as_str().map(|stones| stones.parse::<Stones>().unwrap());
        let mut tiles = world.query::<(EntityRef, &Square, &Rotation, &Face)>();
        assert_eq!(tiles.iter(world).count(), board.size().tiles());
        for (tile, &Square(square), rotation, face) in tiles.iter(world) {
            let is_wrong = Edge::ALL.into_iter().any(|edge| !board.edge_matches(square, edge));
            let children = tile.get::<Children>().into_iter().flatten();
            let carried: Vec<_> =
                children.map(|stone| world.get::<Stone>(*stone).unwrap().0).collect();
            assert_eq!((rotation.0, face.id()), (board[square], report.text("design")), "{square}");
            assert_eq!(tile.contains::<RedMask>(), is_wrong, "red on {square}");
            assert_eq!(
                tile.contains::<YellowMask>(),
                yellow.contains(&square),
                "yellow on {square}"
            );
            assert_eq!(tile.contains::<StoneMask>(), masked.contains(&square), "mask on {square}");
            assert_eq!(
                carried,
                Vec::from_iter(stones.as_ref().and_then(|it| it.get(square))),
                "{square}"
            );
        }
        let mut nodes = world.query_filtered::<&Name, With<Node>>();
        let mut ids: Vec<_> = nodes.iter(world).map(Name::as_str).collect();
        ids.sort_unstable();
        assert!(ids.is_sorted_by(|a, b| a != b), "two buttons share an id: {ids:?}");
        assert!(report["buttons"].as_object().unwrap().keys().all(|id| ids.contains(&id.as_str())));
        report
    }

    /// How a tile looks, in clockwise quarter turns.
    pub fn angle(&mut self, tile: &str) -> f32 {
        let world = self.app.world_mut();
        let mut tiles = world.query::<(&Square, &RotationTween)>();
        tiles.iter(world).find(|(at, _)| at.0 == square(tile)).unwrap().1.angle()
    }
}
