//! Push messages, for a player in a browser who has asked to be told of their move.

use tile_client::{
    protocol::PushSubscription,
    requests::{GetPushKey, Unsubscribe},
};

use super::{LobbyAction, Matches};
use crate::{
    base::platform::TakesPush,
    features::online::{Requests, carry},
    modes::{prelude::*, stones::StonesScreen},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (fetch_key, press_switch, subscribe).run_if(resource_exists::<TakesPush>);
    app.add_plugins((carry::<GetPushKey>, carry::<PushSubscription>, carry::<Unsubscribe>));
    app.init_resource::<PushKey>().add_systems(Update, systems.in_set(GameSystems::Network));
}

/// The server's, if it sends push messages. It is fetched ahead, since a browser asks for
/// permission only straight after a tap.
#[derive(Resource, Default)]
pub(crate) struct PushKey(pub Option<String>);

fn fetch_key(mut keys: Requests<GetPushKey>, mut key: ResMut<PushKey>, screens: Res<Screens>) {
    keys.answers().for_each(|(_, answer)| key.0 = answer.ok().map(|it| it.key));
    if key.0.is_none()
        && screens.is_changed()
        && screens.top_of_mode() == Some(StonesScreen::Online)
    {
        keys.ask(GetPushKey);
    }
}

fn press_switch(
    mut actions: MessageReader<LobbyAction>,
    mut to_platform: MessageWriter<Request>,
    mut endings: Requests<Unsubscribe>,
    mut matches: ResMut<Matches>,
    key: Res<PushKey>,
) {
    match actions.read().last() {
        Some(LobbyAction::Notify(true)) => {
            _ = to_platform.write_batch(key.0.clone().map(Request::Subscribe))
        }
        Some(LobbyAction::Notify(false)) => {
            // If the server isn't reached, the push service tells it.
            to_platform.write(Request::Unsubscribe);
            matches.push_endpoint.take().into_iter().for_each(|it| endings.ask(Unsubscribe(it)));
        }
        _ => {}
    }
}

fn subscribe(
    mut notices: MessageReader<Notice>,
    mut subscriptions: Requests<PushSubscription>,
    mut matches: ResMut<Matches>,
    mut toasts: ResMut<Toasts>,
) {
    for notice in notices.read() {
        let Notice::Subscribed(json) = notice else { continue };
        match json.as_deref().and_then(|it| serde_json::from_str(it).ok()) {
            Some(subscription) => subscriptions.ask(subscription),
            None => toasts.push(msg!("push-not-allowed")),
        }
    }
    for (subscription, answer) in subscriptions.answers() {
        match answer {
            Ok(()) => matches.push_endpoint = Some(subscription.endpoint),
            Err(why) => toasts.push(why.explain()),
        }
    }
}
