//! The copies of one game, from wherever it was played: which stay, and which is ranked.

use super::{GameId, SavedGame};
use crate::Session;

/// A copy as it comes out of [`reconcile`].
pub(super) struct Version {
    pub game: SavedGame,
    /// The device's own copy whose place it takes.
    pub replaces: Option<GameId>,
    /// Whether it has events that that copy lacks.
    pub is_further: bool,
    history: String,
}

/// A copy gives way only to one whose events extend its own. Of those that stay, only the one that
/// was finished first is ranked. But for their ids, the result is the same with the two swapped.
pub(super) fn reconcile(own: Vec<SavedGame>, incoming: Vec<SavedGame>) -> Vec<Version> {
    let is_alone = own.len() + incoming.len() == 1;
    let version = |game: SavedGame, replaces| {
        let history = if is_alone { String::new() } else { game.history() };
        Version { game, replaces, is_further: false, history }
    };
    let own = own.into_iter().map(|game| (Some(game.id), game));
    let all = own.chain(incoming.into_iter().map(|game| (None, game)));
    let mut all: Vec<_> = all.map(|(replaces, game)| version(game, replaces)).collect();
    // Now each is followed at once by those that extend it.
    all.sort_by(|a, b| a.history.cmp(&b.history));

    let mut earlier: Vec<usize> = Vec::new();
    let mut stays = vec![true; all.len()];
    for place in 0..all.len() {
        let (before, rest) = all.split_at_mut(place);
        let copy = &mut rest[0];
        while earlier.pop_if(|it| !copy.history.starts_with(&before[*it].history)).is_some() {}
        if let Some(&shorter) = earlier.last() {
            let is_heir = shorter + 1 == place;
            if is_heir && before[shorter].replaces.and(copy.replaces).is_none() {
                stays[shorter] = false;
                copy.take_place_of(&before[shorter]);
            }
            copy.learn_from(&before[shorter]);
        }
        earlier.push(place);
    }
    let mut all: Vec<_> = all.into_iter().zip(stays).filter(|it| it.1).map(|it| it.0).collect();

    let finished = all.iter().enumerate().filter(|(_, it)| it.game.session.is_finished());
    if let Some((first, _)) =
        finished.min_by_key(|(_, it)| (it.game.time(), it.game.session.millis()))
    {
        let later = all.iter_mut().enumerate().filter(|&(place, _)| place != first);
        later.for_each(|(_, it)| it.game.session.unrank());
    }
    all
}

impl Version {
    fn take_place_of(&mut self, other: &Self) {
        let is_level = self.history == other.history;
        let is_ahead = !is_level || self.game.lead() > other.game.lead();
        if !is_ahead {
            let behind = std::mem::replace(&mut self.game, other.game.clone());
            self.game.share_with(&behind);
        }
        if other.replaces.is_some() {
            let is_match = self.game.session.seat().is_some();
            self.replaces = other.replaces;
            self.is_further = other.is_further || !is_level || is_match && is_ahead;
        }
    }

    /// A hint leaves no event, so the shorter copy may know of one. A result stands as it was won.
    fn learn_from(&mut self, shorter: &Self) {
        if self.history == shorter.history {
            self.game.share_with(&shorter.game);
        } else if !self.game.session.is_finished() {
            self.game.session.share_help(&shorter.game.session);
        }
    }
}

impl SavedGame {
    /// Its start and its timed events, so that one copy extends another if its text does. A match
    /// has one history, which is the server's, and so all its copies are level.
    pub(super) fn history(&self) -> String {
        if self.session.seat().is_some() {
            return String::new();
        }
        let (start, events) = self.session.history();
        start + if self.is_kept { events.trim_end_matches(']') } else { "" }
    }

    /// Of two level copies, the one with the greater lead stays.
    fn lead(&self) -> impl Ord {
        let Self { session, is_kept, .. } = self;
        let (events, clock) = match session.stones().filter(|it| it.seat().is_some()) {
            Some(stones) => (stones.events().count(), None),
            None => (0, Some((session.millis(), session.design()))),
        };
        (*is_kept, session.is_finished(), session.moves(), events, clock)
    }

    /// What two level copies know between them.
    fn share_with(&mut self, other: &Self) {
        self.day = self.day.max(other.day);
        self.finished_at = self.finished_at.into_iter().chain(other.finished_at).min();
        self.session.share_help(&other.session);
        if other.session.is_finished() && !other.session.has_result_to_post() {
            self.session.mark_posted();
        }
    }
}

impl Session {
    fn share_help(&mut self, other: &Self) {
        if !other.counts() {
            self.unrank();
        }
        if other.has_had_hint() {
            self.note_hint();
        }
    }
}
