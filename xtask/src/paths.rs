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

/// Makes `folder` exist and be empty.
pub fn emptied(folder: PathBuf) -> Result<PathBuf> {
    if folder.exists() {
        fs::remove_dir_all(&folder).with_context(|| cannot("empty", &folder))?;
    }
    fs::create_dir_all(&folder).with_context(|| cannot("create", &folder))?;
    Ok(folder)
}

fn cannot(verb: &str, path: &Path) -> String {
    format!("could not {verb} {}", path.display())
}
