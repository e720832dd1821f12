//! Draws the spotlight: strings that light from end to end, and rings.

use std::time::Duration;

use tile_rules::{Edge, StoneString, is_linked};

use super::draw::{Places, layer};
use crate::{
    modes::{
        prelude::*,
        stones::{
            has_stones,
            spotlight::{Spotlight, links},
        },
    },
    view::art::{LINK_WIDTH, STONE_RADIUS, outwards},
};

/// How long the light takes to run from one end of a string to the other.
const LIGHTING_SECONDS: f32 = 0.7;
/// How far the light reaches beyond a stone or a link, in tiles.
const GLOW_WIDTH: f32 = 0.085;
/// Of the light between stones that the lines don't link yet.
const THREAD_WIDTH: f32 = 0.13;
/// The opacity of a stone that is only thought of.
pub(super) const FAINT: f32 = 0.62;
/// Under a faint stone, which would else take the colour of the light.
const WOOD: Srgba = rgb(0xD9B77C);

pub(super) fn plugin(app: &mut App) {
    let lights = (light_strings, draw_rings).chain().run_if(has_stones);
    app.add_systems(Update, lights.in_set(GameSystems::Draw));
}

/// Pale round black stones and deep round white ones, so that it shows without colour.
fn glow(colour: Colour) -> Srgba {
    if colour == Colour::Black { rgb(0x8DF5DF) } else { rgb(0x0F8277) }
}

fn light_strings(
    mut sprites: SpritePool,
    mut frame: ResMut<Frame>,
    places: Places,
    game: Res<Game>,
    spotlight: Res<Spotlight>,
    preferences: Preferences,
    mut lit: Local<(Vec<(Colour, StoneString)>, Duration)>,
) {
    if spotlight.strings != lit.0 {
        *lit = (spotlight.strings.clone(), frame.now());
    }
    let Some(placing) = game.session().placed().filter(|_| !lit.0.is_empty()) else { return };
    let (mapping, board, stones) = (places.mapping(), game.session().board(), placing.stones());
    let at_once = preferences.less_motion() || spotlight.holds_still;
    let progress = if at_once { 1.0 } else { frame.progress(lit.1, LIGHTING_SECONDS) };
    let halo = LazyTexture::mark(Mark::Disc, 2.0 * (STONE_RADIUS + GLOW_WIDTH) * mapping.tile);
    let bare = LazyTexture::mark(Mark::Disc, 2.0 * STONE_RADIUS * mapping.tile);
    let band_width = LINK_WIDTH + 2.0 * GLOW_WIDTH;
    let band = LazyTexture::mark(Mark::Bar, band_width * mapping.tile);

    for &(colour, ref string) in &lit.0 {
        let reached = &string.squares[..(progress * string.squares.len() as f32) as usize];
        let pairs: Vec<_> = links(string).flat_map(|(a, b)| [(a, b), (b, a)]).collect();
        let stone = LazyTexture::mark(Mark::Stone(colour), 2.0 * STONE_RADIUS * mapping.tile);
        for cell in mapping.cells().filter(|&cell| reached.contains(&mapping.square(cell))) {
            let (here, centre) = (mapping.square(cell), places.centre(&mapping, cell, colour));
            sprites.add(Layer::Glow, &halo, centre).tinted(glow(colour));
            if stones.get(here).is_none() {
                sprites.add(Layer::StoneShadow, &bare, centre).tinted(WOOD);
                sprites.add(layer(colour), &stone, centre).faded(FAINT);
            }
            for edge in Edge::ALL {
                let next = cell + outwards(edge).as_ivec2();
                if pairs.contains(&(here, mapping.square(next))) {
                    let is_made = is_linked(board, stones, here, edge);
                    sprites
                        .add(Layer::GlowLink, &band, centre)
                        .scaled(if is_made { 1.0 } else { THREAD_WIDTH / band_width })
                        .reaching(centre.lerp(places.centre(&mapping, next, colour), 0.65))
                        .tinted(glow(colour));
                }
            }
        }
    }
}

fn draw_rings(
    mut sprites: SpritePool,
    places: Places,
    game: Res<Game>,
    spotlight: Res<Spotlight>,
    guide: Res<Guide>,
) {
    let mapping = places.mapping();
    let ring = LazyTexture::mark(Mark::Ring, 2.0 * (STONE_RADIUS + GLOW_WIDTH) * mapping.tile);
    // A tile that has the guide's frame needs no ring as well.
    let framed = guide.task.map(|it| it.square());
    let rings: Vec<_> = spotlight.rings.iter().copied().filter(|&it| Some(it) != framed).collect();
    let is_ringed = |&it: &IVec2| mapping.is_on_board(it) && rings.contains(&mapping.square(it));
    for cell in mapping.cells().filter(is_ringed) {
        let square = mapping.square(cell);
        let on_string = spotlight.strings.iter().find(|(_, it)| it.squares.contains(&square));
        let stone = game.session().placed().and_then(|it| it.stones().get(square));
        let centre = match stone.or(on_string.map(|it| it.0)) {
            Some(colour) => places.centre(&mapping, cell, colour),
            None => mapping.centre(cell),
        };
        sprites.add(Layer::Circled, &ring, centre);
    }
}
