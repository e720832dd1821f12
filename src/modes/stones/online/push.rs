//! Push messages, for a player in a browser who has asked to be told of their move.

use std::time::Duration;

use tile_client::{
    CallError,
    protocol::{MatchCode, PushSubscription},
    requests::{GetPushKey, Unsubscribe},
};

use super::{LobbyAction, Matches, links::Attention};
use crate::{
    base::{
        platform::TakesPush,
        retry::{Pacing, Retry},
    },
    features::online::{Requests, carry},
    modes::{prelude::*, stones::StonesScreen},
};

/// A tab may stay open for weeks, so the subscription is checked on a return after this long too.
const CHECK_AGAIN_AFTER: Duration = Duration::from_secs(3600);

pub(super) fn plugin(app: &mut App) {
    let systems = (fetch_key, press_switch, keep_alive, subscribe, clear_what_is_seen)
        .chain()
        .run_if(resource_exists::<TakesPush>);
    app.add_plugins((carry::<GetPushKey>, carry::<PushSubscription>, carry::<Unsubscribe>));
    app.init_resource::<PushKey>().add_systems(Update, systems.in_set(GameSystems::Network));
}

/// The server's, if it sends push messages. It is fetched ahead, since a browser asks for
/// permission only straight after a tap.
#[derive(Resource, Default)]
pub(crate) struct PushKey(pub Option<String>);

fn fetch_key(
    mut keys: Requests<GetPushKey>,
    mut key: ResMut<PushKey>,
    mut retry: Local<Retry>,
    mut is_answered: Local<bool>,
    mut pacing: Pacing,
    screens: Res<Screens>,
    matches: Res<Matches>,
) {
    for (_, answer) in keys.answers() {
        *is_answered = !matches!(answer, Err(CallError::TryLater(_)));
        retry.end(!*is_answered && matches.push_endpoint.is_some(), &mut pacing);
        key.0 = answer.ok().map(|it| it.key);
    }
    let is_offered = screens.is_changed() && screens.top_of_mode() == Some(StonesScreen::Online);
    let is_in_use = matches.push_endpoint.is_some() && !*is_answered;
    if key.0.is_none() && (is_offered || is_in_use && retry.begin(&mut pacing)) {
        keys.ask(GetPushKey);
    }
}

/// A browser may drop or replace a subscription without saying so, and a server may lose one.
fn keep_alive(
    mut to_platform: MessageWriter<Request>,
    mut checked_at: Local<Option<Duration>>,
    Pacing { frame, presence, .. }: Pacing,
    key: Res<PushKey>,
    matches: Res<Matches>,
) {
    let is_due = |time| presence.has_returned && frame.now() > time + CHECK_AGAIN_AFTER;
    if let Some(key) = key.0.as_ref().filter(|_| checked_at.is_none_or(is_due)) {
        *checked_at = Some(frame.now());
        to_platform
            .write_batch(matches.push_endpoint.as_ref().map(|_| Request::Resubscribe(key.clone())));
    }
}

/// News of the match that is in view is news no longer, and least of all once the player has moved.
fn clear_what_is_seen(
    mut to_platform: MessageWriter<Request>,
    mut last: Local<Option<MatchCode>>,
    attention: Attention,
    matches: Res<Matches>,
) {
    let is_other = std::mem::replace(&mut *last, attention.in_view()) != *last;
    if is_other || matches.is_changed() || attention.presence.has_returned {
        to_platform.write_batch(last.map(|code| Request::ClearNews(vec![code.to_string()])));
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
    mut to_platform: MessageWriter<Request>,
    mut subscriptions: Requests<PushSubscription>,
    mut matches: ResMut<Matches>,
    mut toasts: ResMut<Toasts>,
) {
    for notice in notices.read() {
        let Notice::Subscribed(json) = notice else { continue };
        match json.as_deref().and_then(|it| serde_json::from_str(it).ok()) {
            Some(subscription) => subscriptions.ask(subscription),
            None => {
                let was_on = matches.push_endpoint.take().is_some();
                toasts.push(if was_on { msg!("push-lapsed") } else { msg!("push-not-allowed") });
                to_platform.write(Request::Unsubscribe);
            }
        }
    }
    for (subscription, answer) in subscriptions.answers() {
        match answer {
            Ok(()) => matches.push_endpoint = Some(subscription.endpoint),
            // The server has this one already, so a check that didn't get through changes nothing.
            Err(CallError::TryLater(_) | CallError::UnknownToken)
                if matches.push_endpoint.as_ref() == Some(&subscription.endpoint) => {}
            Err(why) => {
                let was_on = matches.push_endpoint.take().is_some();
                toasts.push(if was_on { msg!("push-lapsed") } else { why.explain() });
                to_platform.write(Request::Unsubscribe);
            }
        }
    }
}
