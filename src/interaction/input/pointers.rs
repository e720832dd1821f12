//! Touches and the mouse, as one stream of pointer events.

use bevy::{
    input::{ButtonState, touch::TouchPhase},
    window::WindowEvent,
};

use crate::base::prelude::*;

const LEFT_BUTTON: u64 = u64::MAX;
const RIGHT_BUTTON: u64 = u64::MAX - 1;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PointerEvent>()
        .add_systems(Update, (read_touches, read_mouse).chain().in_set(ReadPointers))
        .configure_sets(Update, ReadPointers.in_set(GameSystems::Gestures));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct ReadPointers;

/// Positions are in logical pixels.
#[derive(Message, Clone, Copy, Debug)]
pub(super) enum PointerEvent {
    Down {
        id: u64,
        at: Vec2,
        kind: PointerKind,
    },
    Moved {
        id: u64,
        at: Vec2,
    },
    Up {
        id: u64,
        at: Vec2,
    },
    Cancelled {
        id: u64,
    },
    /// The window lost the pointer, so no end will come for what is down.
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum PointerKind {
    Finger,
    LeftButton,
    RightButton,
}

fn read_touches(mut touches: MessageReader<TouchInput>, mut events: MessageWriter<PointerEvent>) {
    events.write_batch(touches.read().map(
        |&TouchInput { id, position: at, phase, .. }| match phase {
            TouchPhase::Started => PointerEvent::Down { id, at, kind: PointerKind::Finger },
            TouchPhase::Moved => PointerEvent::Moved { id, at },
            TouchPhase::Ended => PointerEvent::Up { id, at },
            TouchPhase::Canceled => PointerEvent::Cancelled { id },
        },
    ));
}

/// Only [`WindowEvent`] keeps moves and clicks in order, which matters when a frame holds several.
fn read_mouse(
    mut window_events: MessageReader<WindowEvent>,
    mut events: MessageWriter<PointerEvent>,
    mut cursor: Local<Option<Vec2>>,
) {
    for event in window_events.read() {
        match (event, *cursor) {
            (WindowEvent::CursorMoved(moved), _) => {
                let at = *cursor.insert(moved.position);
                events.write_batch(
                    [LEFT_BUTTON, RIGHT_BUTTON].map(|id| PointerEvent::Moved { id, at }),
                );
            }
            (WindowEvent::MouseButtonInput(click), Some(at)) => {
                let (id, kind) = match click.button {
                    MouseButton::Left => (LEFT_BUTTON, PointerKind::LeftButton),
                    MouseButton::Right => (RIGHT_BUTTON, PointerKind::RightButton),
                    _ => continue,
                };
                events.write(match click.state {
                    ButtonState::Pressed => PointerEvent::Down { id, at, kind },
                    ButtonState::Released => PointerEvent::Up { id, at },
                });
            }
            (WindowEvent::WindowFocused(focus), _) if !focus.focused => {
                events.write(PointerEvent::Lost);
            }
            _ => {}
        }
    }
}
