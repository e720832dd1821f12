//! The player on the server: carrying them to another device, and deleting them.

use std::time::Duration;

use bevy::prelude::*;
use tile_client::{
    CallError, Client,
    protocol::{Player, RequestKey, TransferCode},
};
use tile_model::{MatchUpdate, SavedGame};

use super::{
    Lobby, Matches, Players, Seeks, Server, leaderboard,
    links::seat_of,
    matches::follow_player,
    requests::{Answer, ServerRequests, run_requests},
};
use crate::{
    base::{
        frame::Frame,
        platform::Request,
        schedule::GameSystems,
        settings::Settings,
        storage::Storage,
        text::{Explain, msg, plain},
        toasts::Toasts,
    },
    features::{
        leaderboard::Outbox,
        screens::{Screen, Screens},
    },
    game::{Game, Intent, Seeds},
};

/// A deletion whose answer was lost is asked for again this often.
const RETRY: Duration = Duration::from_secs(5);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Transfer>().add_systems(
        Update,
        (
            press_buttons.in_set(GameSystems::Features),
            (ask_for_code, keep_deleting)
                .after(follow_player)
                .before(run_requests)
                .in_set(GameSystems::Network),
        ),
    );
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum PlayerAction {
    Delete,
    /// Becomes the player whose code is on the keypad.
    TakeOver,
    /// Turns push messages on or off.
    Notify(bool),
}

#[derive(Resource, Default)]
pub(crate) struct Transfer {
    /// For another device, with the minutes that it lasts. `None` until the server has answered.
    pub shown: Option<Answer<(TransferCode, u32)>>,
    pub is_redeeming: bool,
    /// A code is used up by its first try, so a second must carry the same key.
    tried: Option<(TransferCode, RequestKey)>,
}

#[derive(Resource, Default)]
struct Deleting {
    is_asking: bool,
    retry_at: Duration,
}

fn press_buttons(
    mut commands: Commands,
    mut actions: MessageReader<PlayerAction>,
    (mut transfer, mut screens, mut seeds): (ResMut<Transfer>, ResMut<Screens>, ResMut<Seeds>),
    (lobby, requests): (Res<Lobby>, Res<ServerRequests>),
) {
    for action in actions.read() {
        match (action, lobby.typed.parse::<TransferCode>()) {
            (PlayerAction::Delete, _) => {
                screens.close_dialog();
                commands.queue(|world: &mut World| {
                    world.resource_mut::<Matches>().is_leaving = true;
                    stop_acting(world);
                });
            }
            (PlayerAction::TakeOver, Ok(code)) if !transfer.is_redeeming => {
                screens.close_dialog();
                let key = transfer
                    .tried
                    .filter(|it| it.0 == code)
                    .map_or(RequestKey::new(seeds.seed()), |it| it.1);
                (transfer.tried, transfer.is_redeeming) = (Some((code, key)), true);
                requests.send(move |client, _| Some(client.redeem_transfer(code, key)), take_over);
            }
            _ => {}
        }
    }
}

/// A request that outlived its player would be refused, and register another.
fn stop_acting(world: &mut World) {
    world.resource_mut::<Seeks>().clear();
    world.resource::<ServerRequests>().clone().abandon(world);
    world.resource_mut::<Lobby>().stop_opening();
    world.insert_resource(Deleting::default());
}

fn ask_for_code(
    mut transfer: ResMut<Transfer>,
    (screens, requests): (Res<Screens>, Res<ServerRequests>),
    (players, server): (Res<Players>, Res<Server>),
) {
    if screens.is_changed()
        && screens.top() == Some(Screen::Transfer)
        && let Some(player) = players.on(&server)
    {
        transfer.shown = None;
        requests.send_as(player, Client::start_transfer, |answer, world| {
            world.resource_mut::<Transfer>().shown =
                Some(answer.map(|it| (it.code, it.seconds / 60)));
        });
    }
}

fn take_over(answer: Answer<Player>, world: &mut World) {
    world.resource_mut::<Transfer>().is_redeeming = false;
    let player = match answer {
        Ok(player) => player,
        Err(CallError::Refused(why)) if why.reason == tile_client::protocol::Reason::NotFound => {
            return world.resource_mut::<Toasts>().push(msg!("transfer-unknown"));
        }
        Err(why) => return world.resource_mut::<Toasts>().push(why.explain()),
    };
    world.resource_mut::<Toasts>().push(msg!("online-you-are", name = plain(&player.name)));
    let client = world.resource::<Server>().0.clone();
    world.resource_mut::<Players>().set(&client, player);
    world.resource_mut::<Seeks>().clear();
    let mut screens = world.resource_mut::<Screens>();
    if matches!(screens.top(), Some(Screen::Keypad(_))) {
        screens.close_top();
    }
}

fn keep_deleting(world: &mut World) {
    if !world.resource::<Matches>().is_leaving {
        return;
    }
    let Some(player) = world.resource::<Players>().on(world.resource::<Server>()).cloned() else {
        return forget_player(world);
    };
    let &Deleting { is_asking, retry_at } = &*world.get_resource_or_init::<Deleting>();
    if is_asking || !world.resource_mut::<Frame>().has_reached(retry_at) {
        return;
    }
    let (is_first_try, retry_at) = (retry_at.is_zero(), world.resource::<Frame>().now() + RETRY);
    world.insert_resource(Deleting { is_asking: true, retry_at });
    world.resource::<ServerRequests>().send_as(
        &player,
        Client::delete_player,
        move |answer, world| {
            world.resource_mut::<Deleting>().is_asking = false;
            match answer {
                // An unknown token means that an earlier try got through.
                Ok(()) | Err(CallError::UnknownToken) => forget_player(world),
                Err(CallError::TryLater(_)) => {
                    world
                        .resource_mut::<Toasts>()
                        .extend(is_first_try.then(|| msg!("player-leaving")));
                }
                Err(why) => {
                    world.resource_mut::<Matches>().is_leaving = false;
                    world
                        .resource_mut::<Toasts>()
                        .push(msg!("player-not-deleted", why = why.explain()));
                }
            }
        },
    );
}

fn forget_player(world: &mut World) {
    let (client, storage) =
        (world.resource::<Server>().0.clone(), world.resource::<Storage>().clone());
    world.resource_mut::<Players>().forget(&client);
    world.resource_mut::<Outbox>().withdraw(leaderboard::ID, &storage);
    // A new player needs a new yes.
    world.resource_mut::<Settings>().post_scores.take_if(|agrees| *agrees);
    world.resource_mut::<Matches>().forget();
    world.write_message(Request::Unsubscribe);
    let resignations = resignations(world.resource(), world.resource());
    world.write_message_batch(resignations);
    world.resource_mut::<Toasts>().push(msg!("player-deleted"));
    world.resource_mut::<Frame>().keep_drawing();
}

/// The server has resigned every match, and can no longer be asked about one.
fn resignations(game: &Game, server: &Server) -> Vec<Intent> {
    let open = game
        .saved()
        .summaries()
        .filter(|it| it.place().is_some() && (!it.is_finished() || it.has_unsent()));
    let resign = |saved: SavedGame| {
        let seat = seat_of(&saved.session, server)?.given_up();
        let moves = saved.session.stones()?.placing().moves().to_vec();
        Some(Intent::CatchUp(saved.id, Box::new(MatchUpdate { seat, moves })))
    };
    open.filter_map(|it| resign(game.saved().read(it.id)?)).collect()
}
