//! No score goes to a server until the player has said yes to that server.

use serde::{Deserialize, Serialize};
use tile_client::ServerAddress;
use tile_model::Stored;

use super::{PlayerAction, PlayerDeleted, Server};
use crate::{
    features::{
        leaderboard::{Entry, Outbox, SendScores},
        screens::{Screen, Screens},
    },
    game::prelude::*,
};

/// Scores were once queued under this name, for whichever server was in use.
const ANY_SERVER: &str = "server";

pub(super) fn plugin(app: &mut App) {
    let built_in = option_env!("TILE_ROTATION_SERVER").and_then(|it| it.parse().ok());
    let systems = (take_answer.before(SendScores), (sort_scores, ask).after(SendScores));
    app.insert_resource(HomeServer(built_in)).add_systems(Startup, move_answer_from_settings);
    app.add_systems(Update, systems.in_set(GameSystems::Scores));
}

/// The server that is built into the game or serves the page, whichever one a flag or link names.
#[derive(Resource)]
pub struct HomeServer(pub Option<ServerAddress>);

#[derive(Resource, Clone, Default, Deref, DerefMut, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Consent(tile_client::Consent);

impl Stored for Consent {
    const FILE: &'static str = "consent.ron";
    const VERSION: u32 = 1;
}

/// Those that a yes would send to this server.
pub(crate) fn waiting_scores<'a>(
    outbox: &'a Outbox,
    server: &Server,
) -> impl Iterator<Item = &'a Entry> {
    outbox.waiting_for(ANY_SERVER).chain(outbox.waiting_for(&server.id))
}

fn move_answer_from_settings(
    mut settings: ResMut<Settings>,
    mut consent: ResMut<Consent>,
    mut outbox: ResMut<Outbox>,
    home: Res<HomeServer>,
    storage: Res<Storage>,
) {
    match (settings.post_scores, home.0.as_ref().map(ToString::to_string)) {
        (None, _) => return,
        (Some(false), _) => consent.declines_others = true,
        (Some(true), Some(home)) if consent.answer(&home).is_none() => {
            outbox.redirect(ANY_SERVER, &home, &storage);
            consent.set(&home, true);
        }
        (Some(true), _) => {}
    }
    // Before the settings are, so that a crash loses no answer.
    storage.save(consent.clone());
    settings.post_scores = None;
}

pub(super) fn take_answer(
    mut actions: MessageReader<PlayerAction>,
    mut deleted: MessageReader<PlayerDeleted>,
    mut consent: ResMut<Consent>,
    mut outbox: ResMut<Outbox>,
    mut screens: ResMut<Screens>,
    server: Res<Server>,
    storage: Res<Storage>,
) {
    for action in actions.read() {
        let &PlayerAction::PostScores(agrees) = action else { continue };
        consent.set(&server.id, agrees);
        if screens.top() == Some(Screen::AskToPost) {
            screens.close_top();
        }
    }
    if deleted.read().count() > 0 {
        // A new player needs a new yes.
        consent.forget_yes(&server.id);
        outbox.withdraw(&server.id, &storage);
    }
}

fn sort_scores(
    mut frame: ResMut<Frame>,
    mut outbox: ResMut<Outbox>,
    consent: Res<Consent>,
    server: Res<Server>,
    storage: Res<Storage>,
) {
    let has_any = |backend| outbox.waiting_for(backend).next().is_some();
    match consent.answer(&server.id) {
        Some(true) if has_any(ANY_SERVER) => outbox.redirect(ANY_SERVER, &server.id, &storage),
        Some(false) if has_any(&server.id) => outbox.withdraw(&server.id, &storage),
        _ => return,
    }
    frame.keep_drawing();
}

/// When the player moves on from a result to a new board. Left unanswered, it waits for the next score.
fn ask(
    game: Res<Game>,
    outbox: Res<Outbox>,
    consent: Res<Consent>,
    server: Res<Server>,
    mut screens: ResMut<Screens>,
    mut has_seen_result: Local<bool>,
    mut asked_about: Local<Option<u64>>,
) {
    if game.is_finished() {
        *has_seen_result |= !game.is_reviewing();
    } else if game.can_go_back() && screens.top().is_none() && std::mem::take(&mut *has_seen_result)
    {
        let latest = waiting_scores(&outbox, &server).last().map(|it| it.seed);
        if consent.answer(&server.id).is_none() && latest.is_some() && latest != *asked_about {
            *asked_about = latest;
            screens.open(Screen::AskToPost);
        }
    }
}
