//! The clues on the board, each with what it speaks of: its loop, its edges or its tiles.

use tile_rules::clues::Clue;

use crate::{
    game::board::{RotationTween, Tiles},
    modes::{clues::focus::ClueFocus, prelude::*},
    view::{
        art::{Badge, outwards, plate},
        draw::{markers::DARK, tiles::pose},
    },
};

/// The opacity of what a clue speaks of, while it is broken and while another clue is lit.
const BROKEN: f32 = 0.8;
const ASIDE: f32 = 0.25;

pub(crate) fn plugin(app: &mut App) {
    let is_unsolved = |game: Res<Game>| game.clues().is_some_and(|it| !it.is_solved());
    app.add_systems(
        Update,
        (draw_loops, draw_corners, draw_badges)
            .chain()
            .in_set(GameSystems::Draw)
            .run_if(is_unsolved),
    );
}

#[derive(SystemParam)]
struct Turning<'w, 's> {
    index: Res<'w, Tiles>,
    tweens: Query<'w, 's, &'static RotationTween>,
}

impl Turning<'_, '_> {
    fn at(&self, square: Square) -> Option<&RotationTween> {
        self.tweens.get(self.index.get(square)?).ok()
    }
}

fn strength(clue: Clue, holds: bool, focus: &ClueFocus) -> f32 {
    match focus.lit() {
        Some(lit) if lit != clue => ASIDE,
        None if !holds => BROKEN,
        _ => 1.0,
    }
}

fn draw_loops(
    mut sprites: SpritePool,
    view: BoardView,
    turning: Turning,
    game: Res<Game>,
    focus: Res<ClueFocus>,
) {
    let Some(session) = game.clues() else { return };
    let (mapping, board) = (view.mapping(), session.board());
    for (shade, layer) in [(Colour::Black, Layer::DarkBand), (Colour::White, Layer::LightBand)] {
        let band = LazyTexture::new(Picture::Band(session.design(), shade), mapping.tile);
        let clues = session.clues().list().iter();
        let loops: Vec<_> = (clues.filter(|it| matches!(it, Clue::Loop(_, of, _) if *of == shade)))
            .map(|&clue| (clue.squares(board), strength(clue, clue.holds(board), &focus)))
            .collect();
        for cell in mapping.cells() {
            let square = mapping.square(cell);
            // Two clues may be on one loop.
            let here = loops.iter().filter(|(squares, _)| squares.contains(&square));
            let opacity = here.map(|(_, opacity)| *opacity).reduce(f32::max);
            if let Some((opacity, (angle, scale))) = opacity.zip(turning.at(square).map(pose)) {
                let centre = mapping.centre(cell);
                sprites.add(layer, &band, centre).turned(angle).scaled(scale).faded(opacity);
            }
        }
    }
}

/// Four spokes. Those along a dark edge are bold and end in a dot, so that they can be counted.
fn draw_corners(mut sprites: SpritePool, view: BoardView, game: Res<Game>, focus: Res<ClueFocus>) {
    let Some(session) = game.clues() else { return };
    let (mapping, board) = (view.mapping(), session.board());
    let (dark, bold) = (plate(session.design(), Colour::Black), (mapping.tile * 0.075).min(5.0));
    let dot = LazyTexture::mark(Mark::Disc, bold * 2.6);
    for &clue in session.clues().list().iter().filter(|it| matches!(it, Clue::Corner(..))) {
        let opacity = strength(clue, true, &focus);
        for corner in mapping.badges_of(clue, 0.0) {
            for (square, edge) in clue.edges(board) {
                // The edges come clockwise round the corner, the first running down from it.
                let end = corner - outwards(edge).perp() * mapping.tile / 2.0;
                let is_dark = board[square].is_dark(edge);
                let spoke =
                    Rect::from_corners(corner, end).inflate(if is_dark { bold / 2.0 } else { 0.6 });
                sprites.fill(Layer::Spoke, spoke, dark.into()).faded(opacity);
                if is_dark {
                    sprites.add(Layer::SpokeEnd, &dot, end).tinted(dark).faded(opacity);
                }
            }
        }
    }
}

fn draw_badges(
    mut sprites: SpritePool,
    view: BoardView,
    turning: Turning,
    game: Res<Game>,
    focus: Res<ClueFocus>,
) {
    let Some(session) = game.clues() else { return };
    let (mapping, board, all) = (view.mapping(), session.board(), session.clues().list());
    let circled = session.hint().map(|hint| hint.chain()).unwrap_or_default();
    let halo = LazyTexture::mark(Mark::Disc, mapping.badge() * 1.45);
    for &clue in all {
        let badge = Badge::of(clue, all, session.design(), clue.holds(board));
        let badge = badge.measured(clue.squares(board).len());
        let texture = LazyTexture::new(Picture::Badge(badge), mapping.badge() * badge.scale());
        let frame = clue.halves(board).and_then(|halves| badge.frame(halves));
        let frame = frame.map(|it| LazyTexture::new(Picture::Badge(it), mapping.tile));
        let quarters = turning.at(clue.square()).map_or(0.0, RotationTween::angle);
        for centre in mapping.badges_of(clue, quarters) {
            if let Some(frame) = &frame {
                sprites.add(Layer::TwinFrame, frame, centre).faded(strength(clue, true, &focus));
            }
            if focus.lit() == Some(clue) {
                sprites.add(Layer::ClueHalo, &halo, centre).tinted(GUIDE);
            } else if circled.contains(&clue) {
                sprites.add(Layer::ClueGlow, &halo, centre).tinted(DARK);
                sprites.add(Layer::ClueHalo, &halo, centre).scaled(0.88);
            }
            sprites.add(Layer::Clue, &texture, centre);
        }
    }
}
