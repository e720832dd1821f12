//! Insets, the player's preferences, and the system bars.

use jni::{Env, errors::Result, jni_str, objects::JObject};

use crate::java::{call, call_static, int_field, root_view, to_string};

#[derive(Debug, PartialEq)]
pub struct Look {
    pub dark: bool,
    pub text_scale: f32,
    pub reduced_motion: bool,
}

/// Top, right, bottom and left, in physical pixels.
pub fn insets(env: &mut Env, activity: &JObject, api: i32) -> Result<[i32; 4]> {
    let view = root_view(env, activity)?;
    let all = call!(env, &view, "getRootWindowInsets", "()Landroid/view/WindowInsets;")?.l()?;
    if all.is_null() {
        return Ok([0; 4]);
    }
    if api < 30 {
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

pub fn look(env: &mut Env, activity: &JObject) -> Result<Look> {
    const UI_MODE_NIGHT_MASK: i32 = 0x30;
    const UI_MODE_NIGHT_YES: i32 = 0x20;
    let configuration = configuration(env, activity)?;
    let animator = jni_str!("android/animation/ValueAnimator");
    Ok(Look {
        dark: int_field!(env, &configuration, "uiMode")? & UI_MODE_NIGHT_MASK == UI_MODE_NIGHT_YES,
        text_scale: env
            .get_field(&configuration, jni_str!("fontScale"), jni::jni_sig!("F"))?
            .f()?,
        reduced_motion: !call_static!(env, animator, "areAnimatorsEnabled", "()Z")?.z()?,
    })
}

/// Their tags. The one chosen for this app is at the head.
pub fn languages(env: &mut Env, activity: &JObject) -> Result<Vec<String>> {
    let configuration = configuration(env, activity)?;
    let locales = call!(env, &configuration, "getLocales", "()Landroid/os/LocaleList;")?.l()?;
    let tags = call!(env, &locales, "toLanguageTags", "()Ljava/lang/String;")?.l()?;
    let tags = to_string(env, &tags)?.unwrap_or_default();
    Ok(tags.split_terminator(',').map(String::from).collect())
}

pub fn shares_screen(env: &mut Env, activity: &JObject) -> Result<bool> {
    call!(env, activity, "isInMultiWindowMode", "()Z")?.z()
}

/// Draws under the bars, and gives them icons that show against the game.
pub fn style_system_bars(env: &mut Env, activity: &JObject, is_light: bool) -> Result<()> {
    // From `View.SYSTEM_UI_FLAG_…`: the three `LAYOUT_` flags, and the two `LIGHT_` ones.
    const EDGE_TO_EDGE: i32 = 0x100 | 0x200 | 0x400;
    const DARK_ICONS: i32 = 0x2000 | 0x10;
    let flags = EDGE_TO_EDGE | if is_light { DARK_ICONS } else { 0 };
    let view = root_view(env, activity)?;
    call!(env, &view, "setSystemUiVisibility", "(I)V", flags).map(drop)
}

fn configuration<'a>(env: &mut Env<'a>, activity: &JObject) -> Result<JObject<'a>> {
    let resources =
        call!(env, activity, "getResources", "()Landroid/content/res/Resources;")?.l()?;
    call!(env, &resources, "getConfiguration", "()Landroid/content/res/Configuration;")?.l()
}
