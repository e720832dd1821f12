//! The pattern on the board as a picture of the screen's size, to save or to send.

use tile_rules::{Board, Square};

use super::art;
use crate::{
    features::share::ShareAction,
    game::prelude::*,
    interaction::layout::{BoardView, Layout},
};

/// In pixels. It is a little more than any screen has.
const LONGEST_SIDE: u32 = 8192;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, save.in_set(GameSystems::Draw));
}

fn save(
    mut actions: MessageReader<ShareAction>,
    mut requests: MessageWriter<Request>,
    game: Res<Game>,
    view: BoardView,
    layout: Res<Layout>,
    settings: Res<Settings>,
) -> Result {
    if actions.read().filter(|it| **it == ShareAction::Picture).count() == 0 {
        return Ok(());
    }
    let (session, tile) = (game.session(), (view.mapping().tile * layout.density).round() as u32);
    let size = (layout.window * layout.density).round().as_uvec2().min(UVec2::splat(LONGEST_SIDE));
    let faces = art::turned_faces(session.design(), settings.alternative_colours, tile.max(1));
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size.x, size.y);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    encoder.write_header()?.write_image_data(&repeat(
        session.board(),
        &faces,
        tile.max(1),
        size,
    ))?;
    requests.write(Request::SaveFile { name: "tile-rotation.png".into(), bytes: bytes.into() });
    Ok(())
}

/// `faces` has each rotation's pixels, row by row, as the result has.
fn repeat(board: &Board, faces: &[Vec<u8>; 4], tile: u32, size: UVec2) -> Vec<u8> {
    let (columns, rows) = (u32::from(board.size().columns()), u32::from(board.size().rows()));
    let mut pixels = Vec::with_capacity(3 * size.element_product() as usize);
    for y in 0..size.y {
        for x in (0..size.x).step_by(tile as usize) {
            let square = Square::new((x / tile % columns) as u8, (y / tile % rows) as u8);
            let line =
                &faces[usize::from(board[square].digit())][(3 * tile * (y % tile)) as usize..];
            pixels.extend_from_slice(&line[..3 * tile.min(size.x - x) as usize]);
        }
    }
    pixels
}
