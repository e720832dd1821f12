//! Keeps the screen awake for a player who is waiting on a live opponent, and so touches nothing.

use std::time::Duration;

use tile_client::protocol::{Pace, Progress};

use super::{Matches, Seeks, wall_clock};
use crate::modes::prelude::*;

/// No live turn lasts this long, so the match is out of reach, or somebody never opened it.
const LONGEST_SILENCE_MILLIS: u64 = 10 * 60_000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Awake>().add_systems(Update, follow.in_set(GameSystems::Feedback));
}

#[derive(Resource, Default, PartialEq)]
pub(super) struct Awake(pub bool);

fn follow(
    mut awake: ResMut<Awake>,
    mut to_platform: MessageWriter<Request>,
    mut frame: ResMut<Frame>,
    seeks: Res<Seeks>,
    matches: Res<Matches>,
) {
    let live = matches
        .all
        .iter()
        .filter(|it| it.is_live() && it.stage != Progress::Inviting && !it.is_over());
    let silence =
        live.filter_map(|it| it.clocks_changed_at()).map(|time| wall_clock().abs_diff(time)).min();
    let left = silence.map_or(0, |it| LONGEST_SILENCE_MILLIS.saturating_sub(it));
    let until = frame.now() + Duration::from_millis(left);
    let is_wanted = !frame.has_reached(until) || seeks.is_seeking(Pace::Live, &matches);
    if awake.set_if_neq(Awake(is_wanted)) {
        to_platform.write(Request::StayAwake(is_wanted));
    }
}
