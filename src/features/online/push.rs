//! Push messages, for a player in a browser who has asked to be told of their move.

use bevy::prelude::*;
use tile_client::protocol::PushSubscription;

use super::{
    Matches, PlayerAction, Players, Server,
    requests::{ServerRequests, run_requests},
};
use crate::{
    base::{
        platform::{Notice, Request, TakesPush},
        schedule::GameSystems,
        text::{Explain, msg},
        toasts::Toasts,
    },
    features::screens::{Screen, Screens},
};

pub(super) fn plugin(app: &mut App) {
    let systems =
        (ask_for_key, press_switch, pass_on_subscription).run_if(resource_exists::<TakesPush>);
    app.init_resource::<PushKey>()
        .add_systems(Update, systems.before(run_requests).in_set(GameSystems::Network));
}

/// The server's, if it sends push messages. It is fetched ahead, since a browser asks for
/// permission only straight after a tap.
#[derive(Resource, Default)]
pub(crate) struct PushKey(pub Option<String>);

fn ask_for_key(key: Res<PushKey>, screens: Res<Screens>, requests: Res<ServerRequests>) {
    if key.0.is_none() && screens.is_changed() && screens.top() == Some(Screen::Online) {
        requests.send(
            |client, _| Some(client.push_key()),
            |answer, world| world.insert_resource(PushKey(answer.ok().map(|it| it.key))),
        );
    }
}

fn press_switch(
    mut actions: MessageReader<PlayerAction>,
    mut to_platform: MessageWriter<Request>,
    (mut matches, key): (ResMut<Matches>, Res<PushKey>),
    (requests, players, server): (Res<ServerRequests>, Res<Players>, Res<Server>),
) {
    match actions.read().last() {
        Some(PlayerAction::Notify(true)) => {
            _ = to_platform.write_batch(key.0.clone().map(Request::Subscribe))
        }
        Some(PlayerAction::Notify(false)) => {
            // If the server isn't reached, the push service tells it.
            to_platform.write(Request::Unsubscribe);
            if let Some((player, endpoint)) = players.on(&server).zip(matches.push_endpoint.take())
            {
                requests.send_as(
                    player,
                    move |client, token| client.unsubscribe(token, &endpoint),
                    |_, _| {},
                );
            }
        }
        _ => {}
    }
}

fn pass_on_subscription(
    mut notices: MessageReader<Notice>,
    mut toasts: ResMut<Toasts>,
    (requests, players, server): (Res<ServerRequests>, Res<Players>, Res<Server>),
) {
    for notice in notices.read() {
        let Notice::Subscribed(json) = notice else { continue };
        let subscription =
            json.as_deref().and_then(|it| serde_json::from_str::<PushSubscription>(it).ok());
        let Some((player, subscription)) = players.on(&server).zip(subscription) else {
            toasts.push(msg!("push-not-allowed"));
            continue;
        };
        let endpoint = subscription.endpoint.clone();
        requests.send_as(
            player,
            move |client, token| client.subscribe(token, &subscription),
            |answer, world| match answer {
                Ok(()) => world.resource_mut::<Matches>().push_endpoint = Some(endpoint),
                Err(why) => world.resource_mut::<Toasts>().push(why.explain()),
            },
        );
    }
}
