//! Stones, and the strings that they make.

use tile_rules::{ByColour, Edge};

use crate::{
    game::board::{RotationTween, Stone, Tiles},
    modes::{
        prelude::*,
        stones::{
            StonesScreen,
            entities::{Bond, Bonds, Landing, LatestStone, Prisoner},
            has_stones,
            selection::{Held, StoneSelection},
            spotlight::Spotlight,
        },
    },
    view::{
        art::{LINK_WIDTH, STONE_OFFSET, STONE_RADIUS, link_rim, link_shade, outwards},
        draw::tiles::pose,
    },
};

const LANDING_SECONDS: f32 = 0.26;
/// A captured stone stays for the first part of this, so that it is seen to be taken.
const CAPTURE_SECONDS: f32 = 0.9;
const SHADOW: Srgba = rgb(0x3A2408);

pub(super) fn plugin(app: &mut App) {
    let stones = (draw_links, draw_stones, draw_prisoners).chain().run_if(has_stones);
    app.add_systems(Update, stones.in_set(GameSystems::Draw));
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

/// Where stones lie, or would lie, on tiles that may be turning.
#[derive(SystemParam)]
pub(super) struct Places<'w, 's> {
    view: BoardView<'w>,
    index: Res<'w, Tiles>,
    tweens: Query<'w, 's, &'static RotationTween>,
}

impl Places<'_, '_> {
    pub fn mapping(&self) -> BoardMapping {
        self.view.mapping()
    }

    pub fn centre(&self, mapping: &BoardMapping, cell: IVec2, colour: Colour) -> Vec2 {
        let tween = self.index.get(mapping.square(cell)).and_then(|it| self.tweens.get(it).ok());
        mapping.centre(cell)
            + tween.map_or(Vec2::ZERO, |it| stone_offset(colour, it)) * mapping.tile
    }
}

type StoneParts = (&'static Stone, &'static Bonds, Option<&'static Landing>, Has<LatestStone>);

#[derive(SystemParam)]
struct Stones<'w, 's> {
    view: BoardView<'w>,
    index: Res<'w, Tiles>,
    tiles: Query<'w, 's, (&'static RotationTween, &'static Children)>,
    stones: Query<'w, 's, StoneParts>,
}

struct Seen<'a> {
    centre: Vec2,
    colour: Colour,
    links: Bonds,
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

fn draw_links(
    mut sprites: SpritePool,
    stones: Stones,
    screens: Res<Screens>,
    spotlight: Res<Spotlight>,
) {
    // A string that is lit says better which links to make.
    let is_drawn =
        |bond| bond == Bond::Made || bond == Bond::Possible && spotlight.strings.is_empty();
    let mapping = stones.view.mapping();
    let link = LazyTexture::mark(Mark::Bar, LINK_WIDTH * mapping.tile);
    let is_shown =
        |colour: Colour| screens.top_of_mode() != Some(StonesScreen::Strings(colour.other()));
    for cell in mapping.cells() {
        let Some(stone) = stones.in_cell(cell, &mapping).filter(|it| is_shown(it.colour)) else {
            continue;
        };
        // Each stone draws its half of a link, so none is missing at the edge of the view.
        for (edge, kind) in Edge::ALL.into_iter().zip(stone.links.0).filter(|it| is_drawn(it.1)) {
            let Some(other) = stones.in_cell(cell + outwards(edge).as_ivec2(), &mapping) else {
                continue;
            };
            let (thickness, reach) = if kind == Bond::Made { (1.0, 0.65) } else { (0.14, 0.47) };
            let end = stone.centre.lerp(other.centre, reach);
            let mut half = |layer, thickness: f32, shade: Srgba| {
                sprites
                    .add(layer, &link, stone.centre)
                    .scaled(thickness)
                    .reaching(end)
                    .tinted(shade);
            };
            half(Layer::LinkRim, thickness + 0.14, link_rim(stone.colour));
            half(Layer::Link, thickness, link_shade(stone.colour));
        }
    }
}

/// It lifts off and fades, and so uncovers an empty tile or the stone that it has become.
fn draw_prisoners(
    mut sprites: SpritePool,
    mut frame: ResMut<Frame>,
    view: BoardView,
    preferences: Preferences,
    prisoners: Query<&Prisoner>,
) {
    let mapping = view.mapping();
    let stone = |colour| LazyTexture::mark(Mark::Stone(colour), 2.0 * STONE_RADIUS * mapping.tile);
    for prisoner in prisoners.iter().filter(|_| !preferences.less_motion()) {
        let gone =
            EaseFunction::CubicIn.sample_clamped(frame.progress(prisoner.since, CAPTURE_SECONDS));
        for centre in mapping.centres_of(prisoner.square).filter(|_| gone < 1.0) {
            let at = centre - Vec2::Y * gone * mapping.tile * 0.7;
            let size = 1.25 + 0.4 * gone;
            sprites
                .add(Layer::Prisoner, &stone(prisoner.colour), at)
                .scaled(size)
                .faded(1.0 - gone);
        }
    }
}

fn draw_stones(
    mut sprites: SpritePool,
    mut frame: ResMut<Frame>,
    stones: Stones,
    selection: Res<StoneSelection>,
    preferences: Preferences,
) {
    let mapping = stones.view.mapping();
    let side = 2.0 * STONE_RADIUS * mapping.tile;
    let cached = ByColour::from_fn(|colour| LazyTexture::mark(Mark::Stone(colour), side));
    let (dot, shadow) =
        (LazyTexture::mark(Mark::Disc, side * 0.2), LazyTexture::mark(Mark::Disc, side));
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
        let below = stone.centre + Vec2::new(0.02, 0.045) * mapping.tile;
        sprites.add(Layer::StoneShadow, &shadow, below).tinted(SHADOW).faded(0.4 * opacity);
        sprites
            .add(layer(stone.colour), &cached[stone.colour], stone.centre)
            .scaled(1.0 + 0.7 * height)
            .faded(opacity);
        if stone.is_latest {
            sprites
                .add(Layer::StoneDot, &dot, stone.centre)
                .tinted(link_shade(stone.colour.other()))
                .faded(opacity);
        }
    }
}
