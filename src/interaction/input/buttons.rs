//! Where the interface's buttons are, and which one the keyboard is on.

use bevy::prelude::*;

use crate::interaction::action::Action;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Buttons>().init_resource::<Focus>();
}

/// The buttons as they were last drawn, in reading order.
#[derive(Resource, Default)]
pub(crate) struct Buttons(pub Vec<ButtonArea>);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ButtonArea {
    pub name: String,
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

    pub fn named(&self, name: &str) -> Option<&ButtonArea> {
        self.0.iter().find(|button| button.name == name)
    }

    pub fn action(&self, name: &str) -> Option<Action> {
        self.named(name)?.action.clone()
    }

    /// The next button after this one, wrapping round. Disabled ones are passed over.
    pub fn step(&self, from: Option<&str>, forwards: bool) -> Option<&ButtonArea> {
        let count = self.0.len();
        let start = self.0.iter().position(|button| Some(button.name.as_str()) == from);
        let start = start.unwrap_or(if forwards { count.saturating_sub(1) } else { 0 });
        (1..=count)
            .map(|step| &self.0[(start + if forwards { step } else { count - step }) % count])
            .find(|button| button.action.is_some())
    }
}

/// The name of the button that the keyboard is on.
#[derive(Resource, Default)]
pub(crate) struct Focus(pub Option<String>);
