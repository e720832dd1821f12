//! The selected stone, whether it was dragged, tapped or chosen by key.

use std::time::Duration;

use tile_model::{Refusal, StonesEdit};
use tile_rules::{IllegalMove, Move, MoveStones, Placing, StonesEvent, ToMove};

use super::{intent, opponents};
use crate::{interaction::input::Hand, modes::prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<StoneSelection>().add_message::<SelectionAction>().add_systems(
        Update,
        (
            press_buttons.in_set(GameSystems::Features),
            (follow_stones, give_stone, show_hand).chain().in_set(GameSystems::StonePlacement),
        ),
    );
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum SelectionAction {
    /// Selects a new stone, or puts it back.
    Tray(Colour),
    /// Makes the next tap select a stone on the board, or no longer.
    PickStone,
    /// Drops the selected stone in the trash.
    Trash,
    ConfirmMove,
    Empty,
}

impl ModeAction for SelectionAction {}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub(crate) struct StoneSelection {
    pub held: Option<Held>,
    /// The tray was tapped, so a new stone is selected turn after turn until it is put back.
    pub stays: bool,
    /// The held stone was selected in that way. A tap on the tray from habit must not put it back.
    pub is_carried_over: bool,
    /// The player never took it: against the computer a stone is in hand from the start.
    pub is_given: bool,
    /// The next tap on the board selects a stone.
    pub is_picking: bool,
    /// Where the held stone is, while it is dragged.
    pub carried_at: Option<Vec2>,
    /// Where it would land.
    pub target: Option<Spot>,
    /// A move that waits to be confirmed.
    pub proposal: Option<Move>,
    pub floating_back: Option<FloatBack>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Held {
    New(Colour),
    From(Square),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Spot {
    Tile(Square),
    Trash,
}

/// A dropped stone that found no place, on its way home.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FloatBack {
    pub stone: Held,
    pub from: Vec2,
    pub since: Duration,
}

impl StoneSelection {
    fn emptied(&self) -> Self {
        Self { stays: self.stays, is_given: self.is_given, ..default() }
    }

    /// Whether the player has taken or begun anything that Back should undo.
    pub fn can_be_put_back(&self) -> bool {
        let is_untouched = self.is_given && self.is_carried_over && self.proposal.is_none();
        self.is_picking || self.held.is_some() && !is_untouched
    }
}

impl Held {
    pub fn square(self) -> Option<Square> {
        if let Self::From(square) = self { Some(square) } else { None }
    }

    pub fn colour(self, placing: &Placing) -> Option<Colour> {
        match self {
            Self::New(colour) => Some(colour),
            Self::From(square) => placing.stones().get(square),
        }
    }

    /// `None` if landing there only puts the stone back.
    pub fn move_to(self, spot: Spot) -> Option<Move> {
        match (self, spot) {
            (Self::New(colour), Spot::Tile(square)) => Some(Move::Place(colour, square)),
            (Self::From(from), Spot::Tile(to)) if from != to => Some(Move::Shift { from, to }),
            (Self::From(square), Spot::Trash) => Some(Move::Trash(square)),
            _ => None,
        }
    }
}

/// All that a pointer or a key can do with stones.
#[derive(SystemParam)]
pub(crate) struct StoneInput<'w> {
    pub selection: ResMut<'w, StoneSelection>,
    settings: Res<'w, Settings>,
    frame: Res<'w, Frame>,
    intents: MessageWriter<'w, Intent>,
    game: Res<'w, Game>,
    events: MessageWriter<'w, GameEvent>,
}

impl StoneInput<'_> {
    /// Takes a stone, or puts it back if it was the selected one.
    pub fn select(&mut self, stone: Held) {
        if self.selection.held == Some(stone) && !self.selection.is_carried_over {
            *self.selection = default();
        } else {
            self.pick_up(stone);
        }
    }

    pub fn tap_tray(&mut self, colour: Colour) {
        self.select(Held::New(colour));
        self.selection.stays |= self.selection.held.is_some();
        self.selection.is_given &= self.selection.is_carried_over;
    }

    pub fn pick_up(&mut self, stone: Held) {
        if self.game.phase() != Phase::Place || self.selection.carried_at.is_some() {
            return;
        }
        match self.check_pick_up(stone) {
            Ok(()) => {
                *self.selection = StoneSelection { held: Some(stone), ..self.selection.emptied() }
            }
            Err(refusal) => self.refuse(refusal),
        }
    }

    fn toggle_picking(&mut self) {
        let placing = self.game.stones().filter(|_| self.game.phase() == Phase::Place);
        let Some(rules) = placing.map(|it| it.rules()) else { return };
        if rules.move_stones == MoveStones::Never && !rules.trash {
            return self.refuse(IllegalMove::NoMoving.into());
        }
        let was_picking =
            self.selection.is_picking || self.selection.held.and_then(Held::square).is_some();
        *self.selection = StoneSelection { is_picking: !was_picking, ..default() };
    }

    pub fn carry(&mut self, stone: Held, at: Vec2, target: Option<Spot>) {
        if self.selection.held == Some(stone) {
            (self.selection.carried_at, self.selection.target) = (Some(at), target);
        }
    }

    pub fn let_go(&mut self, stone: Held, spot: Option<Spot>) {
        let is_held = self.selection.held == Some(stone);
        let Some(from) = self.selection.carried_at.take_if(|_| is_held) else { return };
        if !spot.is_some_and(|spot| self.land(spot)) {
            let floating_back = Some(FloatBack { stone, from, since: self.frame.now() });
            *self.selection = StoneSelection { floating_back, ..self.selection.emptied() };
        }
    }

    /// Whether the selection had a use for the tile. If it had none, the tile turns.
    pub fn touch_tile(&mut self, square: Square) -> bool {
        match self.selection.held {
            Some(_) if self.selection.carried_at.is_some() => return false,
            Some(Held::From(from)) if from == square => *self.selection = default(),
            Some(_) => _ = self.land(Spot::Tile(square)),
            None if self.selection.is_picking => self.pick_up(Held::From(square)),
            None => return false,
        }
        true
    }

    /// Plays or proposes the move that takes the held stone there, and says whether it could.
    fn land(&mut self, spot: Spot) -> bool {
        let wanted = self.selection.held.and_then(|held| held.move_to(spot));
        let Some((wanted, session)) = wanted.zip(self.game.stones()) else { return false };
        let allowed = match session.is_opponents_turn() {
            true => Err(Refusal::NotYourTurn),
            false => session.placing().check(wanted).map_err(Refusal::from),
        };
        if let Err(refusal) = allowed {
            self.refuse(refusal);
            return false;
        }
        if self.settings.confirm_stones && self.selection.proposal != Some(wanted) {
            (self.selection.proposal, self.selection.target) = (Some(wanted), Some(spot));
        } else {
            self.play(wanted);
        }
        true
    }

    fn play(&mut self, stone_move: Move) {
        self.intents.write(intent(StonesEdit::Play(StonesEvent::Move(stone_move))));
        *self.selection = self.selection.emptied();
    }

    fn check_pick_up(&self, stone: Held) -> Result<(), Refusal> {
        let Some(session) = self.game.stones() else { return Ok(()) };
        let placing = session.placing();
        match (stone, session.to_move()) {
            _ if session.is_opponents_turn() => Err(Refusal::NotYourTurn),
            (Held::New(colour), Some(ToMove::Only(turn))) if colour != turn => {
                Err(IllegalMove::OutOfTurn(turn).into())
            }
            (Held::From(square), _) if !placing.can_lift(square) => {
                Ok(placing.check(Move::Shift { from: square, to: square })?)
            }
            _ => Ok(()),
        }
    }

    fn refuse(&mut self, refusal: Refusal) {
        self.events.write(GameEvent::Refused(refusal));
    }
}

