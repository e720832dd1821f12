//! What is lit on a board of stones, and the scrolling that shows it whole.

use tile_rules::{Board, Edge, StoneString, Stones, strings};

use crate::{interaction::layout::Viewport, modes::prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Spotlight>().add_systems(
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

/// Once for each thing that is lit, so that the player may scroll away from it.
fn show_whole(
    spotlight: Res<Spotlight>,
    game: Res<Game>,
    layout: Res<Layout>,
    mut viewport: ResMut<Viewport>,
    mut shown: Local<Spotlight>,
) {
    if *spotlight == *shown {
        return;
    }
    shown.clone_from(&spotlight);
    if !spotlight.holds_still {
        let size = game.session().board().size();
        viewport.keep_together(&spotlight.pairs(size), size, &layout);
    }
}
