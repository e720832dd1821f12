//! Fetches the ladder of ratings while its screen is open.

use bevy::prelude::*;
use tile_client::protocol::Rating;

use super::{
    leaderboard::{LISTED, standings},
    requests::{Answer, ServerRequests, run_requests},
};
use crate::{
    base::schedule::GameSystems,
    features::{
        leaderboard::Standing,
        screens::{Screen, Screens},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LadderQuery>()
        .add_systems(Update, fetch.before(run_requests).in_set(GameSystems::Network));
}

/// `None` until the server has answered.
#[derive(Resource, Default)]
pub(crate) struct LadderQuery(pub Option<Answer<Ladder>>);

pub(crate) struct Ladder {
    pub standings: Vec<Standing>,
    pub rating: Option<Rating>,
    pub games_needed: u32,
}

fn fetch(mut query: ResMut<LadderQuery>, screens: Res<Screens>, requests: Res<ServerRequests>) {
    if screens.is_changed() && screens.top() == Some(Screen::Ladder) {
        query.0 = None;
        requests.send(
            |client, token| Some(client.ladder(token, LISTED)),
            |answer, world| {
                let ladder = answer.map(|it| Ladder {
                    standings: standings(it.standings.board),
                    rating: it.rating,
                    games_needed: it.games_needed,
                });
                world.insert_resource(LadderQuery(Some(ladder)));
            },
        );
    }
}
