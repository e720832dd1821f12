//! What the shared screens ask a mode to show.

use tile_model::Course;

use super::element::Element;
use crate::{
    features::screens::Screen,
    game::prelude::*,
    view::{art::Finish, theme::Tone},
};

/// Each answer comes from a system of the mode's, run by [`build`](super::context::build).
pub(crate) trait ModeView: Sync {
    /// While its game is on the board. `None` leaves the part plain, or empty.
    fn hud(&self, part: Hud, world: &mut World) -> Option<Element>;
    /// Whichever game is on the board.
    fn section(&self, section: Section, world: &mut World) -> Vec<Element>;
    /// `None` if the screen is another mode's.
    fn screen(&self, screen: &Screen, world: &mut World) -> Option<Element>;

    fn face(&self) -> Finish {
        Finish::Clean
    }

    fn status_tone(&self) -> Tone {
        Tone::Ink
    }
}

/// What stands round the board.
#[derive(Clone, Copy)]
pub(crate) enum Hud {
    Header,
    /// In the layout's tray and scoreboard.
    Panels,
    Timeline,
    Buttons,
    Handles,
    /// Over all the rest.
    InTheAir,
    /// In place of all the rest, while the pattern of a solved puzzle fills the screen.
    Win,
}

/// A place on a shared screen, to which every mode may add.
#[derive(Clone, Copy)]
pub(crate) enum Section {
    /// On the home: its puzzle of today, and its door.
    Today,
    Door,
    /// Behind the first door: a new puzzle, and what can be done with the one on the board.
    NewPuzzle,
    ThisPuzzle,
    /// The calendar's rows for this date.
    Day(u32),
    Help(Course),
    Statistics,
}

impl Section {
    pub(super) fn of_all_modes(self, world: &mut World) -> Vec<Element> {
        let modes = world.resource::<ByMode<dyn ModeView>>().all();
        modes.into_iter().flat_map(|mode| mode.section(self, world)).collect()
    }
}
