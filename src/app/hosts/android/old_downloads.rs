//! Before Android 10, Downloads is a plain folder, and writing to it needs the player's permission.
//! The folders that need none are deleted with the app.

use std::{
    io,
    path::Path,
    sync::{Arc, Mutex, PoisonError},
};

use jni::{
    Env,
    errors::{Error, Result},
    jni_str,
    objects::JObject,
};

use super::java::{call, call_static, text, to_string, with_activity};
use crate::{
    app::hosts::{backup_file::add_file, inbox::Inbox, not_written},
    base::prelude::*,
};

const PERMISSION: &str = "android.permission.WRITE_EXTERNAL_STORAGE";

struct File {
    name: String,
    contents: Arc<[u8]>,
    inbox: Inbox,
}

/// While the player is being asked.
static WAITING: Mutex<Option<File>> = Mutex::new(None);

pub(super) fn save(
    env: &mut Env,
    activity: &JObject,
    name: String,
    contents: Arc<[u8]>,
    inbox: Inbox,
) -> Result<()> {
    const ANY_REQUEST_CODE: i32 = 7002;

    if is_allowed(env, activity)? {
        return write(env, activity, &name, &contents).map(|words| inbox.send(Notice::Tell(words)));
    }
    let permission = text(env, PERMISSION)?;
    let list = env.new_object_array(1, jni_str!("java/lang/String"), &permission)?;
    call!(env, activity, "requestPermissions", "([Ljava/lang/String;I)V", &list, ANY_REQUEST_CODE)?;
    *WAITING.lock().unwrap_or_else(PoisonError::into_inner) = Some(File { name, contents, inbox });
    Ok(())
}

/// A package with no Java hears no answer. But the question pauses the activity, even one that
/// Android answers by itself, so this is called when it resumes.
pub(super) fn finish_saving() {
    let waiting = WAITING.lock().unwrap_or_else(PoisonError::into_inner).take();
    if let Some(File { name, contents, inbox }) = waiting {
        let words = with_activity(|env, activity| write(env, activity, &name, &contents));
        inbox.send(Notice::Tell(words.unwrap_or_else(|_| msg!("backup-failed"))));
    }
}

fn is_allowed(env: &mut Env, activity: &JObject) -> Result<bool> {
    const PERMISSION_GRANTED: i32 = 0;

    let permission = text(env, PERMISSION)?;
    let answer = call!(env, activity, "checkSelfPermission", "(Ljava/lang/String;)I", &permission)?;
    Ok(answer.i()? == PERMISSION_GRANTED)
}

fn write(env: &mut Env, activity: &JObject, name: &str, contents: &[u8]) -> Result<Phrase> {
    if !is_allowed(env, activity)? {
        return Ok(not_written(io::ErrorKind::PermissionDenied.into()));
    }
    let kind = text(env, "Download")?;
    let folder = call_static!(
        env,
        jni_str!("android/os/Environment"),
        "getExternalStoragePublicDirectory",
        "(Ljava/lang/String;)Ljava/io/File;",
        &kind
    )?
    .l()?;
    let folder = to_string(env, &folder)?.ok_or(Error::NullPtr("the folder"))?;
    Ok(add_file(Path::new(&folder), name, contents))
}
