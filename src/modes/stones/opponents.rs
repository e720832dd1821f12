//! The eight opponents, as the player meets them.

use tile_model::{Opponent, Results, StonesSession, StonesSetup};
use tile_rules::Level;

use crate::modes::prelude::*;

/// A level of an earlier release goes by the name of the nearest.
pub(super) fn name(level: Level) -> Phrase {
    msg!("opponent-name", number = level.number())
}

/// How it plays.
pub(super) fn character(level: Level) -> Phrase {
    msg!("opponent-character", number = level.number())
}

/// Its name and its place among the eight.
pub(super) fn introduction(level: Level) -> Phrase {
    msg!("opponent-place", name = name(level), number = level.number())
}

pub(super) fn portrait(level: Level, side: f32) -> Element {
    picture(Picture::Portrait(level.number()), side)
}

pub(super) fn of(session: &StonesSession) -> Option<Level> {
    if let Opponent::Computer { level, .. } = *session.opponent() { Some(level) } else { None }
}

/// Games against the first are a player's first, so the game says more in them.
pub(super) fn is_teaching(session: &StonesSession) -> bool {
    of(session) == Some(Level::First)
}

fn above(level: Level) -> Option<Level> {
    Level::OPPONENTS.get(usize::from(level.number())).copied()
}

/// The next one up, if the player has won this game. A game of the course leads on in the course.
pub(super) fn after_win(game: &Game) -> Option<Level> {
    let session = game.stones().filter(|_| game.session().lesson().is_none())?;
    let winner = session.winner().flatten()?;
    of(session).filter(|_| session.own_colour() == Some(winner)).and_then(above)
}

/// The one that was set up, or else the first that is stronger than any beaten.
pub(super) fn suggested(setup: &StonesSetup, results: &Results) -> Level {
    let strongest = Level::OPPONENTS.into_iter().rfind(|&it| results.has_beaten(it));
    let next = strongest.map_or(Level::First, |it| above(it).unwrap_or(it));
    setup.computer.map(Level::opponent).filter(|&it| !results.has_beaten(it)).unwrap_or(next)
}

#[test]
fn each_opponent_has_words_of_its_own_and_an_old_level_has_the_nearest() {
    let say = |phrase: Phrase| Locale::default().say(&phrase);
    for words in [name, character] {
        let all = std::collections::BTreeSet::from_iter(Level::OPPONENTS.map(words).map(say));
        assert_eq!(all.len(), 8);
    }
    for level in Level::NAMED {
        assert_eq!(say(name(level)), say(name(level.opponent())));
    }
}
