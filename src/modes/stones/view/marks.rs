//! Where the selected stone would land, and the move that a review finds fault with.

use tile_rules::Move;

use super::{
    draw::{Places, layer},
    lit::FAINT,
};
use crate::{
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

/// The board stands as before the move, so its stone is faint, and crossed out.
fn draw_key_move(mut sprites: SpritePool, places: Places, analysis: Res<Analysis>) {
    let Some((reviewed, _)) = analysis.key_move() else { return };
    let (mapping, square) = (places.mapping(), Task::Stone(reviewed.played).square());
    let cross = LazyTexture::mark(Mark::Cross, mapping.tile);
    for cell in
        mapping.cells().filter(|&it| mapping.is_on_board(it) && mapping.square(it) == square)
    {
        let mut centre = mapping.centre(cell);
        if let Move::Place(colour, _) = reviewed.played {
            let stone = LazyTexture::mark(Mark::Stone(colour), 2.0 * STONE_RADIUS * mapping.tile);
            centre = places.centre(&mapping, cell, colour);
            sprites.add(layer(colour), &stone, centre).faded(FAINT);
        }
        sprites.add(Layer::BadgeIcon, &cross, centre).tinted(REFUSED);
    }
}

/// The selected stone, where it would land, and the mask that it would make there.
fn draw_target(
    mut sprites: SpritePool,
    places: Places,
    game: Res<Game>,
    selection: Res<StoneSelection>,
) {
    let Some((session, held)) = game.stones().zip(selection.held) else { return };
    let mapping = places.mapping();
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
        if here == square {
            let centre = places.centre(&mapping, cell, colour);
            sprites.add(layer(colour), &stone, centre).faded(0.7);
        }
    }
}
