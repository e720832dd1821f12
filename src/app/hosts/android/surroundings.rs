//! Insets, the player's preferences, the system bars, the window's size, and what covers it.

use std::time::Duration;

use bevy::{
    android::android_activity::AndroidApp,
    prelude::*,
    window::{WindowBackendScaleFactorChanged, WindowFocused, WindowResized},
};
use jni::{Env, errors::Result, jni_str, objects::JObject};

use super::{
    activity, android,
    java::{call, call_static, configuration, int_field, on_main_thread, root_view, with_activity},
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
        let [top, right, bottom, left] = insets(env, activity)?.map(|side| side as f32 / scale);
        inbox.describe(SafeArea { top, right, bottom, left }, look(env, activity)?);
        Ok(())
    });
}

/// Top, right, bottom and left, in physical pixels.
fn insets(env: &mut Env, activity: &JObject) -> Result<[i32; 4]> {
    let view = root_view(env, activity)?;
    let all = call!(env, &view, "getRootWindowInsets", "()Landroid/view/WindowInsets;")?.l()?;
    if all.is_null() {
        return Ok([0; 4]);
    }
    if AndroidApp::sdk_version() < 30 {
        // At the root these take in the cutout too.
        return Ok([
            call!(env, &all, "getSystemWindowInsetTop", "()I")?.i()?,
            call!(env, &all, "getSystemWindowInsetRight", "()I")?.i()?,
            call!(env, &all, "getSystemWindowInsetBottom", "()I")?.i()?,
            call!(env, &all, "getSystemWindowInsetLeft", "()I")?.i()?,
        ]);
    }
    let kinds = jni_str!("android/view/WindowInsets$Type");
    let mask = call_static!(env, kinds, "systemBars", "()I")?.i()?
        | call_static!(env, kinds, "displayCutout", "()I")?.i()?;
    let sides = call!(env, &all, "getInsets", "(I)Landroid/graphics/Insets;", mask)?.l()?;
    Ok([
        int_field!(env, &sides, "top")?,
        int_field!(env, &sides, "right")?,
        int_field!(env, &sides, "bottom")?,
        int_field!(env, &sides, "left")?,
    ])
}

fn look(env: &mut Env, activity: &JObject) -> Result<SystemLook> {
    const UI_MODE_NIGHT_MASK: i32 = 0x30;
    const UI_MODE_NIGHT_YES: i32 = 0x20;
    let configuration = configuration(env, activity)?;
    let animator = jni_str!("android/animation/ValueAnimator");
    Ok(SystemLook {
        dark: int_field!(env, &configuration, "uiMode")? & UI_MODE_NIGHT_MASK == UI_MODE_NIGHT_YES,
        text_scale: env
            .get_field(&configuration, jni_str!("fontScale"), jni::jni_sig!("F"))?
            .f()?,
        reduced_motion: !call_static!(env, animator, "areAnimatorsEnabled", "()Z")?.z()?,
    })
}

fn follow_foreground(window: Single<&Window>, inbox: Res<Inbox>) {
    let (paused, unfocused) = (activity::is_paused(), !window.focused);
    let shares_screen =
        || with_activity(|env, activity| call!(env, activity, "isInMultiWindowMode", "()Z")?.z());
    let beside_another_app = (paused || unfocused) && shares_screen().unwrap_or(false);
    let api = AndroidApp::sdk_version();
    inbox.cover(Foreground { paused, unfocused, beside_another_app, api }.is_covered());
}

/// Draws under the bars, and gives them icons that show against the game.
fn style_system_bars(background: Res<ClearColor>) {
    // From `View.SYSTEM_UI_FLAG_…`: the three `LAYOUT_` flags, and the two `LIGHT_` ones.
    const EDGE_TO_EDGE: i32 = 0x100 | 0x200 | 0x400;
    const DARK_ICONS: i32 = 0x2000 | 0x10;
    let flags = EDGE_TO_EDGE | if background.luminance() > 0.5 { DARK_ICONS } else { 0 };
    on_main_thread(move |env, activity| {
        let view = root_view(env, activity)?;
        call!(env, &view, "setSystemUiVisibility", "(I)V", flags).map(drop)
    });
}
