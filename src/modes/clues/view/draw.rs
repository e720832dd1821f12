//! The clues on the board, each with what it speaks of: its loop, its edges or its tiles.

use tile_rules::{Board, clues::Clue};

use crate::{
    game::board::{RotationTween, Tiles},
    modes::{clues::focus::ClueFocus, prelude::*},
    view::{
        art::{Badge, outwards, plate},
        draw::{markers::DARK, tiles::pose},
    },
};

/// The opacity of a broken loop, near its clue and far from it.
const BROKEN: [f32; 2] = [0.85, 0.4];
/// That of what a clue speaks of, while another is lit.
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

fn strength(clue: Clue, focus: &ClueFocus) -> f32 {
    if focus.lit().is_some_and(|lit| lit != clue) { ASIDE } else { 1.0 }
}

/// A loop's tiles, each with its opacity. One that is too long pales beyond the length that it
/// should have, or it would outshine those that hold.
fn lit_loop(clue: Clue, wanted: u8, board: &Board, focus: &ClueFocus) -> Vec<(Square, f32)> {
    let squares = clue.squares(board);
    let opacity = |along: usize| match along.min(squares.len() - along) {
        _ if focus.lit().is_some() || squares.len() == usize::from(wanted) => strength(clue, focus),
        away => BROKEN[usize::from(2 * away > usize::from(wanted))],
    };
    squares.iter().enumerate().map(|(along, &square)| (square, opacity(along))).collect()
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
        let tiles = |&clue: &Clue| match clue {
            Clue::Loop(_, of, wanted) if of == shade => lit_loop(clue, wanted, board, &focus),
            _ => Vec::new(),
        };
        let lit: Vec<_> = session.clues().list().iter().flat_map(tiles).collect();
        for cell in mapping.cells() {
            let square = mapping.square(cell);
            // Two clues may be on one loop.
            let here = lit.iter().filter(|(at, _)| *at == square);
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
        let opacity = strength(clue, &focus);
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
                sprites.add(Layer::TwinFrame, frame, centre).faded(strength(clue, &focus));
            }
            if focus.lit() == Some(clue) && frame.is_some() {
                // A halo would hide the two rotations that are to be compared.
                let tile = Rect::from_center_size(centre, Vec2::splat(mapping.tile * 0.86));
                sprites.fill(Layer::Spoke, tile, GUIDE.with_alpha(0.35).into());
            } else if focus.lit() == Some(clue) {
                sprites.add(Layer::ClueHalo, &halo, centre).tinted(GUIDE);
            } else if circled.contains(&clue) {
                sprites.add(Layer::ClueGlow, &halo, centre).tinted(DARK);
                sprites.add(Layer::ClueHalo, &halo, centre).scaled(0.88);
            }
            sprites.add(Layer::Clue, &texture, centre);
        }
    }
}
