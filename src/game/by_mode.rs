//! What shared code asks of each mode.

use bevy::prelude::*;
use tile_model::Mode;

/// One `T` for each mode of this build, in their order.
#[derive(Resource)]
pub(crate) struct ByMode<T: ?Sized + Sync + 'static>(pub Vec<(Mode, &'static T)>);

impl<T: ?Sized + Sync> ByMode<T> {
    /// The first stands in for a mode that this build lacks, so that its saved games still open.
    pub fn of(&self, mode: Mode) -> &'static T {
        self.0.iter().find(|(it, _)| *it == mode).unwrap_or(&self.0[0]).1
    }

    pub fn all(&self) -> Vec<&'static T> {
        self.0.iter().map(|&(_, it)| it).collect()
    }
}
