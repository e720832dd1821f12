//! Where the selected stone would land, and the move that a review finds fault with.

use super::draw::{layer, stone_offset};
use crate::{
    game::board::{RotationTween, Tiles},
    modes::{
        prelude::*,
        stones::{
            analysis::Analysis,
            selection::{Held, Spot, StoneSelection},
        },
    },
    view::art::STONE_RADIUS,
};

const REFUSED: Srgba = rgb(0xFF4757);

pub(super) fn plugin(app: &mut App) {
    let marks = (draw_key_move, draw_target.run_if(in_state(Current(Phase::Place))));
    app.add_systems(Update, marks.chain().in_set(GameSystems::Draw));
}

fn draw_key_move(mut sprites: SpritePool, view: BoardView, analysis: Res<Analysis>) {
    if let Some((played, _)) = analysis.key_move() {
        frame_tile(&mut sprites, &view.mapping(), Task::Stone(played.played).square(), REFUSED);
    }
}

/// The selected stone, where it would land, and the mask that it would make there.
fn draw_target(
    mut sprites: SpritePool,
    view: BoardView,
    game: Res<Game>,
    selection: Res<StoneSelection>,
    index: Res<Tiles>,
    tweens: Query<&RotationTween>,
) {
    let Some((session, held)) = game.stones().zip(selection.held) else { return };
    let mapping = view.mapping();
    if let Held::From(square) = held {
        frame_tile(&mut sprites, &mapping, square, Srgba::WHITE);
    }
    let Some(spot @ Spot::Tile(square)) = selection.target else { return };
    let Some((wanted, colour)) = held.move_to(spot).zip(held.colour(session.placing())) else {
        return;
    };
    let mut after = session.placing().clone();
    if after.play(wanted).is_err() {
        return frame_tile(&mut sprites, &mapping, square, REFUSED);
    }
    frame_tile(&mut sprites, &mapping, square, GUIDE);

    let mask = LazyTexture::mark(Mark::StoneMask, mapping.tile);
    let stone = LazyTexture::mark(Mark::Stone(colour), 2.0 * STONE_RADIUS * mapping.tile);
    for cell in mapping.cells() {
        let here = mapping.square(cell);
        if after.is_masked(here) && !session.placing().is_masked(here) {
            sprites.add(Layer::StoneMask, &mask, mapping.centre(cell)).faded(0.55);
        }
        if let Some(Ok(tween)) =
            index.get(here).filter(|_| here == square).map(|tile| tweens.get(tile))
        {
            let centre = mapping.centre(cell) + stone_offset(colour, tween) * mapping.tile;
            sprites.add(layer(colour), &stone, centre).faded(0.7);
        }
    }
}
