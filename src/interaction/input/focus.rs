//! Where the keys and a screen reader stand: on a button, or on a tile.

use bevy::{
    ecs::system::SystemParam,
    input_focus::{FocusCause, InputFocus},
    prelude::*,
};
use tile_rules::Square;

use super::{ButtonArea, PageScroll, target::Surface};
use crate::interaction::layout::Viewport;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cursor>();
}

/// The tile that the keys work on. It shows once they are used.
#[derive(Resource)]
pub(crate) struct Cursor {
    pub square: Square,
    pub is_shown: bool,
}

impl Default for Cursor {
    fn default() -> Self {
        Self { square: Square::new(0, 0), is_shown: false }
    }
}

#[derive(SystemParam)]
pub(super) struct Focus<'w> {
    pub button: ResMut<'w, InputFocus>,
    pub cursor: ResMut<'w, Cursor>,
    pub page: ResMut<'w, PageScroll>,
    pub viewport: ResMut<'w, Viewport>,
}

impl Focus<'_> {
    pub fn go_to_button(&mut self, button: &ButtonArea) {
        self.button.set(button.entity, FocusCause::Navigated);
        self.cursor.is_shown = false;
        self.page.reveal(button.rect);
    }

    pub fn go_to_tile(&mut self, square: Square, surface: &Surface) {
        *self.cursor = Cursor { square, is_shown: true };
        self.button.clear();
        if self.viewport.zoom > 1.0 {
            self.viewport.reveal(square, surface.game.session().board().size(), &surface.layout);
        }
    }
}
