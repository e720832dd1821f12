//! What a screen reader asks for: to press a button or a tile, or to go to one.

use tile_rules::{Direction, Square, Turn};

use super::{
    Touching,
    focus::Focus,
    inputs::{Input, Inputs},
    target::Surface,
};
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Assist>().add_systems(
        Update,
        (go_to, press)
            .chain()
            .in_set(GameSystems::Gestures)
            .run_if(resource_exists::<ScreenReader>),
    );
}

/// Present once a screen reader has asked for the screen.
#[derive(Resource, Default)]
pub(crate) struct ScreenReader {
    /// A switch stands in for the double tap, which a screen reader keeps for itself.
    pub turns_anticlockwise: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Control {
    Button(String),
    Tile(Square),
    AnticlockwiseSwitch,
}

#[derive(Message, Debug)]
pub(crate) enum Assist {
    GoTo(Control),
    Press(Control),
    /// As a right click.
    PressOtherWay(Control),
}

fn go_to(mut requests: MessageReader<Assist>, surface: Surface, mut focus: Focus) {
    let size = surface.game.session().board().size();
    for request in requests.read() {
        match request {
            Assist::GoTo(Control::Button(id)) => {
                if let Some(button) = surface.buttons.0.iter().find(|button| button.id == *id) {
                    focus.go_to_button(button);
                }
            }
            &Assist::GoTo(Control::Tile(square)) if size.contains(square) => {
                focus.go_to_tile(square, &surface);
            }
            _ => {}
        }
    }
}

fn press(
    mut requests: MessageReader<Assist>,
    mut inputs: ResMut<Inputs>,
    mut reader: ResMut<ScreenReader>,
    mut touching: ResMut<Touching>,
    surface: Surface,
    frame: Res<Frame>,
) {
    for request in requests.read() {
        let (control, is_other_way) = match request {
            Assist::GoTo(_) => continue,
            Assist::Press(control) => (control, false),
            Assist::PressOtherWay(control) => (control, true),
        };
        touching.last_input = frame.now();
        match *control {
            Control::Button(ref id) => inputs.push(Input::Other, surface.buttons.action(id)),
            Control::AnticlockwiseSwitch => reader.turns_anticlockwise ^= true,
            Control::Tile(square) if surface.screens.top().is_none() => {
                let direction = match is_other_way != reader.turns_anticlockwise {
                    true => Direction::Anticlockwise,
                    false => Direction::Clockwise,
                };
                inputs.touch_tile(square, Intent::Turn(Turn { square, direction }), &surface.game);
            }
            Control::Tile(_) => {}
        }
    }
}
