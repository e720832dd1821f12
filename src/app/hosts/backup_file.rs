//! Where there are files, a backup is written as one.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

/// Whole or not at all, so that a failure leaves an older backup of the same name as it was.
/// Only the player can read it, since it holds their token.
pub(crate) fn write_backup(path: &Path, text: &str) -> io::Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true);
    // A pipe or a device is written to, not replaced.
    if fs::symlink_metadata(path).is_ok_and(|it| !it.is_file()) {
        return options.truncate(true).open(path)?.write_all(text.as_bytes());
    }
    let draft = path.with_added_extension(format!("{}.new", std::process::id()));
    let mut file = options.create_new(true).open(&draft)?;
    let written = file.write_all(text.as_bytes()).and_then(|()| file.sync_all());
    drop(file);
    written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| _ = fs::remove_file(&draft))
}
