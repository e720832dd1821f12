//! Carries the player to another device, by a code.

use std::time::Duration;

use tile_client::{
    CallError,
    protocol::{Reason, Redemption, RequestKey, TransferCode},
    requests::{GetTransfer, StartTransfer, Tagged},
};

use super::{Fetched, PlayerAction, Requests, carry, fetch_on, player::Registry};
use crate::{
    base::{prelude::*, retry::Pacing},
    features::screens::{Screen, Screens},
    game::Seeds,
};

const CHECK_EVERY: Duration = Duration::from_secs(2);

pub(super) fn plugin(app: &mut App) {
    fetch_on(app, Screen::Transfer, StartTransfer);
    app.add_plugins((carry::<Redemption>, carry::<Check>)).init_resource::<Redeeming>();
    app.add_systems(Update, take_over.in_set(GameSystems::Features));
    app.add_systems(Update, put_away_spent_code.in_set(GameSystems::Saving));
}

#[derive(Resource, Default)]
pub(crate) struct Redeeming {
    pub is_under_way: bool,
    /// A code is used up by its first try, so a second must carry the same key.
    tried: Option<Redemption>,
    /// The screen that took the code, which has then done its job.
    asked_on: &'static str,
}

fn take_over(
    mut actions: MessageReader<PlayerAction>,
    mut redemptions: Requests<Redemption>,
    mut state: ResMut<Redeeming>,
    mut registry: Registry,
    mut screens: ResMut<Screens>,
    mut seeds: ResMut<Seeds>,
) {
    for (_, answer) in redemptions.answers() {
        state.is_under_way = false;
        match answer {
            Ok(player) => {
                registry.play_as(player);
                if screens.name() == state.asked_on {
                    screens.close_top();
                }
            }
            Err(CallError::Refused(why)) if why.reason == Reason::NotFound => {
                registry.toasts.push(msg!("transfer-unknown"))
            }
            Err(why) => registry.toasts.push(why.explain()),
        }
    }
    for &action in actions.read() {
        if let (PlayerAction::TakeOver(code), false) = (action, state.is_under_way) {
            screens.close_dialog();
            state.asked_on = screens.name();
            let new = Redemption::new(code, RequestKey::new(seeds.seed()));
            let redeem = state.tried.filter(|it| it.code == code).unwrap_or(new);
            (state.tried, state.is_under_way) = (Some(redeem), true);
            redemptions.ask(redeem);
        }
    }
}

/// With the code that was on show.
type Check = Tagged<GetTransfer, TransferCode>;

fn put_away_spent_code(
    mut checks: Requests<Check>,
    mut shown: ResMut<Fetched<StartTransfer>>,
    mut screens: ResMut<Screens>,
    mut toasts: ResMut<Toasts>,
    Pacing { mut frame, presence, .. }: Pacing,
    mut is_asking: Local<bool>,
    mut next_at: Local<Duration>,
) {
    let is_open = screens.top() == Some(Screen::Transfer);
    let code = shown.0.as_ref().and_then(|it| Some(it.as_ref().ok()?.code)).filter(|_| is_open);
    for (Tagged(_, checked), answer) in checks.answers() {
        (*is_asking, *next_at) = (false, frame.now() + CHECK_EVERY);
        if Some(checked) == code && answer.is_ok_and(|it| !it.pending) {
            shown.0 = None;
            screens.close_top();
            return toasts.push(msg!("transfer-spent"));
        }
    }
    if let Some(code) =
        code.filter(|_| presence.is_seen() && !*is_asking && frame.has_reached(*next_at))
    {
        *is_asking = true;
        checks.ask(Tagged(GetTransfer, code));
    }
}
