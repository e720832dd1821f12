//! What the player did in this frame, in order, for the mode on the board to read first.

use tile_rules::{Line, Square};

use crate::{
    game::prelude::*,
    interaction::{
        action::{Action, Dispatch},
        layout::{BoardMapping, Layout},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Inputs>().init_resource::<Hand>();
    app.add_systems(Update, hand_on.before(Dispatch).in_set(GameSystems::Dispatch));
}

/// What gestures must know of a mode as a finger comes down.
pub(crate) trait ModeControls: Sync {
    fn piece_at(
        &self,
        _point: Vec2,
        _game: &Game,
        _layout: &Layout,
        _mapping: &BoardMapping,
    ) -> Option<Piece> {
        None
    }

    fn has_long_press(&self) -> bool {
        true
    }

    /// What a long press or a right click on a line's handle does.
    fn hold_handle(&self, _line: Line) -> Option<Intent> {
        None
    }
}

/// Something of a mode's own that a finger can touch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Piece {
    /// The mode's number for it.
    pub number: usize,
    /// The tile that a tap on it touches instead.
    pub square: Option<Square>,
    /// A drag carries it, and doesn't scroll.
    pub is_carried: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Input {
    Tile(Square),
    Piece(Piece),
    LongPress,
    PickUp(Piece),
    Carry(Piece, Aim),
    /// `None` if the touch was called off.
    Drop(Piece, Option<Aim>),
    /// The keyboard's cursor came to this tile.
    Cursor(Square),
    Letter {
        letter: char,
        is_shifted: bool,
    },
    /// The key for the row or the column of the cursor.
    Line {
        line: Line,
        is_shifted: bool,
    },
    /// With no screen to close.
    Back,
    /// Every mode leaves it as it is.
    Other,
}

/// Where a carried piece is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Aim {
    pub at: Vec2,
    pub pointer: Vec2,
    pub square: Option<Square>,
    /// Within half a tile of where the finger came down, it has not.
    pub has_moved: bool,
}

/// Each with what it usually means, which a mode may change in [`GameSystems::ModeInput`].
#[derive(Resource, Default)]
pub(crate) struct Inputs(pub Vec<(Input, Option<Action>)>);

/// What the mode on the board has in the player's hand.
#[derive(Resource, Default)]
pub(crate) struct Hand {
    /// The next tap on a tile is the mode's, and turns nothing.
    pub takes_tiles: bool,
    /// The mode marks this tile, in place of the cursor.
    pub target: Option<Square>,
}

impl Inputs {
    pub(super) fn push(&mut self, input: Input, meaning: Option<Action>) {
        self.0.push((input, meaning));
    }

    pub(super) fn send(&mut self, intent: Intent) {
        self.push(Input::Other, Some(Action::Send(intent)));
    }

    /// A review lets no tile turn.
    pub(super) fn touch_tile(&mut self, square: Square, turn: Intent, game: &Game) {
        self.push(Input::Tile(square), (!game.is_reviewing()).then_some(Action::Send(turn)));
    }
}

fn hand_on(mut inputs: ResMut<Inputs>, mut actions: MessageWriter<Action>) {
    actions.write_batch(inputs.0.drain(..).filter_map(|(_, meaning)| meaning));
}
