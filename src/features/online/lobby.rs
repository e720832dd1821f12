//! Creating, joining and listing matches, and deleting the player.

use bevy::prelude::*;
use tile_client::{
    CallError,
    protocol::{MatchCode, MatchSummary, NewMatch},
};
use tile_rules::Colour;

use super::{
    Players, Server, leaderboard,
    requests::{ServerRequests, run_requests},
};
use crate::{
    base::{
        schedule::GameSystems,
        settings::Settings,
        storage::Storage,
        text::{Explain, msg},
        toasts::Toasts,
    },
    features::{
        leaderboard::Outbox,
        screens::{Screen, Screens},
        setup::StonesSetup,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lobby>().add_systems(
        Update,
        (
            press_buttons.in_set(GameSystems::Features),
            list_matches.before(run_requests).in_set(GameSystems::Network),
        ),
    );
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum LobbyAction {
    /// A match with the rules that are set up.
    Create,
    /// Takes a seat, or returns to one.
    Join(MatchCode),
    /// The player has turned to another game, so a match that is still loading stays off the board.
    StopOpening,
    Type(char),
    Erase,
    ClearCode,
    DeletePlayer,
}

#[derive(Resource, Default)]
pub(crate) struct Lobby {
    /// `None` until the server has answered.
    pub matches: Option<Result<Vec<MatchSummary>, CallError>>,
    /// The digits on the keypad.
    pub typed: String,
    /// A match is being created or joined.
    pub is_asking: bool,
    /// A match in which the player has a seat, to be put on the board once it has loaded.
    pub(super) wanted: Option<MatchCode>,
}

impl Lobby {
    pub fn is_busy(&self) -> bool {
        self.is_asking || self.wanted.is_some()
    }
}

fn press_buttons(
    mut actions: MessageReader<LobbyAction>,
    mut lobby: ResMut<Lobby>,
    mut screens: ResMut<Screens>,
    requests: Res<ServerRequests>,
    setup: Res<StonesSetup>,
    (players, server): (Res<Players>, Res<Server>),
) {
    for action in actions.read() {
        match *action {
            LobbyAction::Create if !lobby.is_asking => {
                let new = NewMatch { rules: setup.online_rules(), colour: Colour::Black };
                lobby.is_asking = true;
                requests.send_once_token_is_stored(
                    move |client, token| Some(client.create_match(token?, &new)),
                    take_seat,
                );
            }
            LobbyAction::Join(code) if !lobby.is_asking => {
                lobby.is_asking = true;
                requests.send_once_token_is_stored(
                    move |client, token| Some(client.join_match(token?, code)),
                    take_seat,
                );
            }
            LobbyAction::Type(digit) if lobby.typed.len() < MatchCode::DIGITS => {
                lobby.typed.push(digit);
            }
            LobbyAction::Erase => _ = lobby.typed.pop(),
            LobbyAction::DeletePlayer => {
                screens.close_top();
                // This very player: a token that the server has lost mustn't register another.
                if let Some(token) = players.on(&server).map(|player| player.token.clone()) {
                    requests
                        .send(move |client, _| Some(client.delete_player(&token)), forget_player);
                }
            }
            LobbyAction::ClearCode => lobby.typed.clear(),
            LobbyAction::StopOpening => lobby.wanted = None,
            LobbyAction::Create | LobbyAction::Join(_) | LobbyAction::Type(_) => {}
        }
    }
}

fn take_seat(answer: Result<MatchSummary, CallError>, world: &mut World) {
    let mut lobby = world.resource_mut::<Lobby>();
    lobby.is_asking = false;
    match answer {
        Ok(summary) => lobby.wanted = Some(summary.code),
        Err(why) => world.resource_mut::<Toasts>().push(why.explain()),
    }
}

fn forget_player(answer: Result<(), CallError>, world: &mut World) {
    if let Err(why @ (CallError::Refused(_) | CallError::TryLater(_))) = answer {
        return world
            .resource_mut::<Toasts>()
            .push(msg!("player-not-deleted", why = why.explain()));
    }
    let (client, storage) =
        (world.resource::<Server>().0.clone(), world.resource::<Storage>().clone());
    world.resource_mut::<Players>().forget(&client);
    world.resource_mut::<Outbox>().withdraw(leaderboard::ID, &storage);
    // A new player needs a new yes.
    world.resource_mut::<Settings>().post_scores.take_if(|agrees| *agrees);
    world.resource_mut::<Lobby>().matches = Some(Ok(Vec::new()));
    world.resource_mut::<Toasts>().push(msg!("player-deleted"));
}

/// Looking at the screen registers nobody.
fn list_matches(
    screens: Res<Screens>,
    requests: Res<ServerRequests>,
    mut lobby: ResMut<Lobby>,
    (players, server): (Res<Players>, Res<Server>),
) {
    if !screens.is_changed() || !matches!(screens.top(), Some(Screen::Online | Screen::Menu)) {
        return;
    }
    if players.on(&server).is_none() {
        lobby.matches = Some(Ok(Vec::new()));
        return;
    }
    requests.send(
        |client, token| Some(client.matches(token?)),
        |answer, world| {
            let matches = answer.map(|list| list.matches);
            world.resource_mut::<Lobby>().matches = Some(matches);
        },
    );
}
