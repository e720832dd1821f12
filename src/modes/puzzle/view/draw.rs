//! A hint's reason while matching: the line, and its tiles that the rest outvote.

use crate::{modes::prelude::*, view::draw::markers::DARK};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_outvoted.in_set(GameSystems::Draw));
}

fn draw_outvoted(mut sprites: SpritePool, view: BoardView, game: Res<Game>) {
    let hinted = game.puzzle().filter(|it| it.hint().is_some());
    let Some((line, squares)) = hinted.and_then(|it| it.settled().outvoted()) else { return };
    let mapping = view.mapping();
    for (other, band) in mapping.lines() {
        if other != line && matches!(other, Line::Row(_)) == matches!(line, Line::Row(_)) {
            sprites.fill(Layer::LineShadow, band, DARK.with_alpha(0.62).into());
        }
    }
    // The first has the hint's own marker.
    for &square in squares.iter().skip(1) {
        frame_tile(&mut sprites, &mapping, square, GUIDE);
    }
}
