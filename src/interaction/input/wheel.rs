//! The mouse's wheel zooms. A trackpad scrolls both ways, and its pinch zooms.

use std::time::Duration;

use bevy::{
    input::mouse::{MouseScrollUnit, MouseWheel},
    window::WindowEvent,
};

use super::{PageScroll, gestures::ReadGestures};
use crate::{
    base::prelude::*,
    features::screens::Screens,
    interaction::layout::{Layout, Viewport},
};

const PIXELS_IN_A_LINE: f32 = 48.0;
/// A wheel must roll this many pixels to magnify by a factor of e.
const WHEEL_ZOOM: f32 = 320.0;
/// A trackpad doesn't say when its fingers lift, so the view is held for this long.
const HOLD: Duration = Duration::from_millis(150);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read_wheel.after(ReadGestures).in_set(GameSystems::Gestures));
}

#[derive(Default)]
struct Memory {
    pointer: Option<Vec2>,
    held_until: Duration,
}

/// The board, or the page over it.
#[derive(SystemParam)]
struct Scrollers<'w> {
    viewport: ResMut<'w, Viewport>,
    page: ResMut<'w, PageScroll>,
    layout: Res<'w, Layout>,
    screens: Res<'w, Screens>,
}

fn read_wheel(
    mut events: MessageReader<WindowEvent>,
    mut notices: MessageReader<Notice>,
    Scrollers { mut viewport, mut page, layout, screens }: Scrollers,
    mut frame: ResMut<Frame>,
    keys: Res<ButtonInput<KeyCode>>,
    mut memory: Local<Memory>,
) {
    let (mut factor, on_board) = (1.0, screens.top().is_none());
    for event in events.read() {
        match *event {
            WindowEvent::CursorMoved(ref moved) => memory.pointer = Some(moved.position),
            WindowEvent::PinchGesture(pinch) => factor *= pinch.0.exp(),
            WindowEvent::MouseWheel(MouseWheel { unit, x, y, .. }) => {
                let in_lines = unit == MouseScrollUnit::Line;
                let by = Vec2::new(x, y)
                    * if in_lines { PIXELS_IN_A_LINE } else { layout.density.recip() };
                // X11 and Windows give a trackpad's movement as parts of lines.
                let is_notch =
                    in_lines && x == 0.0 && y.fract() == 0.0 && frame.now() >= memory.held_until;
                if !on_board {
                    page.scroll(-by.y);
                } else if is_notch
                    || keys.any_pressed([KeyCode::ControlLeft, KeyCode::ControlRight])
                {
                    factor *= (by.y / WHEEL_ZOOM).exp();
                } else {
                    viewport.scroll(by, &layout);
                    memory.held_until = frame.now() + HOLD;
                }
            }
            _ => {}
        }
    }
    for notice in notices.read() {
        if let Notice::Magnify(more) = notice {
            factor *= more;
        }
    }
    if factor != 1.0 && on_board {
        viewport.magnify(factor, memory.pointer.unwrap_or(layout.board.center()), &layout);
    }
    viewport.held |= !frame.has_reached(memory.held_until);
}
