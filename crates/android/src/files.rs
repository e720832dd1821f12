//! A file goes to Downloads, and a backup comes back from the system's chooser.

use std::{
    fs::File,
    io::{self, Write},
    os::fd::FromRawFd,
    path::PathBuf,
};

use jni::{Env, errors::Result, jni_str, objects::JObject};

use crate::java::{call, call_static, intent, new, text, to_path};

/// The chooser's request code.
pub(crate) const CHOOSE: i32 = 7001;
const PERMISSION: &str = "android.permission.WRITE_EXTERNAL_STORAGE";

/// The answer is an [`Event::Document`](crate::events::Event::Document), if one is chosen.
pub fn choose(env: &mut Env, activity: &JObject) -> Result<()> {
    let intent = intent(env, "android.intent.action.OPEN_DOCUMENT", "*/*")?;
    let openable = text(env, "android.intent.category.OPENABLE")?;
    call!(env, &intent, "addCategory", "(Ljava/lang/String;)Landroid/content/Intent;", &openable)?;
    call!(env, activity, "startActivityForResult", "(Landroid/content/Intent;I)V", &intent, CHOOSE)
        .map(drop)
}

/// It may have to wait for the document to be downloaded.
pub fn read(env: &mut Env, activity: &JObject, document: &str) -> Result<File> {
    let (resolver, document) = (resolver(env, activity)?, address(env, document)?);
    open(env, &resolver, &document, "r")
}

/// From Android 10. A file that could not be written whole is deleted.
pub fn add_to_downloads(
    env: &mut Env,
    activity: &JObject,
    name: &str,
    contents: &[u8],
) -> Result<io::Result<()>> {
    let values = new!(env, jni_str!("android/content/ContentValues"), "()V")?;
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
    if document.is_null() {
        return Err(jni::errors::Error::NullPtr("the new document"));
    }
    let written = open(env, &resolver, &document, "w").map(|mut file| file.write_all(contents));
    let written = env.exception_catch().and(written);
    if !matches!(written, Ok(Ok(()))) {
        let none = JObject::null();
        call!(
            env,
            &resolver,
            "delete",
            "(Landroid/net/Uri;Ljava/lang/String;[Ljava/lang/String;)I",
            &document,
            &none,
            &none
        )?;
    }
    written
}

/// Before Android 10, Downloads is a plain folder. It is `None` without the player's permission.
pub fn old_downloads(env: &mut Env, activity: &JObject) -> Result<Option<PathBuf>> {
    const PERMISSION_GRANTED: i32 = 0;
    let permission = text(env, PERMISSION)?;
    let answer = call!(env, activity, "checkSelfPermission", "(Ljava/lang/String;)I", &permission)?;
    if answer.i()? != PERMISSION_GRANTED {
        return Ok(None);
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
    to_path(env, &folder).map(Some)
}

/// An [`Event::PermissionAnswered`](crate::events::Event::PermissionAnswered) follows.
pub fn ask_for_old_downloads(env: &mut Env, activity: &JObject) -> Result<()> {
    const ANY_REQUEST_CODE: i32 = 7002;
    let permission = text(env, PERMISSION)?;
    let list = env.new_object_array(1, jni_str!("java/lang/String"), &permission)?;
    call!(env, activity, "requestPermissions", "([Ljava/lang/String;I)V", &list, ANY_REQUEST_CODE)
        .map(drop)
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
fn open(env: &mut Env, resolver: &JObject, document: &JObject, mode: &str) -> Result<File> {
    let mode = text(env, mode)?;
    let parcel = call!(
        env,
        resolver,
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
