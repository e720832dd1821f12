//! Carries the player to another device, by a code.

use tile_client::{
    CallError,
    protocol::{Reason, Redemption, RequestKey},
    requests::StartTransfer,
};

use super::{PlayerAction, Requests, carry, fetch_on, player::Registry};
use crate::{
    base::prelude::*,
    features::screens::{Screen, Screens},
    game::Seeds,
};

pub(super) fn plugin(app: &mut App) {
    fetch_on(app, Screen::Transfer, StartTransfer);
    app.add_plugins(carry::<Redemption>).init_resource::<Redeeming>();
    app.add_systems(Update, take_over.in_set(GameSystems::Features));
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
