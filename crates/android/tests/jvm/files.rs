use std::{
    fs::{self, File},
    io,
    os::fd::IntoRawFd,
};

use tile_android::files;

use crate::phone::{Phone, gives};

const ROW: &str = "content://media/external/downloads/7";

#[test]
fn a_backup_is_chosen_and_read() {
    let phone = Phone::with_store_build();
    phone.check(
        files::choose,
        gives(
            "()",
            "Intent(android.intent.action.OPEN_DOCUMENT) setType(*/*) \
             addCategory(android.intent.category.OPENABLE) startActivityForResult(intent, 7001)",
        ),
    );
    let path = phone.cache().join("chosen");
    fs::write(&path, "games").unwrap();
    phone.check(
        |env, activity| {
            phone.set("descriptor", File::open(&path).unwrap().into_raw_fd());
            files::read(env, activity, "content://backup").map(io::read_to_string)
        },
        gives(
            r#"Ok("games")"#,
            "getContentResolver() parse(content://backup) \
             openFileDescriptor(content://backup, r) detachFd()",
        ),
    );
}

#[test]
fn a_file_goes_to_downloads() {
    let phone = Phone::with_store_build();
    let path = phone.cache().join("saved");
    for (name, kind) in [("a.png", "image/png"), ("a.tiles", "application/octet-stream")] {
        let calls = format!(
            "put(_display_name, {name}) put(mime_type, {kind}) getContentResolver() \
             parse(content://media/external/downloads) \
             insert(content://media/external/downloads, values) \
             openFileDescriptor({ROW}, w) detachFd()"
        );
        phone.check(
            |env, activity| {
                phone.set("descriptor", File::create(&path).unwrap().into_raw_fd());
                let written = files::add_to_downloads(env, activity, name, b"games")?;
                Ok(written.and_then(|()| fs::read_to_string(&path)))
            },
            gives(r#"Ok("games")"#, &calls),
        );
    }
}

#[test]
fn a_file_that_could_not_be_written_is_deleted() {
    let phone = Phone::with_store_build();
    let calls = format!(
        "put(_display_name, a) put(mime_type, application/octet-stream) getContentResolver() \
         parse(content://media/external/downloads) \
         insert(content://media/external/downloads, values) \
         openFileDescriptor({ROW}, w) detachFd() delete({ROW}, null, null)"
    );
    phone.check(
        |env, activity| {
            phone.set("descriptor", File::open("Cargo.toml").unwrap().into_raw_fd());
            files::add_to_downloads(env, activity, "a", b"games").map(|it| it.is_ok())
        },
        gives("false", &calls),
    );
}

#[test]
fn before_android_10_downloads_needs_permission() {
    let (phone, permission) =
        (Phone::with_store_build(), "android.permission.WRITE_EXTERNAL_STORAGE");
    let asked = format!("checkSelfPermission({permission})");
    phone.check(files::old_downloads, gives("None", &asked));
    let request = format!("requestPermissions([{permission}], 7002)");
    phone.check(files::ask_for_old_downloads, gives("()", &request));
    phone.set("isAllowedToWrite", true);
    let found = format!("{asked} getExternalStoragePublicDirectory(Download)");
    phone.check(files::old_downloads, gives(r#"Some("/sdcard/Download")"#, &found));
}
