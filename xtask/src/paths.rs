//! Where things are kept.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

use crate::shell::sh;

/// The checkout.
pub fn root() -> PathBuf {
    // Asked at run time too, because checkouts that share a target folder share this binary.
    let xtask = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    let mut root = PathBuf::from(xtask);
    root.pop();
    root
}

/// What the commands produce.
pub fn dist() -> PathBuf {
    root().join("dist")
}

/// For what is slow to make: tools, and a target folder for each kind of package.
/// It is outside the checkout, so that every clone shares it.
pub fn cache() -> PathBuf {
    let chosen = env::var_os("XDG_CACHE_HOME").filter(|path| !path.is_empty());
    chosen.map_or_else(|| home().join(".cache"), PathBuf::from).join("tile-rotation")
}

pub fn home() -> PathBuf {
    env::home_dir().unwrap_or_else(root)
}

/// Waits until no other xtask is at `job`, and keeps the others waiting until the file is dropped.
pub fn lock(job: &str) -> Result<fs::File> {
    let path = sh().create_dir(cache().join("locks"))?.join(job);
    let locked = fs::File::create(&path).and_then(|file| file.lock().map(|()| file));
    locked.with_context(|| format!("could not lock {}", path.display()))
}

/// Copies a file, making the folder that it goes in.
pub fn copy(from: impl AsRef<Path>, to: &Path) -> Result<()> {
    sh().create_dir(to.with_file_name(""))?;
    Ok(sh().copy_file(from, to)?)
}

/// Every file below `folder`, as a sorted path from it with forward slashes.
pub fn files_in(folder: &Path) -> Result<Vec<String>> {
    let mut files = Vec::new();
    for path in sh().read_dir(folder)? {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if path.is_dir() {
            files.extend(files_in(&path)?.iter().map(|file| format!("{name}/{file}")));
        } else {
            files.push(name.into());
        }
    }
    files.sort();
    Ok(files)
}

/// Makes `folder` exist and be empty.
pub fn emptied(folder: PathBuf) -> Result<PathBuf> {
    sh().remove_path(&folder)?;
    Ok(sh().create_dir(folder)?)
}
