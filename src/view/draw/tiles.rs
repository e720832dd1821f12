//! Faces and masks.

use std::f32::consts::FRAC_PI_2;

use tile_rules::Design;

use super::{
    Layer,
    sprite_pool::{LazyTexture, SpritePool},
};
use crate::{
    game::{
        board::{Blocked, Face, MaskFade, Mismatches, RotationTween, Tiles},
        prelude::*,
    },
    interaction::layout::BoardView,
    view::{
        art::{Finish, Mark, Picture, outwards},
        ui::mode_view::ModeView,
    },
};

const SETTLING: f32 = 0.13;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_tiles.in_set(GameSystems::Draw));
}

/// A tile's angle in radians, and how far it shrinks so that its corners stay in its own square.
pub(crate) fn pose(tween: &RotationTween) -> (f32, f32) {
    let past_square = tween.angle().rem_euclid(1.0) * FRAC_PI_2;
    (tween.angle().rem_euclid(4.0) * FRAC_PI_2, (past_square.sin() + past_square.cos()).recip())
}

fn draw_tiles(
    mut sprites: SpritePool,
    view: BoardView,
    index: Res<Tiles>,
    settings: Res<Settings>,
    game: Res<Game>,
    modes: Res<ByMode<dyn ModeView>>,
    tiles: Query<(&Face, &RotationTween, &MaskFade, &Mismatches, Has<Blocked>)>,
) {
    let mapping = view.mapping();
    let [stone, block, notch] = [Mark::StoneMask, Mark::Blocked, Mark::Mismatch]
        .map(|mark| LazyTexture::mark(mark, mapping.tile));
    let plain = match modes.of(game.session().mode()).face() {
        // A solved pattern gets its colours back.
        Finish::Faint if game.is_finished() => Finish::Clean,
        finish => finish,
    };
    let faces = Design::ALL.map(|design| {
        (
            design,
            [plain, Finish::Red, Finish::Yellow]
                .map(|it| LazyTexture::new(Picture::Face(design, it), mapping.tile)),
        )
    });

    for cell in mapping.cells() {
        let Some(Ok((&Face(design), tween, fade, mismatches, is_blocked))) =
            index.get(mapping.square(cell)).map(|it| tiles.get(it))
        else {
            continue;
        };
        let (centre, (angle, scale)) = (mapping.centre(cell), pose(tween));
        let Some((_, [face, red, yellow])) = faces.iter().find(|(it, _)| *it == design) else {
            continue;
        };
        sprites.add(Layer::Face, face, centre).turned(angle).scaled(scale);
        // The wrap strip shows the pattern alone, so that its edges can be compared.
        if !mapping.is_on_board(cell) {
            continue;
        }
        for (layer, mask, opacity) in
            [(Layer::RedMask, red, fade.red), (Layer::YellowMask, yellow, fade.yellow)]
        {
            if opacity > 0.0 {
                // As its mask goes, a tile swells to fill its square.
                let settling = 1.0 + SETTLING * (1.0 - opacity);
                sprites
                    .add(layer, mask, centre)
                    .turned(angle)
                    .scaled(scale * settling)
                    .faded(opacity);
            }
        }
        // This mask belongs to the square, so it doesn't turn with the tile.
        if fade.stone > 0.0 {
            sprites.add(Layer::StoneMask, &stone, centre).faded(fade.stone);
        }
        if is_blocked {
            sprites.add(Layer::Blocked, &block, centre);
        }
        for edge in mismatches.edges().filter(|_| settings.mark_edges) {
            sprites
                .add(Layer::Mismatch, &notch, centre)
                .turned(outwards(edge).to_angle() + FRAC_PI_2);
        }
    }
}
