//! Several tries at one puzzle. Only one that had no help from another counts.

use super::SavedGames;

impl SavedGames {
    /// A puzzle that has been practised or hinted at, in any try, has no first try any more.
    pub fn unrank_other_tries(&mut self) {
        let current = &self.current.session;
        let hinted = current.has_had_hint();
        let tries = self.others.iter().filter(|it| current.is_practice_for(it));
        for id in tries.map(|it| it.id).collect::<Vec<_>>() {
            self.change(id, |session| {
                session.unrank();
                if hinted {
                    session.note_hint();
                }
            });
        }
    }
}