fn press_buttons(mut actions: MessageReader<SelectionAction>, mut stone_input: StoneInput) {
    for action in actions.read() {
        match (action, stone_input.selection.held) {
            (SelectionAction::Tray(colour), _) => stone_input.tap_tray(*colour),
            (SelectionAction::Trash, Some(Held::From(_))) => _ = stone_input.land(Spot::Trash),
            (SelectionAction::Trash | SelectionAction::PickStone, _) => {
                stone_input.toggle_picking()
            }
            (SelectionAction::ConfirmMove, _) => {
                stone_input.selection.proposal.into_iter().for_each(|it| stone_input.play(it))
            }
            (SelectionAction::Empty, _) if stone_input.selection.is_given => {
                *stone_input.selection = stone_input.selection.emptied()
            }
            (SelectionAction::Empty, _) => *stone_input.selection = default(),
        }
    }
}

/// What was held may be gone once the stones change, by undo for instance.
fn follow_stones(
    game: Res<Game>,
    mut events: MessageReader<GameEvent>,
    mut selection: ResMut<StoneSelection>,
    screens: Res<Screens>,
    mut last_seen: Local<Option<Placing>>,
) {
    let placing = game.stones().map(|session| session.placing());
    if events.read().filter(|it| **it == GameEvent::Replaced).count() > 0
        || game.phase() != Phase::Place
        || screens.is_changed() && screens.top().is_some()
    {
        selection.set_if_neq(default());
    }
    // With the first stone taken back either side may start, and that stone is selected again.
    let first = match last_seen.as_ref().map(Placing::moves) {
        Some(&[Move::Place(colour, _), ..]) => Some(colour),
        _ => None,
    };
    if game.is_changed() && placing != last_seen.as_ref() {
        *last_seen = placing.cloned();
        *selection = selection.emptied();
    }
    if let Some(session) = game.stones().filter(|_| selection.stays && selection.held.is_none()) {
        let next =
            if let Some(ToMove::Only(colour)) = session.to_move() { Some(colour) } else { None };
        let given = selection.is_given.then_some(Colour::Black);
        selection.held = session.own_colour().or(next).or(first).or(given).map(Held::New);
        selection.stays = selection.held.is_some();
        selection.is_carried_over = selection.stays;
    }
}

/// Against the computer the player has only one colour to take, so one tap places a stone.
fn give_stone(
    game: Res<Game>,
    screens: Res<Screens>,
    mut events: MessageReader<GameEvent>,
    mut selection: ResMut<StoneSelection>,
    mut was_due: Local<bool>,
) {
    let is_replaced = events.read().filter(|it| **it == GameEvent::Replaced).count() > 0;
    let session = game.stones().filter(|it| {
        let knows_colour = it.is_touched() || !it.is_opponents_turn();
        opponents::of(it).is_some() && it.phase() == Phase::Place && knows_colour
    });
    let session = session.filter(|_| screens.top().is_none());
    let is_new = !std::mem::replace(&mut *was_due, session.is_some()) || is_replaced;
    if let Some(session) = session.filter(|_| is_new && selection.held.is_none()) {
        let held = Some(Held::New(session.own_colour().unwrap_or(Colour::Black)));
        *selection = StoneSelection {
            held,
            stays: true,
            is_carried_over: true,
            is_given: true,
            ..default()
        };
    }
}

fn show_hand(selection: Res<StoneSelection>, mut hand: ResMut<Hand>) {
    if selection.is_changed() {
        let target =
            if let Some(Spot::Tile(square)) = selection.target { Some(square) } else { None };
        *hand = Hand { takes_tiles: selection.held.is_some() || selection.is_picking, target };
    }
}
