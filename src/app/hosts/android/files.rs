//! Saves to Downloads, and reads a chosen document. Each may be slow, so it gets a thread.

use std::{
    io::{self, Read},
    sync::{Arc, Mutex, PoisonError},
    thread,
};

use bevy::android::android_activity::AndroidApp;
use tile_android::{Env, JObject, Result, files};
use tile_model::MAX_BACKUP_BYTES;

use super::java::with_activity;
use crate::{
    app::hosts::{backup_file::add_file, inbox::Inbox, not_written},
    base::prelude::*,
};

/// A file's name and contents, while the player is being asked for permission.
static WAITING: Mutex<Option<(String, Arc<[u8]>)>> = Mutex::new(None);

/// Tells the player where it went, or why not.
pub(super) fn save(
    env: &mut Env,
    activity: &JObject,
    name: String,
    contents: Arc<[u8]>,
    inbox: Inbox,
) -> Result<()> {
    if has_old_downloads() && files::old_downloads(env, activity)?.is_none() {
        *WAITING.lock().unwrap_or_else(PoisonError::into_inner) = Some((name, contents));
        return files::ask_for_old_downloads(env, activity);
    }
    write(name, contents, inbox);
    Ok(())
}

pub(super) fn finish_saving(inbox: Inbox) {
    if let Some((name, contents)) = WAITING.lock().unwrap_or_else(PoisonError::into_inner).take() {
        write(name, contents, inbox);
    }
}

/// Before Android 10 it is a plain folder, which needs permission. Those that need none are deleted
/// with the app.
fn has_old_downloads() -> bool {
    AndroidApp::sdk_version() < 29
}

fn write(name: String, contents: Arc<[u8]>, inbox: Inbox) {
    thread::spawn(move || {
        let words = with_activity(|env, activity| {
            if has_old_downloads() {
                return Ok(match files::old_downloads(env, activity)? {
                    Some(folder) => add_file(&folder, &name, &contents),
                    None => not_written(io::ErrorKind::PermissionDenied.into()),
                });
            }
            Ok(match files::add_to_downloads(env, activity, &name, &contents)? {
                Ok(()) => msg!("backup-in-downloads", name = plain(&name)),
                Err(why) => not_written(why),
            })
        });
        inbox.send(Notice::Tell(words.unwrap_or_else(|_| msg!("backup-failed"))));
    });
}

pub(super) fn read(document: String, inbox: Inbox) {
    thread::spawn(move || {
        let file = with_activity(|env, activity| files::read(env, activity, &document));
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
