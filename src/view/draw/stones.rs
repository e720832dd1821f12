//! Stones, and the strings that they make.

use bevy::{ecs::system::SystemParam, prelude::*};
use tile_rules::{ByColour, Colour, Edge};

use super::{
    Layer,
    sprite_pool::{LazyTexture, SpritePool},
    tiles::{outwards, pose},
};
use crate::{
    base::{frame::Frame, schedule::GameSystems, settings::Preferences},
    features::screens::{Screen, Screens},
    game::{
        Mode,
        board::{Landing, LatestStone, Link, Links, RotationTween, Stone, Tiles},
    },
    interaction::{
        layout::{BoardMapping, BoardView},
        selection::{Held, StoneSelection},
    },
    view::{
        art::{Mark, STONE_OFFSET, STONE_RADIUS},
        theme::rgb,
    },
};

const LANDING_SECONDS: f32 = 0.26;
const SHADOW: Srgba = rgb(0x14151C);
/// What a string is threaded on. The two differ in lightness as well as in hue.
const THREAD: ByColour<Srgba> = ByColour { black: rgb(0x38E1CB), white: rgb(0xF0782B) };

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw_strings, draw_stones)
            .chain()
            .in_set(GameSystems::Draw)
            .run_if(in_state(Mode::Stones)),
    );
}

/// From the middle of a tile to the half that has the stone's shade, in tiles.
pub(crate) fn stone_offset(colour: Colour, tween: &RotationTween) -> Vec2 {
    let (angle, scale) = pose(tween);
    let at_nw = Vec2::splat(if colour == Colour::Black { -STONE_OFFSET } else { STONE_OFFSET });
    Vec2::from_angle(angle).rotate(at_nw) * scale
}

pub(super) fn layer(colour: Colour) -> Layer {
    if colour == Colour::Black { Layer::BlackStone } else { Layer::WhiteStone }
}

type StoneParts = (&'static Stone, &'static Links, Option<&'static Landing>, Has<LatestStone>);

#[derive(SystemParam)]
struct Stones<'w, 's> {
    index: Res<'w, Tiles>,
    tiles: Query<'w, 's, (&'static RotationTween, &'static Children)>,
    stones: Query<'w, 's, StoneParts>,
}

struct Seen<'a> {
    centre: Vec2,
    colour: Colour,
    links: Links,
    landing: Option<&'a Landing>,
    is_latest: bool,
}

impl Stones<'_, '_> {
    fn in_cell(&self, cell: IVec2, mapping: &BoardMapping) -> Option<Seen<'_>> {
        let (tween, children) = self.tiles.get(self.index.get(mapping.square(cell))?).ok()?;
        let (&Stone(colour), &links, landing, is_latest) =
            self.stones.iter_many(children).next()?;
        let centre = mapping.centre(cell) + stone_offset(colour, tween) * mapping.tile;
        Some(Seen { centre, colour, links, landing, is_latest })
    }
}

fn draw_strings(mut sprites: SpritePool, view: BoardView, stones: Stones, screens: Res<Screens>) {
    let mapping = view.mapping();
    let texture = |mark, tiles: f32| LazyTexture::mark(mark, tiles * mapping.tile);
    let (thread, thread_shadow) = (texture(Mark::Bar, 0.17), texture(Mark::Bar, 0.24));
    let (halo, halo_shadow) = (
        texture(Mark::Disc, 2.0 * STONE_RADIUS + 0.11),
        texture(Mark::Disc, 2.0 * STONE_RADIUS + 0.16),
    );
    let is_shown = |colour: Colour| screens.top() != Some(Screen::Strings(colour.other()));

    for cell in mapping.cells() {
        let Some(stone) = stones.in_cell(cell, &mapping).filter(|it| is_shown(it.colour)) else {
            continue;
        };
        if stone.links.0.contains(&Link::Made) {
            sprites.add(Layer::HaloShadow, &halo_shadow, stone.centre).tinted(SHADOW);
            sprites.add(Layer::Halo, &halo, stone.centre).tinted(THREAD[stone.colour]);
        }
        // Each stone draws its half of a link, so none is missing at the edge of the view.
        for (edge, link) in
            Edge::ALL.into_iter().zip(stone.links.0).filter(|(_, link)| *link != Link::None)
        {
            let Some(other) = stones.in_cell(cell + outwards(edge).as_ivec2(), &mapping) else {
                continue;
            };
            if link == Link::Made {
                let end = stone.centre.lerp(other.centre, 0.65);
                sprites
                    .add(Layer::LinkShadow, &thread_shadow, stone.centre)
                    .reaching(end)
                    .tinted(SHADOW);
                sprites
                    .add(Layer::Link, &thread, stone.centre)
                    .reaching(end)
                    .tinted(THREAD[stone.colour]);
                continue;
            }
            for along in [0.37, 0.5] {
                let bead = stone.centre.lerp(other.centre, along);
                sprites.add(Layer::HaloShadow, &halo_shadow, bead).scaled(0.17).tinted(SHADOW);
                sprites.add(Layer::Halo, &halo, bead).scaled(0.125).tinted(THREAD[stone.colour]);
            }
        }
    }
}

fn draw_stones(
    mut sprites: SpritePool,
    mut frame: ResMut<Frame>,
    view: BoardView,
    stones: Stones,
    selection: Res<StoneSelection>,
    preferences: Preferences,
) {
    let mapping = view.mapping();
    let side = 2.0 * STONE_RADIUS * mapping.tile;
    let cached = ByColour::from_fn(|colour| LazyTexture::mark(Mark::Stone(colour), side));
    let dot = LazyTexture::mark(Mark::Disc, side * 0.3);
    let away = selection
        .floating_back
        .map(|it| it.stone)
        .or(selection.held.filter(|_| selection.carried_at.is_some()));

    for cell in mapping.cells() {
        let Some(stone) = stones.in_cell(cell, &mapping) else { continue };
        let landing = stone.landing.filter(|_| !preferences.less_motion());
        let landed = landing.map_or(1.0, |landing| frame.progress(landing.0, LANDING_SECONDS));
        let height = 1.0 - EaseFunction::BackOut.sample_clamped(landed);
        let opacity = if away == Some(Held::From(mapping.square(cell))) { 0.3 } else { 1.0 };
        sprites
            .add(layer(stone.colour), &cached[stone.colour], stone.centre)
            .scaled(1.0 + 0.7 * height)
            .faded(opacity);
        if stone.is_latest {
            sprites
                .add(Layer::StoneDot, &dot, stone.centre)
                .tinted(THREAD[stone.colour])
                .faded(opacity);
        }
    }
}
