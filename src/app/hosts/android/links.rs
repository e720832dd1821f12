//! The link or the document that the activity was opened with.

use bevy::{prelude::*, window::WindowFocused};
use jni::{Env, errors::Result, objects::JObject};

use super::java::{call, on_main_thread, to_string};
use crate::app::hosts::inbox::Inbox;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, follow);
}

/// A link that reaches the running game pauses it, so the focus comes back after every one.
fn follow(mut changes: MessageReader<WindowFocused>, inbox: Res<Inbox>) {
    if changes.read().filter(|change| change.focused).count() > 0 {
        let inbox = inbox.clone();
        on_main_thread(move |env, activity| {
            match take(env, activity)? {
                Some(document) if document.starts_with("content:") => {
                    super::files::read(document, inbox)
                }
                link => link.into_iter().for_each(|link| inbox.open_link(link)),
            }
            Ok(())
        });
    }
}

/// Takes it out of the intent, so that it is followed once.
pub(super) fn take(env: &mut Env, activity: &JObject) -> Result<Option<String>> {
    const FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY: i32 = 0x0010_0000;
    let intent = call!(env, activity, "getIntent", "()Landroid/content/Intent;")?.l()?;
    if call!(env, &intent, "getFlags", "()I")?.i()? & FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY != 0 {
        return Ok(None);
    }
    let link = call!(env, &intent, "getDataString", "()Ljava/lang/String;")?.l()?;
    call!(
        env,
        &intent,
        "setData",
        "(Landroid/net/Uri;)Landroid/content/Intent;",
        &JObject::null()
    )?;
    to_string(env, &link)
}
