//! No score goes to the server until the player has agreed.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use bevy::prelude::*;

use super::{Matches, Players, Server, leaderboard::ID};
use crate::{
    base::{frame::Frame, schedule::GameSystems, settings::Settings, storage::Storage},
    features::{
        leaderboard::{Outbox, SendScores},
        screens::{Screen, Screens},
    },
    game::Game,
};

/// The solved board is seen first, and the finger that solved it has left the screen.
const PAUSE: Duration = Duration::from_millis(1800);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Consent>().add_systems(
        Update,
        (
            follow_settings.before(SendScores).in_set(GameSystems::Scores),
            (withdraw_if_declined, ask).after(SendScores).in_set(GameSystems::Scores),
        ),
    );
}

/// Shared with the server's leaderboard back end, which is outside any system.
#[derive(Resource, Clone, Default)]
pub(crate) struct Consent(Arc<AtomicBool>);

impl Consent {
    pub fn is_given(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Someone who has a player, and has not said no, has agreed.
fn follow_settings(
    (settings, players, server): (Res<Settings>, Res<Players>, Res<Server>),
    (consent, matches): (Res<Consent>, Res<Matches>),
) {
    let is_given = settings.post_scores.unwrap_or_else(|| players.on(&server).is_some());
    consent.0.store(is_given && !matches.is_leaving, Ordering::Relaxed);
}

fn withdraw_if_declined(
    settings: Res<Settings>,
    mut outbox: ResMut<Outbox>,
    storage: Res<Storage>,
) {
    if settings.post_scores == Some(false) && outbox.waiting_for(ID).next().is_some() {
        outbox.withdraw(ID, &storage);
    }
}

/// Over the solved puzzle whose score is waiting. Closed without an answer, it waits for the next.
fn ask(
    (game, outbox, consent): (Res<Game>, Res<Outbox>, Res<Consent>),
    mut screens: ResMut<Screens>,
    mut frame: ResMut<Frame>,
    (mut due, mut asked_about): (Local<Option<Duration>>, Local<Option<u64>>),
) {
    let solved = game.puzzle().filter(|it| it.is_solved() && !game.is_temporary());
    let seed = solved.and_then(|it| it.seed()).filter(|seed| Some(*seed) != *asked_about);
    let is_waiting = outbox.waiting_for(ID).any(|entry| Some(entry.seed) == seed);
    if !is_waiting || consent.is_given() || screens.top().is_some() {
        *due = None;
        return;
    }
    let due = *due.get_or_insert(frame.now() + PAUSE);
    if frame.has_reached(due) {
        *asked_about = seed;
        screens.open(Screen::AskToPost);
        frame.keep_drawing();
    }
}
