//! Vibration, the screen's timeout, sharing and the clipboard. All need Java's main thread.

use jni::{Env, errors::Result, jni_str, objects::JObject};

use crate::java::{call, call_static, intent, root_view, service, text, to_string};

/// This way needs no permission, and obeys the player's setting for touch feedback.
pub fn vibrate(env: &mut Env, activity: &JObject, feedback: i32) -> Result<()> {
    let view = root_view(env, activity)?;
    call!(env, &view, "performHapticFeedback", "(I)Z", feedback).map(drop)
}

/// This way needs no permission, and holds only while the window is in view.
pub fn stay_awake(env: &mut Env, activity: &JObject, is_on: bool) -> Result<()> {
    // From `WindowManager.LayoutParams`.
    const FLAG_KEEP_SCREEN_ON: i32 = 0x80;
    let flags = if is_on { FLAG_KEEP_SCREEN_ON } else { 0 };
    let window = call!(env, activity, "getWindow", "()Landroid/view/Window;")?.l()?;
    call!(env, &window, "setFlags", "(II)V", flags, FLAG_KEEP_SCREEN_ON).map(drop)
}

pub fn share(env: &mut Env, activity: &JObject, words: &str) -> Result<()> {
    let intent = intent(env, "android.intent.action.SEND", "text/plain")?;
    let (extra, words) = (text(env, "android.intent.extra.TEXT")?, text(env, words)?);
    call!(
        env,
        &intent,
        "putExtra",
        "(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;",
        &extra,
        &words
    )?;
    let chooser = call_static!(
        env,
        jni_str!("android/content/Intent"),
        "createChooser",
        "(Landroid/content/Intent;Ljava/lang/CharSequence;)Landroid/content/Intent;",
        &intent,
        &JObject::null()
    )?
    .l()?;
    call!(env, activity, "startActivity", "(Landroid/content/Intent;)V", &chooser).map(drop)
}

pub fn clipboard(env: &mut Env, activity: &JObject) -> Result<Option<String>> {
    let manager = service(env, activity, "clipboard")?;
    let clip = call!(env, &manager, "getPrimaryClip", "()Landroid/content/ClipData;")?.l()?;
    if clip.is_null() {
        return Ok(None);
    }
    let item = call!(env, &clip, "getItemAt", "(I)Landroid/content/ClipData$Item;", 0)?.l()?;
    let words = call!(env, &item, "getText", "()Ljava/lang/CharSequence;")?.l()?;
    to_string(env, &words)
}
