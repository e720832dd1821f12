//! What lies under a finger when it comes down.

use bevy::{ecs::system::SystemParam, prelude::*};
use tile_rules::{Colour, Square};

use super::{Hotspots, pointers::PointerKind, recogniser::Grip};
use crate::{
    features::screens::Screens,
    game::{Game, Phase},
    interaction::layout::{Layout, Lens},
};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Target {
    pub thing: Thing,
    pub kind: PointerKind,
    /// It came down on the tile of the last tap, soon enough to continue the burst.
    pub repeats: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Thing {
    Tile(Square),
    /// A tile whose stone a drag would carry.
    Stone(Square),
    /// A tile during a lesson or a replay, when no long press starts another game.
    VisitedTile(Square),
    Strip,
    Tray(Colour),
    Button(String),
    Backdrop,
}

impl Thing {
    pub fn square(&self) -> Option<Square> {
        match self {
            Self::Tile(square) | Self::Stone(square) | Self::VisitedTile(square) => Some(*square),
            _ => None,
        }
    }
}

impl Grip for Target {
    fn long_presses(&self) -> bool {
        matches!(self.thing, Thing::Tile(_)) && self.kind != PointerKind::RightButton
    }

    fn pinches(&self) -> bool {
        matches!(self.thing, Thing::Tile(_) | Thing::VisitedTile(_) | Thing::Strip)
    }
}

#[derive(SystemParam)]
pub(super) struct Surface<'w> {
    pub layout: Res<'w, Layout>,
    pub hotspots: Res<'w, Hotspots>,
    pub screens: Res<'w, Screens>,
    pub game: Res<'w, Game>,
}

impl Surface<'_> {
    pub fn thing_at(&self, point: Vec2, lens: &Lens) -> Thing {
        let button = self.hotspots.at(point);
        let board_is_live = self.screens.top().is_none() && !button.is_some_and(|it| it.floats);
        let in_tray = |colour: &Colour| self.layout.tray_stone(*colour).contains(point);
        if board_is_live
            && self.game.phase() == Phase::Place
            && let Some(colour) = Colour::ALL.into_iter().find(in_tray)
        {
            return Thing::Tray(colour);
        }
        match (button, lens.square_at(point)) {
            (Some(button), _) => Thing::Button(button.name.clone()),
            _ if !board_is_live => Thing::Backdrop,
            (_, Some(square)) if self.game.is_visiting() => Thing::VisitedTile(square),
            (_, Some(square)) if self.can_lift(square) => Thing::Stone(square),
            (_, Some(square)) => Thing::Tile(square),
            _ if self.layout.window_on_torus().contains(point) => Thing::Strip,
            _ => Thing::Backdrop,
        }
    }

    fn can_lift(&self, square: Square) -> bool {
        self.game
            .stones()
            .is_some_and(|play| !play.is_rivals_turn() && play.placing().can_lift(square))
    }
}
