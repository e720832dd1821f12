//! What an empty tile shows: the turns that it stays closed, or a dot if it is one of the last.

use crate::modes::prelude::*;

/// With so few empty tiles left they are hard to find. A small board counts a fifth of its tiles.
const FEW_EMPTY: usize = 10;
const DOT: Srgba = rgb(0x0B6F64);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (count_down, dot_the_last).chain().in_set(GameSystems::Draw));
}

fn count_down(mut sprites: SpritePool, view: BoardView, game: Res<Game>) {
    let Some(placing) = game.session().placed() else { return };
    let mapping = view.mapping();
    let mut closed: Vec<_> = (mapping.cells().filter(|&it| mapping.is_on_board(it)))
        .filter_map(|cell| Some((placing.turns_closed(mapping.square(cell))?, cell)))
        .collect();
    // Each figure is a picture of its own, and those in a row are one draw call.
    closed.sort_by_key(|&(turns, _)| turns);
    // On small tiles the figure takes more of the tile, so that it can still be read.
    let side = mapping.tile.max((1.7 * mapping.tile).min(42.0));
    for (turns, cell) in closed {
        let figure = LazyTexture::mark(Mark::Count(turns), side);
        sprites.add(Layer::Count, &figure, mapping.centre(cell));
    }
}

fn dot_the_last(mut sprites: SpritePool, view: BoardView, game: Res<Game>) {
    let Some(placing) = game.stones().map(|it| it.placing()) else { return };
    let (mapping, size) = (view.mapping(), placing.rules().size);
    let empty = size.squares().filter(|&it| placing.is_free(it) || placing.is_masked(it)).count();
    if game.phase() != Phase::Place || empty > FEW_EMPTY.min(size.tiles() / 5) {
        return;
    }
    let dot = LazyTexture::mark(Mark::Disc, mapping.tile * 0.2);
    let is_free = |&it: &IVec2| mapping.is_on_board(it) && placing.is_free(mapping.square(it));
    for cell in mapping.cells().filter(is_free) {
        sprites.add(Layer::Free, &dot, mapping.centre(cell)).tinted(DOT);
    }
}
