//! Where the interface's buttons are. Bevy's `InputFocus` says which one the keyboard is on.

use bevy::{input_focus::InputFocus, prelude::*};
use tile_rules::Line;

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

/// Of the handle of a line.
pub(crate) fn handle_id(line: Line) -> String {
    match line {
        Line::Row(row) => format!("row-{}", row + 1),
        Line::Column(column) => format!("column-{}", column + 1),
    }
}

impl Buttons {
    /// What a finger at this point asks of a slider. `None` if the button is no slider.
    pub fn slide(&self, id: &str, at: Vec2) -> Option<Action> {
        let button = self.0.iter().find(|button| button.id == id)?;
        button
            .action
            .as_ref()?
            .slid_to(((at.x - button.rect.min.x) / button.rect.width()).clamp(0.0, 1.0))
    }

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
