//! Where there are files, a backup or a picture is written as one.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

use crate::base::text::{Phrase, io_cause, msg};

/// Whole or not at all, so that a failure leaves an older file of the same name as it was.
/// Only the player can read it, since a backup holds their token.
pub(crate) fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true);
    // A pipe or a device is written to, not replaced.
    if fs::symlink_metadata(path).is_ok_and(|it| !it.is_file()) {
        return options.truncate(true).open(path)?.write_all(bytes);
    }
    let draft = path.with_added_extension(format!("{}.new", std::process::id()));
    let mut file = options.create_new(true).open(&draft)?;
    let written = file.write_all(bytes).and_then(|()| file.sync_all());
    drop(file);
    written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| _ = fs::remove_file(&draft))
}

/// Under a name that no file in the folder has. Returns what to tell the player.
#[cfg(not(target_os = "ios"))]
pub(super) fn add_file(folder: &Path, name: &str, bytes: &[u8]) -> Phrase {
    use crate::base::text::plain;

    let numbered = (2..).map(|number| name.replace('.', &format!("-{number}.")));
    let mut paths = [name.to_owned()].into_iter().chain(numbered).map(|name| folder.join(name));
    let path = paths.find(|path| !path.exists()).unwrap_or_default();
    match fs::create_dir_all(folder).and_then(|()| write_file(&path, bytes)) {
        Ok(()) => msg!("backup-saved-as", path = plain(path.display())),
        Err(why) => not_written(why),
    }
}

pub(crate) fn not_written(why: io::Error) -> Phrase {
    msg!("backup-not-written", why = io_cause(&why))
}
