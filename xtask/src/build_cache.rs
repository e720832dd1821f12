//! Target folders in the cache, which every checkout shares.

use std::{fs, path::PathBuf, process::Command};

use anyhow::Result;

use crate::{
    paths,
    shell::{Run, cargo},
};

pub fn folder(package: &str) -> PathBuf {
    paths::cache().join("packages").join(package)
}

/// Points `build` at the package's folder. Cargo goes by the dates of files, and would take
/// another checkout's newer build of our crates for this one's, so that is thrown away first.
pub fn use_for(
    build: &mut Command,
    package: &str,
    profile: &str,
    target: Option<&str>,
) -> Result<()> {
    use_for_source(&paths::root().display().to_string(), build, package, profile, target)
}

/// As [`use_for`], for a build of some other `source` than this checkout.
pub fn use_for_source(
    source: &str,
    build: &mut Command,
    package: &str,
    profile: &str,
    target: Option<&str>,
) -> Result<()> {
    let folder = folder(package);
    let point = |cargo: &mut Command| {
        cargo.args(["--profile", profile, "--target-dir"]).arg(&folder);
        cargo.args(target.map(|target| format!("--target={target}")));
    };
    let marker = folder.join(format!("checkout-{profile}-{}", target.unwrap_or("host")));
    let _alone = paths::lock(package)?;
    if paths::read(&marker).ok().as_deref() != Some(source) {
        let mut clean = cargo("clean --quiet --workspace");
        point(&mut clean);
        clean.run()?;
        fs::create_dir_all(&folder)?;
        fs::write(marker, source)?;
    }
    point(build);
    Ok(())
}
