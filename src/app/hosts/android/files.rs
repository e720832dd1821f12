//! A file goes to Downloads, and a backup comes back as the address of a document.

use std::{
    fs::File,
    io::{Read, Write},
    os::fd::FromRawFd,
    sync::Arc,
};

use bevy::android::android_activity::AndroidApp;
use jni::{Env, errors::Result, jni_sig, jni_str, objects::JObject};
use tile_model::MAX_BACKUP_BYTES;

use super::{
    java::{call, call_static, text, to_string, with_activity},
    old_downloads,
};
use crate::{
    app::hosts::{inbox::Inbox, not_written},
    base::prelude::*,
};

/// Tells the player where it went, or why not.
pub(super) fn save(
    env: &mut Env,
    activity: &JObject,
    name: String,
    contents: Arc<[u8]>,
    inbox: Inbox,
) -> Result<()> {
    if AndroidApp::sdk_version() < 29 {
        return old_downloads::save(env, activity, name, contents, inbox);
    }
    add_to_downloads(env, activity, &name, &contents).map(|words| inbox.send(Notice::Tell(words)))
}

fn add_to_downloads(
    env: &mut Env,
    activity: &JObject,
    name: &str,
    contents: &[u8],
) -> Result<Phrase> {
    let values = env.new_object(jni_str!("android/content/ContentValues"), jni_sig!("()V"), &[])?;
    let kind = if name.ends_with(".png") { "image/png" } else { "application/octet-stream" };
    for (key, value) in [("_display_name", name), ("mime_type", kind)] {
        let (key, value) = (text(env, key)?, text(env, value)?);
        call!(env, &values, "put", "(Ljava/lang/String;Ljava/lang/String;)V", &key, &value)?;
    }
    let (resolver, downloads) =
        (resolver(env, activity)?, address(env, "content://media/external/downloads")?);
    let document = call!(
        env,
        &resolver,
        "insert",
        "(Landroid/net/Uri;Landroid/content/ContentValues;)Landroid/net/Uri;",
        &downloads,
        &values
    )?
    .l()?;
    let written = open(env, activity, &document, "w")?.write_all(contents);
    Ok(written.map_or_else(not_written, |()| msg!("backup-in-downloads", name = plain(name))))
}

/// Either way the document comes back as the activity's intent.
pub(super) fn choose(env: &mut Env, activity: &JObject, how: &str) -> Result<()> {
    const FLAG_ACTIVITY_NEW_TASK: i32 = 0x1000_0000;
    const LENGTH_LONG: i32 = 1;

    if has_java(env, activity)? {
        return call!(env, activity, "chooseFile", "()V").map(drop);
    }
    // A package with no Java gets neither a result nor a new intent. So it shows the downloads and
    // ends, and the tap on the backup starts it afresh.
    let (how, action) = (text(env, how)?, text(env, "android.intent.action.VIEW_DOWNLOADS")?);
    let toast = call_static!(
        env,
        jni_str!("android/widget/Toast"),
        "makeText",
        "(Landroid/content/Context;Ljava/lang/CharSequence;I)Landroid/widget/Toast;",
        activity,
        &how,
        LENGTH_LONG
    )?
    .l()?;
    call!(env, &toast, "show", "()V")?;
    let class = jni_str!("android/content/Intent");
    let intent = env.new_object(class, jni_sig!("(Ljava/lang/String;)V"), &[(&action).into()])?;
    call!(env, &intent, "addFlags", "(I)Landroid/content/Intent;", FLAG_ACTIVITY_NEW_TASK)?;
    call!(env, activity, "startActivity", "(Landroid/content/Intent;)V", &intent)?;
    call!(env, activity, "finishAndRemoveTask", "()V").map(drop)
}

fn has_java(env: &mut Env, activity: &JObject) -> Result<bool> {
    let class = call!(env, activity, "getLocalClassName", "()Ljava/lang/String;")?.l()?;
    Ok(to_string(env, &class)?.is_some_and(|name| name.ends_with("GameActivity")))
}

/// On a thread of its own, since the document may have to be downloaded first.
pub(super) fn read(document: String, inbox: Inbox) {
    std::thread::spawn(move || {
        let file = with_activity(|env, activity| {
            let document = address(env, &document)?;
            open(env, activity, &document, "r")
        });
        let mut bytes = Vec::new();
        inbox.send(
            match file.map(|file| file.take(MAX_BACKUP_BYTES + 1).read_to_end(&mut bytes)) {
                Ok(Ok(_)) => Notice::File(bytes.into()),
                Ok(Err(why)) => Notice::Tell(why.explain()),
                Err(_) => Notice::Tell(msg!("backup-failed")),
            },
        );
    });
}

fn resolver<'a>(env: &mut Env<'a>, activity: &JObject) -> Result<JObject<'a>> {
    call!(env, activity, "getContentResolver", "()Landroid/content/ContentResolver;")?.l()
}

fn address<'a>(env: &mut Env<'a>, address: &str) -> Result<JObject<'a>> {
    let address = text(env, address)?;
    call_static!(
        env,
        jni_str!("android/net/Uri"),
        "parse",
        "(Ljava/lang/String;)Landroid/net/Uri;",
        &address
    )?
    .l()
}

#[expect(unsafe_code, reason = "Android hands a document over as a file descriptor")]
fn open(env: &mut Env, activity: &JObject, document: &JObject, mode: &str) -> Result<File> {
    let (resolver, mode) = (resolver(env, activity)?, text(env, mode)?);
    let parcel = call!(
        env,
        &resolver,
        "openFileDescriptor",
        "(Landroid/net/Uri;Ljava/lang/String;)Landroid/os/ParcelFileDescriptor;",
        document,
        &mode
    )?
    .l()?;
    let descriptor = call!(env, &parcel, "detachFd", "()I")?.i()?;
    // SAFETY: it is open, and `detachFd` has made it ours to close.
    Ok(unsafe { File::from_raw_fd(descriptor) })
}
