use bevy::android::android_activity::AndroidApp;
use jni::{Env, errors::Result, jni_sig, jni_str, objects::JObject};

use super::{
    files,
    java::{call, call_static, on_main_thread, root_view, text, to_string},
};
use crate::{
    app::hosts::inbox::Inbox,
    base::{platform::Haptic, prelude::*},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, serve_requests);
}

fn serve_requests(mut requests: MessageReader<Request>, inbox: Res<Inbox>, locale: Res<Locale>) {
    for request in requests.read().filter(|request| !matches!(request, Request::Sound(_))) {
        let (request, inbox, locale) = (request.clone(), inbox.clone(), locale.clone());
        on_main_thread(move |env, activity| {
            let tell = |what| inbox.send(Notice::Tell(what));
            match request {
                Request::Haptic(haptic) => vibrate(env, activity, haptic),
                Request::StayAwake(is_on) => stay_awake(env, activity, is_on),
                Request::Share(words) => {
                    share(env, activity, &words).inspect_err(|_| tell(msg!("share-failed")))
                }
                Request::Paste => clipboard(env, activity)
                    .map(|words| inbox.send(Notice::Received(words.unwrap_or_default())))
                    .inspect_err(|_| tell(msg!("paste-failed"))),
                // Finishing the activity would hang winit, and a return is quicker this way.
                Request::Leave => call!(env, activity, "moveTaskToBack", "(Z)Z", true).map(drop),
                Request::SaveFile { name, bytes } => {
                    files::save(env, activity, name, bytes, inbox.clone())
                        .inspect_err(|_| tell(msg!("backup-failed")))
                }
                Request::OpenFile => {
                    files::choose(env, activity, &locale.say(&msg!("backup-tap-it")))
                        .inspect_err(|_| tell(msg!("backup-failed")))
                }
                Request::Sound(_)
                | Request::Fetch(_)
                | Request::KeepStorage
                | Request::ReleaseKeys
                | Request::Restart
                | Request::Subscribe(_)
                | Request::Resubscribe(_)
                | Request::ClearNews(_)
                | Request::Unsubscribe => Ok(()),
            }
        });
    }
}

/// This way needs no permission, and obeys the player's setting for touch feedback.
fn vibrate(env: &mut Env, activity: &JObject, haptic: Haptic) -> Result<()> {
    // From `HapticFeedbackConstants`.
    const LONG_PRESS: i32 = 0;
    const VIRTUAL_KEY: i32 = 1;
    const CLOCK_TICK: i32 = 4;
    const CONFIRM: i32 = 16;
    const REJECT: i32 = 17;
    let feedback = match (haptic, AndroidApp::sdk_version()) {
        (Haptic::Tick, _) => CLOCK_TICK,
        (Haptic::Thud, _) => VIRTUAL_KEY,
        (Haptic::Refusal, 30..) => REJECT,
        (Haptic::Success, 30..) => CONFIRM,
        (Haptic::Refusal | Haptic::Success, _) => LONG_PRESS,
    };
    let view = root_view(env, activity)?;
    call!(env, &view, "performHapticFeedback", "(I)Z", feedback).map(drop)
}

/// This way needs no permission, and holds only while the window is in view.
fn stay_awake(env: &mut Env, activity: &JObject, is_on: bool) -> Result<()> {
    // From `WindowManager.LayoutParams`.
    const FLAG_KEEP_SCREEN_ON: i32 = 0x80;
    let flags = if is_on { FLAG_KEEP_SCREEN_ON } else { 0 };
    let window = call!(env, activity, "getWindow", "()Landroid/view/Window;")?.l()?;
    call!(env, &window, "setFlags", "(II)V", flags, FLAG_KEEP_SCREEN_ON).map(drop)
}

fn share(env: &mut Env, activity: &JObject, words: &str) -> Result<()> {
    let class = jni_str!("android/content/Intent");
    let (action, kind) = (text(env, "android.intent.action.SEND")?, text(env, "text/plain")?);
    let (extra, words) = (text(env, "android.intent.extra.TEXT")?, text(env, words)?);
    let intent = env.new_object(class, jni_sig!("(Ljava/lang/String;)V"), &[(&action).into()])?;
    call!(env, &intent, "setType", "(Ljava/lang/String;)Landroid/content/Intent;", &kind)?;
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
        class,
        "createChooser",
        "(Landroid/content/Intent;Ljava/lang/CharSequence;)Landroid/content/Intent;",
        &intent,
        &JObject::null()
    )?
    .l()?;
    call!(env, activity, "startActivity", "(Landroid/content/Intent;)V", &chooser).map(drop)
}

fn clipboard(env: &mut Env, activity: &JObject) -> Result<Option<String>> {
    let name = text(env, "clipboard")?;
    let manager =
        call!(env, activity, "getSystemService", "(Ljava/lang/String;)Ljava/lang/Object;", &name)?
            .l()?;
    let clip = call!(env, &manager, "getPrimaryClip", "()Landroid/content/ClipData;")?.l()?;
    if clip.is_null() {
        return Ok(None);
    }
    let item = call!(env, &clip, "getItemAt", "(I)Landroid/content/ClipData$Item;", 0)?.l()?;
    let words = call!(env, &item, "getText", "()Ljava/lang/CharSequence;")?.l()?;
    to_string(env, &words)
}
