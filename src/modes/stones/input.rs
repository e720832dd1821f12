//! Taps, drags and keys, as they act on the selected stone.

use tile_model::StonesSession;
use tile_rules::{MoveStones, ToMove};

use super::{
    IN_STONES,
    selection::{Held, SelectionAction, Spot, StoneInput},
    traced::Trace,
};
use crate::{interaction::input::Aim, modes::prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read_inputs.in_set(GameSystems::ModeInput).run_if(in_state(IN_STONES)));
}

/// Where a side's stone waits. If a turn can only be a new stone, that one waits alone.
pub(super) fn tray_slot(session: &StonesSession, colour: Colour, layout: &Layout) -> Option<Rect> {
    let (rules, slot) = (session.rules(), layout.tray_stone(colour));
    match session.to_move() {
        Some(ToMove::Only(turn)) if rules.move_stones == MoveStones::Never && !rules.trash => {
            let alone = Rect::from_center_size(layout.tray.center(), slot.size());
            (colour == session.own_colour().unwrap_or(turn)).then_some(alone)
        }
        _ => Some(slot),
    }
}

pub(super) struct Controls;

impl ModeControls for Controls {
    /// A stone in the tray, numbered by its colour, or one that can be lifted from its tile.
    fn piece_at(
        &self,
        point: Vec2,
        game: &Game,
        layout: &Layout,
        mapping: &BoardMapping,
    ) -> Option<Piece> {
        let session = game.stones().filter(|_| game.phase() == Phase::Place)?;
        let is_at = |&colour: &Colour| {
            tray_slot(session, colour, layout).is_some_and(|it| it.contains(point))
        };
        if let Some(number) = Colour::ALL.iter().position(is_at) {
            return Some(Piece { number, square: None, is_carried: true });
        }
        let square = mapping.square_at(point).filter(|&it| session.placing().can_lift(it));
        let may_lift = square.is_some() && !session.is_opponents_turn() && !game.is_reviewing();
        may_lift.then_some(Piece { number: 0, square, is_carried: true })
    }
}

fn read_inputs(
    mut inputs: ResMut<Inputs>,
    mut stones: StoneInput,
    game: Res<Game>,
    layout: Res<Layout>,
) {
    let colour = |piece: Piece| if piece.number == 0 { Colour::Black } else { Colour::White };
    let held = |piece: Piece| piece.square.map_or(Held::New(colour(piece)), Held::From);
    let spot = |aim: Aim| {
        let in_trash = layout.trash().contains(aim.at) || layout.trash().contains(aim.pointer);
        aim.square.map(Spot::Tile).or(in_trash.then_some(Spot::Trash)).filter(|_| aim.has_moved)
    };
    for (input, meaning) in &mut inputs.0 {
        let selection = &mut stones.selection;
        match *input {
            Input::Tile(square) => {
                let is_used = stones.touch_tile(square);
                meaning.take_if(|_| is_used);
            }
            Input::Piece(piece) => stones.tap_tray(colour(piece)),
            Input::PickUp(piece) => stones.pick_up(held(piece)),
            Input::Carry(piece, aim) => stones.carry(held(piece), aim.at, spot(aim)),
            Input::Drop(piece, aim) => stones.let_go(held(piece), aim.and_then(spot)),
            Input::Cursor(square) if selection.held.is_some() && selection.carried_at.is_none() => {
                (selection.target, selection.proposal) = (Some(Spot::Tile(square)), None);
            }
            Input::Back if selection.can_be_put_back() => {
                *meaning = Some(SelectionAction::Empty.into())
            }
            Input::Letter { letter, is_shifted } => match letter {
                'b' => stones.select(Held::New(Colour::Black)),
                'w' => stones.select(Held::New(Colour::White)),
                'l' => *meaning = Some(Trace(Colour::ALL[usize::from(is_shifted)]).into()),
                _ if game.is_reviewing() => {}
                'm' => *meaning = Some(SelectionAction::PickStone.into()),
                't' => *meaning = Some(SelectionAction::Trash.into()),
                _ => {}
            },
            _ => {}
        }
    }
}
