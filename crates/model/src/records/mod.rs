//! What is stored of the player besides their games: counts, records, and rules of their own.

mod clue_times;
mod count;
mod courses;
mod presets;
mod results;
mod statistics;

use crate::{SavedGame, Stored};
pub use clue_times::{ClueTimes, Times};
pub use count::Count;
pub use courses::Courses;
pub use presets::{MAX_PRESETS, Presets, StonesSetup, UNSAVED};
pub use results::{Against, Record, Results};
pub use statistics::{Statistics, Tally};

/// What the records of finished games have in common.
pub trait Counter: Stored + Sync + Clone + Default {
    /// The game has just been finished.
    fn count(&mut self, game: &SavedGame);

    /// The same in either direction, and twice is once.
    fn unite(&mut self, other: &Self);

    fn counts(&mut self) -> impl Iterator<Item = &mut Count>;

    /// Finds the keys of the games that version 1 counted, as far as they are kept.
    fn adopt<'a>(&mut self, counted: impl Iterator<Item = &'a SavedGame>);

    fn needs_migrating(&mut self) -> bool {
        self.counts().any(|it| it.is_bare())
    }

    fn migrate(&mut self, kept: &[SavedGame]) {
        if self.needs_migrating() {
            let sessions = kept.iter().filter(|it| it.session.is_finished());
            self.adopt(sessions.filter(|it| !it.session.has_result_to_post()));
            self.counts().for_each(Count::fix_remainder);
        }
    }
}
