//! An entity for each tile.

use tile_rules::{self as rules, Design, Size};

use super::{MaskFade, Mismatches, RotationTween};
use crate::{base::prelude::*, game::Game};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tiles>().add_systems(
        Update,
        (spawn_tiles, sync_tiles)
            .chain()
            .in_set(GameSystems::Tiles)
            .run_if(resource_changed::<Game>),
    );
}

/// Where a tile stands.
#[derive(Component, Clone, Copy, Debug, PartialEq, Deref)]
#[require(Mismatches, MaskFade)]
pub struct Square(pub rules::Square);

/// How a tile is turned, as the rules have it. [`RotationTween`] says how it looks.
#[derive(Component, Clone, Copy, Debug, PartialEq, Deref)]
pub struct Rotation(pub rules::Rotation);

/// The design that a tile wears.
#[derive(Component, Clone, Copy, Debug, PartialEq, Deref)]
pub struct Face(pub Design);

/// A child of the tile that it lies on.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Stone(pub rules::Colour);

/// Finds a tile's entity by its square.
#[derive(Resource, Default)]
pub(crate) struct Tiles {
    size: Option<Size>,
    entities: Vec<Entity>,
}

impl Tiles {
    pub fn get(&self, square: rules::Square) -> Option<Entity> {
        let size = self.size.filter(|size| size.contains(square))?;
        Some(self.entities[size.index(square)])
    }
}

fn spawn_tiles(mut commands: Commands, game: Res<Game>, mut tiles: ResMut<Tiles>) {
    let (board, design) = (game.session().board(), game.session().design());
    if tiles.size.replace(board.size()) == Some(board.size()) {
        return;
    }
    for tile in tiles.entities.drain(..) {
        commands.entity(tile).despawn();
    }
    tiles.entities.extend(board.size().squares().map(|square| {
        let rotation = board[square];
        commands
            .spawn((Square(square), Rotation(rotation), Face(design), RotationTween::at(rotation)))
            .id()
    }));
}

fn sync_tiles(game: Res<Game>, mut tiles: Query<(&Square, &mut Rotation, &mut Face)>) {
    let (board, design) = (game.session().board(), game.session().design());
    for (square, mut rotation, mut face) in &mut tiles {
        rotation.set_if_neq(Rotation(board[**square]));
        face.set_if_neq(Face(design));
    }
}
