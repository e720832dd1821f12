//! What lies under a finger when it comes down.

use bevy::{ecs::system::SystemParam, prelude::*};
use tile_model::Aid;
use tile_rules::{Colour, Direction, Line, Square, Turn, clues::Clue};

use super::{Buttons, pointers::PointerKind, recogniser::Touchable};
use crate::{
    features::screens::Screens,
    game::{Game, Intent, Phase},
    interaction::{
        action::Action,
        layout::{BoardMapping, Layout},
        selection::StoneSelection,
    },
};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Target {
    pub hit: HitTarget,
    pub kind: PointerKind,
    /// Where it came down.
    pub at: Vec2,
    /// It came down on the tile of the last tap, soon enough to continue the burst.
    pub repeats: bool,
    /// It is on the handle of this line of a clue puzzle, which a long press locks.
    pub locks: Option<Line>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum HitTarget {
    Tile(Square),
    /// A tile whose stone a drag would carry.
    Stone(Square),
    /// A tile of a lesson, a review or a clue puzzle, where no long press starts another game.
    PlainTile(Square),
    Clue(Clue),
    Strip,
    Tray(Colour),
    Button(String),
    Backdrop,
}

impl HitTarget {
    pub fn square(&self) -> Option<Square> {
        match self {
            Self::Tile(square) | Self::Stone(square) | Self::PlainTile(square) => Some(*square),
            _ => None,
        }
    }
}

impl Touchable for Target {
    fn long_presses(&self) -> bool {
        (matches!(self.hit, HitTarget::Tile(_)) || self.locks.is_some())
            && self.kind != PointerKind::RightButton
    }

    fn is_carried(&self) -> bool {
        matches!(self.hit, HitTarget::Stone(_) | HitTarget::Tray(_))
    }
}

impl Target {
    pub fn scrolls(&self) -> bool {
        matches!(
            self.hit,
            HitTarget::Tile(_) | HitTarget::PlainTile(_) | HitTarget::Clue(_) | HitTarget::Strip
        )
    }
}

#[derive(SystemParam)]
pub(super) struct Surface<'w> {
    pub layout: Res<'w, Layout>,
    pub buttons: Res<'w, Buttons>,
    pub screens: Res<'w, Screens>,
    pub game: Res<'w, Game>,
}

impl Surface<'_> {
    pub fn hit_at(&self, point: Vec2, mapping: &BoardMapping) -> HitTarget {
        let button = self.buttons.at(point);
        let board_is_live = self.screens.top().is_none() && !button.is_some_and(|it| it.floats);
        let in_tray = |colour: &Colour| self.layout.tray_stone(*colour).contains(point);
        if board_is_live
            && self.game.phase() == Phase::Place
            && let Some(colour) = Colour::ALL.into_iter().find(in_tray)
        {
            return HitTarget::Tray(colour);
        }
        if let Some(session) = self.game.clues().filter(|it| board_is_live && !it.is_solved())
            && let Some(clue) = mapping.clue_at(point, session.clues())
        {
            return HitTarget::Clue(clue);
        }
        match (button, mapping.square_at(point)) {
            (Some(button), _) => HitTarget::Button(button.id.clone()),
            _ if !board_is_live => HitTarget::Backdrop,
            (_, Some(square)) if self.game.is_temporary() || self.game.clues().is_some() => {
                HitTarget::PlainTile(square)
            }
            (_, Some(square)) if self.can_lift(square) => HitTarget::Stone(square),
            (_, Some(square)) => HitTarget::Tile(square),
            _ if self.layout.window_on_torus().contains(point) => HitTarget::Strip,
            _ => HitTarget::Backdrop,
        }
    }

    pub fn line_to_lock(&self, hit: &HitTarget) -> Option<Line> {
        let HitTarget::Button(id) = hit else { return None };
        match self.buttons.action(id).filter(|_| self.game.clues().is_some())? {
            Action::Play(Intent::TurnLine(line) | Intent::Aid(Aid::Lock(line))) => Some(line),
            _ => None,
        }
    }

    /// The line that would turn if this finger lifted.
    pub fn line_under(&self, target: &Target, selection: &StoneSelection) -> Option<Line> {
        if let HitTarget::Button(id) = &target.hit {
            let Action::Play(Intent::TurnLine(line)) = self.buttons.action(id)? else {
                return None;
            };
            return Some(line);
        }
        let session = self.game.session();
        let is_turnable =
            |it: &Square| session.board().size().contains(*it) && self.game.is_open(*it);
        let square = target
            .hit
            .square()
            .filter(is_turnable)
            .filter(|_| selection.held.is_none() && !selection.is_picking)?;
        let is_back = target.repeats || target.kind == PointerKind::RightButton;
        let turn = Turn {
            square,
            direction: if is_back { Direction::Anticlockwise } else { Direction::Clockwise },
        };
        // A second tap takes the first back, so it turns the board as it was before that.
        let mut board = session.board().clone();
        if target.repeats && session.burst().is_some_and(|burst| burst.taps == 1) {
            board.turn_line(turn);
        }
        Some(board.line_of(turn))
    }

    fn can_lift(&self, square: Square) -> bool {
        self.game.stones().is_some_and(|session| {
            !session.is_opponents_turn() && session.placing().can_lift(square)
        })
    }
}
