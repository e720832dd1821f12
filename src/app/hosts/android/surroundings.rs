//! Insets, the player's preferences, the system bars, the window's size, and what covers it.

use std::time::Duration;

use bevy::{
    android::android_activity::AndroidApp,
    prelude::*,
    window::{WindowBackendScaleFactorChanged, WindowFocused, WindowResized},
};
use tile_android::surroundings::{self, Look};

use super::{
    activity, android,
    java::{on_main_thread, with_activity},
};
use crate::{
    app::hosts::{
        inbox::{Deliver, Inbox},
        phone::{foreground::Foreground, native_size},
    },
    base::platform::{SafeArea, SystemLook},
};

/// Winit passes on no event for a change of insets, so frames this far apart ask again.
const STALE_AFTER: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    let follow_size = window_size.pipe(native_size::follow);
    app.add_systems(
        First,
        (follow_size, read_surroundings, follow_foreground).chain().before(Deliver),
    )
    .add_systems(PostUpdate, style_system_bars.run_if(resource_changed::<ClearColor>));
}

fn window_size() -> Option<UVec2> {
    let window = android().native_window()?;
    IVec2::new(window.width(), window.height()).try_into().ok()
}

fn read_surroundings(
    window: Single<&Window>,
    inbox: Res<Inbox>,
    time: Res<Time<Real>>,
    mut resized: MessageReader<WindowResized>,
    mut reconfigured: MessageReader<WindowBackendScaleFactorChanged>,
    mut focused: MessageReader<WindowFocused>,
    mut asked_at: Local<Option<Duration>>,
) {
    let events = resized.read().count() + reconfigured.read().count() + focused.read().count();
    if events == 0 && asked_at.is_some_and(|then| time.elapsed() < then + STALE_AFTER) {
        return;
    }
    *asked_at = Some(time.elapsed());
    let (inbox, scale) = (inbox.clone(), window.scale_factor());
    on_main_thread(move |env, activity| {
        let insets = surroundings::insets(env, activity, AndroidApp::sdk_version())?;
        let [top, right, bottom, left] = insets.map(|side| side as f32 / scale);
        let Look { dark, text_scale, reduced_motion } = surroundings::look(env, activity)?;
        let look = SystemLook { dark, text_scale, reduced_motion };
        inbox.describe(SafeArea { top, right, bottom, left }, look);
        Ok(())
    });
}

fn follow_foreground(window: Single<&Window>, inbox: Res<Inbox>) {
    let (paused, unfocused) = (activity::is_paused(), !window.focused);
    let shares_screen = || with_activity(surroundings::shares_screen);
    let beside_another_app = (paused || unfocused) && shares_screen().unwrap_or(false);
    let api = AndroidApp::sdk_version();
    inbox.cover(Foreground { paused, unfocused, beside_another_app, api }.is_covered());
}

fn style_system_bars(background: Res<ClearColor>) {
    let is_light = background.luminance() > 0.5;
    on_main_thread(move |env, activity| surroundings::style_system_bars(env, activity, is_light));
}
