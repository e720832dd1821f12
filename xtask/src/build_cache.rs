//! Target folders in the cache, which every checkout shares.

use std::path::PathBuf;

use anyhow::Result;

use crate::{
    paths,
    shell::{cargo, sh},
};

pub fn folder(package: &str) -> PathBuf {
    paths::cache().join("packages").join(package)
}

/// The flags that point a build of this checkout at the package's folder.
pub fn flags(package: &str, profile: &str, target: Option<&str>) -> Result<Vec<String>> {
    flags_for(&paths::root().display().to_string(), package, profile, target)
}

/// Cargo goes by the dates of files, and would take a newer build of our crates from another
/// `source` for this one's, so that is thrown away first.
pub fn flags_for(
    source: &str,
    package: &str,
    profile: &str,
    target: Option<&str>,
) -> Result<Vec<String>> {
    let folder = folder(package);
    let mut flags =
        vec![format!("--profile={profile}"), format!("--target-dir={}", folder.display())];
    flags.extend(target.map(|target| format!("--target={target}")));
    let marker = folder.join(format!("checkout-{profile}-{}", target.unwrap_or("host")));
    let _alone = paths::lock(package)?;
    if sh().read_file(&marker).ok().as_deref() != Some(source) {
        cargo("clean --quiet --workspace").args(&flags).run()?;
        sh().write_file(marker, source)?;
    }
    Ok(flags)
}
