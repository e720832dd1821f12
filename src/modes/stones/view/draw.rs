//! Stones, and the strings that they make.

use std::time::Duration;

use tile_rules::{ByColour, Edge};

use crate::{
    game::board::{RotationTween, Stone, Tiles},
    modes::{
        prelude::*,
        stones::{
            IN_STONES, StonesScreen,
            entities::{Bond, Bonds, Landing, LatestStone, Prisoner},
            selection::{Held, StoneSelection},
            traced::StoneAidView,
        },
    },
    view::{
        art::{LINK_WIDTH, STONE_OFFSET, STONE_RADIUS, link_shade, outwards},
        draw::tiles::pose,
    },
};

const LANDING_SECONDS: f32 = 0.26;
/// A captured stone stays for the first part of this, so that it is seen to be taken.
const CAPTURE_SECONDS: f32 = 0.9;
const SHADOW: Srgba = rgb(0x14151C);
const GLOW: Srgba = rgb(0x1FE0C0);
/// How long the light takes to run from one end of a string to the other.
const LIGHTING_SECONDS: f32 = 0.9;
/// With this many free tiles or fewer, their dots are large.
const FEW_FREE: usize = 12;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw_free_tiles, draw_strings, light_string, trace_longest, draw_stones, draw_prisoners)
            .chain()
            .in_set(GameSystems::Draw)
            .run_if(in_state(IN_STONES)),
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

fn draw_free_tiles(mut sprites: SpritePool, view: BoardView, game: Res<Game>) {
    let Some(placing) =
        game.stones().filter(|_| game.phase() == Phase::Place).map(|it| it.placing())
    else {
        return;
    };
    let (mapping, stones) = (view.mapping(), placing.stones());
    let is_free =
        |&it: &Square| stones.get(it).is_none() && !stones.is_blocked(it) && !placing.is_masked(it);
    let are_few = stones.size().squares().filter(is_free).count() <= FEW_FREE;
    let dot = LazyTexture::mark(Mark::Free, mapping.tile * if are_few { 0.4 } else { 0.19 });
    for cell in
        mapping.cells().filter(|&it| mapping.is_on_board(it) && is_free(&mapping.square(it)))
    {
        sprites.add(Layer::Free, &dot, mapping.centre(cell));
    }
}

fn draw_strings(mut sprites: SpritePool, stones: Stones, screens: Res<Screens>) {
    let mapping = stones.view.mapping();
    let link = LazyTexture::mark(Mark::Bar, LINK_WIDTH * mapping.tile);
    let is_shown =
        |colour: Colour| screens.top_of_mode() != Some(StonesScreen::Strings(colour.other()));
    for cell in mapping.cells() {
        let Some(stone) = stones.in_cell(cell, &mapping).filter(|it| is_shown(it.colour)) else {
            continue;
        };
        // Each stone draws its half of a link, so none is missing at the edge of the view.
        for (edge, kind) in Edge::ALL.into_iter().zip(stone.links.0).filter(|it| it.1 != Bond::None)
        {
            let Some(other) = stones.in_cell(cell + outwards(edge).as_ivec2(), &mapping) else {
                continue;
            };
            let half =
                sprites.add(Layer::Link, &link, stone.centre).tinted(link_shade(stone.colour));
            match kind {
                Bond::Made => half.reaching(stone.centre.lerp(other.centre, 0.65)),
                _ => half.scaled(0.16).reaching(stone.centre.lerp(other.centre, 0.47)).faded(0.7),
            };
        }
    }
}

/// The longest string of the arrangement that a result shows, or of the score that was tapped.
fn light_string(
    mut sprites: SpritePool,
    mut frame: ResMut<Frame>,
    stones: Stones,
    game: Res<Game>,
    screens: Res<Screens>,
    preferences: Preferences,
    mut lit: Local<(Vec<Square>, Duration)>,
) {
    let Some(session) = game.stones() else { return };
    let asked = if let Some(StonesScreen::Strings(colour)) = screens.top_of_mode() {
        Some(colour)
    } else {
        None
    };
    let colour = asked.or(session.arrangement().map(|shown| shown.colour));
    let strings = colour
        .into_iter()
        .flat_map(|it| tile_rules::strings(session.board(), session.placing().stones(), it));
    let longest = strings.map(|it| it.squares).max_by_key(Vec::len).unwrap_or_default();
    if longest != lit.0 {
        *lit = (longest, frame.now());
    }
    if lit.0.is_empty() {
        return;
    }
    let progress =
        if preferences.less_motion() { 1.0 } else { frame.progress(lit.1, LIGHTING_SECONDS) };
    let (mapping, reached) =
        (stones.view.mapping(), &lit.0[..(progress * lit.0.len() as f32) as usize]);
    let halo = LazyTexture::mark(Mark::Disc, (2.0 * STONE_RADIUS + 0.2) * mapping.tile);
    let band = LazyTexture::mark(Mark::Bar, (LINK_WIDTH + 0.2) * mapping.tile);
    for cell in mapping.cells().filter(|&cell| reached.contains(&mapping.square(cell))) {
        let Some(stone) = stones.in_cell(cell, &mapping) else { continue };
        sprites.add(Layer::Glow, &halo, stone.centre).tinted(GLOW);
        let made = Edge::ALL.into_iter().zip(stone.links.0).filter(|it| it.1 == Bond::Made);
        for other in
            made.filter_map(|(edge, _)| stones.in_cell(cell + outwards(edge).as_ivec2(), &mapping))
        {
            sprites
                .add(Layer::GlowLink, &band, stone.centre)
                .reaching(stone.centre.lerp(other.centre, 0.65))
                .tinted(GLOW);
        }
    }
}

/// Its stones may not be linked as the lines lie now, so the trace runs through their tiles.
fn trace_longest(mut sprites: SpritePool, stones: Stones, aids: StoneAidView) {
    let Some((_, longest)) = aids.traced() else { return };
    let (mapping, string) = (stones.view.mapping(), &longest.string);
    let ends = string.squares.last().zip(string.squares.first()).filter(|_| string.is_loop);
    let pairs: Vec<_> =
        string.squares.iter().zip(string.squares.iter().skip(1)).chain(ends).collect();
    let halo = LazyTexture::mark(Mark::Disc, (2.0 * STONE_RADIUS + 0.2) * mapping.tile);
    let band = LazyTexture::mark(Mark::Bar, (LINK_WIDTH + 0.2) * mapping.tile);
    for cell in mapping.cells().filter(|&cell| string.squares.contains(&mapping.square(cell))) {
        let Some(stone) = stones.in_cell(cell, &mapping) else { continue };
        sprites.add(Layer::Glow, &halo, stone.centre).tinted(GLOW);
        let is_next = |other: &IVec2| {
            let (here, there) = (&mapping.square(cell), &mapping.square(*other));
            pairs.contains(&(here, there)) || pairs.contains(&(there, here))
        };
        let beside = Edge::ALL.into_iter().map(|edge| cell + outwards(edge).as_ivec2());
        for other in beside.filter(is_next).filter_map(|it| stones.in_cell(it, &mapping)) {
            let end = stone.centre.lerp(other.centre, 0.65);
            sprites.add(Layer::GlowLink, &band, stone.centre).reaching(end).tinted(GLOW);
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
        (LazyTexture::mark(Mark::Disc, side * 0.28), LazyTexture::mark(Mark::Disc, side));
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
