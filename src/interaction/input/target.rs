//! What lies under a finger when it comes down.

use tile_rules::{Direction, Line, Square, Turn};

use super::{
    Buttons,
    buttons::handle_id,
    inputs::{Hand, ModeControls, Piece},
    pointers::PointerKind,
    recogniser::Touchable,
};
use crate::{
    features::screens::Screens,
    game::prelude::*,
    interaction::{
        action::Action,
        layout::{BoardMapping, Layout},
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
    /// What a long press or a right click does, if it is on a handle.
    pub when_held: Option<Intent>,
    /// The board was zoomed in.
    pub is_zoomed: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum HitTarget {
    Tile(Square),
    /// A tile on which a long press does nothing.
    PlainTile(Square),
    Piece(Piece),
    Strip,
    Button(String),
    Backdrop,
}

impl HitTarget {
    pub fn square(&self) -> Option<Square> {
        match self {
            Self::Tile(square) | Self::PlainTile(square) => Some(*square),
            Self::Piece(piece) => piece.square,
            _ => None,
        }
    }
}

impl Touchable for Target {
    fn long_presses(&self) -> bool {
        (matches!(self.hit, HitTarget::Tile(_)) || self.when_held.is_some())
            && self.kind != PointerKind::RightButton
    }

    fn is_carried(&self) -> bool {
        self.carried().is_some()
    }

    fn is_on_zoomed_board(&self) -> bool {
        self.is_zoomed && (self.scrolls() || self.hit.square().is_some())
    }
}

impl Target {
    pub fn piece(&self) -> Option<Piece> {
        if let HitTarget::Piece(piece) = self.hit { Some(piece) } else { None }
    }

    pub fn carried(&self) -> Option<Piece> {
        self.piece().filter(|piece| piece.is_carried)
    }

    pub fn scrolls(&self) -> bool {
        !matches!(self.hit, HitTarget::Button(_) | HitTarget::Backdrop) && self.carried().is_none()
    }
}

#[derive(SystemParam)]
pub(super) struct Surface<'w> {
    pub layout: Res<'w, Layout>,
    pub buttons: Res<'w, Buttons>,
    pub screens: Res<'w, Screens>,
    pub game: Res<'w, Game>,
    pub hand: Res<'w, Hand>,
    modes: Res<'w, ByMode<dyn ModeControls>>,
}

impl Surface<'_> {
    pub fn hit_at(&self, point: Vec2, mapping: &BoardMapping) -> HitTarget {
        let button = self.buttons.at(point);
        let board_is_live = self.screens.top().is_none() && !button.is_some_and(|it| it.floats);
        let controls = self.modes.of(self.game.session().mode());
        let piece = controls.piece_at(point, &self.game, &self.layout, mapping);
        if let Some(piece) = piece.filter(|it| board_is_live && it.square.and(button).is_none()) {
            return HitTarget::Piece(piece);
        }
        match (button, mapping.square_at(point)) {
            (Some(button), _) => HitTarget::Button(button.id.clone()),
            _ if !board_is_live => HitTarget::Backdrop,
            (_, Some(square)) if self.game.is_reviewing() || !controls.has_long_press() => {
                HitTarget::PlainTile(square)
            }
            (_, Some(square)) => HitTarget::Tile(square),
            _ if self.layout.window_on_torus().contains(point) => HitTarget::Strip,
            _ => HitTarget::Backdrop,
        }
    }

    pub fn when_held(&self, hit: &HitTarget) -> Option<Intent> {
        let (HitTarget::Button(id), session) = (hit, self.game.session()) else { return None };
        let line = Line::all(session.board().size()).find(|&line| handle_id(line) == *id)?;
        self.buttons.action(id).and(self.modes.of(session.mode()).hold_handle(line))
    }

    /// The line that would turn if this finger lifted.
    pub fn line_under(&self, target: &Target) -> Option<Line> {
        if let HitTarget::Button(id) = &target.hit {
            let Action::Play(Intent::TurnLine(line)) = self.buttons.action(id)? else {
                return None;
            };
            return Some(line);
        }
        let session = self.game.session();
        let is_turnable =
            |it: &Square| session.board().size().contains(*it) && !self.game.is_reviewing();
        let square = target.hit.square().filter(is_turnable).filter(|_| !self.hand.takes_tiles)?;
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
}
