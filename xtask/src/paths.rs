//! Where things are kept.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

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
    let path = cache().join("locks").join(job);
    make_folder_of(&path)?;
    let file = fs::File::create(&path).with_context(|| cannot("create", &path))?;
    file.lock().with_context(|| cannot("lock", &path))?;
    Ok(file)
}

pub fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| cannot("read", path))
}

/// Writes a file, making the folder that it goes in.
pub fn write(path: &Path, text: &str) -> Result<()> {
    make_folder_of(path)?;
    fs::write(path, text).with_context(|| cannot("write", path))
}

/// Copies a file, making the folder that it goes in.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    make_folder_of(to)?;
    fs::copy(from, to).map(drop).with_context(|| cannot("copy", from))
}

/// Every file below `folder`, as a sorted path from it with forward slashes.
pub fn files_in(folder: &Path) -> Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| cannot("list", folder))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.path().is_dir() {
            files.extend(files_in(&entry.path())?.iter().map(|file| format!("{name}/{file}")));
        } else {
            files.push(name);
        }
    }
    files.sort();
    Ok(files)
}

/// Makes `folder` exist and be empty.
pub fn emptied(folder: PathBuf) -> Result<PathBuf> {
    if folder.exists() {
        fs::remove_dir_all(&folder).with_context(|| cannot("empty", &folder))?;
    }
    fs::create_dir_all(&folder).with_context(|| cannot("create", &folder))?;
    Ok(folder)
}

fn make_folder_of(file: &Path) -> Result<()> {
    let Some(folder) = file.parent() else { return Ok(()) };
    fs::create_dir_all(folder).with_context(|| cannot("create", folder))
}

fn cannot(verb: &str, path: &Path) -> String {
    format!("could not {verb} {}", path.display())
}
