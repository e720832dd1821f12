//! What is lit on a board of stones, and the scrolling that shows it whole.

use tile_rules::{Board, Edge, StoneString, Stones, strings};

use crate::{interaction::layout::Viewport, modes::prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Spotlight>().init_resource::<Slide>().add_systems(
        Update,
        (switch_off.in_set(GameSystems::Guidance), show_whole.in_set(GameSystems::Status)),
    );
}

/// As the [`Guide`], it starts afresh in each frame, and is written in [`GameSystems::Advice`].
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub(super) struct Spotlight {
    /// They need not be linked as the lines lie now. A stone that one lacks shows faintly.
    pub strings: Vec<(Colour, StoneString)>,
    pub rings: Vec<Square>,
    /// The player is at work on the board, so it must not scroll.
    pub holds_still: bool,
}

impl Spotlight {
    pub fn on(colour: Colour, string: StoneString) -> Self {
        Self { strings: vec![(colour, string)], ..default() }
    }

    /// The longest string that the side has as the lines lie.
    pub fn on_longest(board: &Board, stones: &Stones, colour: Colour) -> Self {
        let longest = strings(board, stones, colour).into_iter().max_by_key(|it| it.squares.len());
        longest.map(|it| Self::on(colour, it)).unwrap_or_default()
    }

    /// The neighbours that belong together: those of each string, and each ring with what it touches.
    fn pairs(&self, size: Size) -> Vec<(Square, Square)> {
        let is_lit = |it: &Square| self.strings.iter().any(|(_, lit)| lit.squares.contains(it));
        let beside = |&ring: &Square| Edge::ALL.map(|edge| (ring, size.neighbour(ring, edge)));
        let touching = self.rings.iter().flat_map(beside).filter(|(_, other)| is_lit(other));
        self.strings.iter().flat_map(|(_, string)| links(string)).chain(touching).collect()
    }
}

/// Each stone of a string with the next.
pub(super) fn links(string: &StoneString) -> impl Iterator<Item = (Square, Square)> {
    let squares = string.squares.iter().copied();
    let closing = squares.clone().take(string.is_loop.into());
    squares.clone().zip(squares.skip(1).chain(closing))
}

fn switch_off(mut spotlight: ResMut<Spotlight>) {
    *spotlight = default();
}

/// How the view has moved for what is lit now.
#[derive(Resource, Default)]
pub(super) struct Slide {
    shown: Spotlight,
    /// Where the view stood in the frame before, if it was then asked to move.
    from: Option<Vec2>,
    /// A board that has slid looks like another position, so the header says so.
    pub has_slid: bool,
}

/// Once for each thing that is lit, so that the player may scroll away from it.
fn show_whole(
    spotlight: Res<Spotlight>,
    game: Res<Game>,
    layout: Res<Layout>,
    mut viewport: ResMut<Viewport>,
    mut slide: ResMut<Slide>,
) {
    if *spotlight == slide.shown {
        let has_moved = slide.from.take().is_some_and(|it| it != viewport.corner);
        slide.has_slid |= has_moved && !viewport.held;
        return;
    }
    *slide = Slide { shown: spotlight.clone(), ..default() };
    let size = game.session().board().size();
    let pairs = spotlight.pairs(size);
    if !spotlight.holds_still && !pairs.is_empty() {
        slide.from = Some(viewport.corner);
        viewport.keep_together(&pairs, size, &layout);
    }
}
