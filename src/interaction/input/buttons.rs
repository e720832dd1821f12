//! Where the interface's buttons are. Bevy's `InputFocus` says which one the keyboard is on.

use bevy::{input_focus::InputFocus, prelude::*};

use crate::interaction::action::Action;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Buttons>().init_resource::<InputFocus>();
}

/// The buttons as they were last drawn, in reading order.
#[derive(Resource, Default)]
pub(crate) struct Buttons(pub Vec<ButtonArea>);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ButtonArea {
    pub id: String,
    pub entity: Entity,
    /// In logical pixels.
    pub rect: Rect,
    /// The part of `rect` that hasn't scrolled out of sight.
    pub visible: Rect,
    /// `None` while the button is disabled.
    pub action: Option<Action>,
    /// It lies over the board and its tray.
    pub floats: bool,
}

impl Buttons {
    pub fn at(&self, point: Vec2) -> Option<&ButtonArea> {
        self.0.iter().rev().find(|it| !it.visible.is_empty() && it.visible.contains(point))
    }

    pub fn action(&self, id: &str) -> Option<Action> {
        self.0.iter().find(|button| button.id == id)?.action.clone()
    }

    pub fn in_focus(&self, focus: &InputFocus) -> Option<&ButtonArea> {
        self.0.iter().find(|button| Some(button.entity) == focus.get())
    }

    /// The next button after this one, wrapping round. Disabled ones are passed over.
    pub fn step(&self, from: Option<Entity>, forwards: bool) -> Option<&ButtonArea> {
        let count = self.0.len();
        let start = self.0.iter().position(|button| Some(button.entity) == from);
        let start = start.unwrap_or(if forwards { count.saturating_sub(1) } else { 0 });
        (1..=count)
            .map(|step| &self.0[(start + if forwards { step } else { count - step }) % count])
            .find(|button| button.action.is_some())
    }
}
