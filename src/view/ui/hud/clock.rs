//! The clock shows only for a while after a touch.

use std::time::Duration;

use crate::{game::Clock, interaction::input::Touching, view::ui::prelude::*};

/// A clock that went on ticking would keep the loop awake, so it goes this long after a touch.
const CLOCK_STAYS: Duration = Duration::from_secs(5);
const CLOCK_FADE_SECONDS: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ClockOpacity>().add_systems(Update, fade_clock.in_set(GameSystems::Tween));
}

#[derive(Resource, Default)]
pub(crate) struct ClockOpacity(pub f32);

fn fade_clock(
    mut opacity: ResMut<ClockOpacity>,
    mut frame: ResMut<Frame>,
    game: Res<Game>,
    clock: Res<Clock>,
    touching: Res<Touching>,
    preferences: Preferences,
) {
    let fades_at = touching.last_input + CLOCK_STAYS;
    opacity.0 =
        if !preferences.settings.show_clock || !game.session().is_timed() || game.is_reviewing() {
            0.0
        } else if !clock.running {
            1.0
        } else if !frame.has_reached(fades_at) {
            let next_second =
                frame.now() + Duration::from_millis(1000 - game.session().millis() % 1000);
            frame.has_reached(next_second);
            1.0
        } else if preferences.less_motion() {
            0.0
        } else {
            1.0 - frame.progress(fades_at, CLOCK_FADE_SECONDS)
        };
}
