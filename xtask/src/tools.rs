//! Programs that are fetched into the cache, for want of a system package.

use std::{path::PathBuf, process::Command};

use anyhow::{Context, Result};

use crate::{
    paths,
    shell::{self, Run, command},
    system::{self, NODE},
};

pub fn folder(name: &str) -> PathBuf {
    paths::cache().join("tools").join(name)
}

/// Installs `packages` from conda-forge under `name`, unless `program` is there already.
pub fn from_conda(name: &str, packages: &str, program: &str) -> Result<PathBuf> {
    let path = folder(name).join("bin").join(program);
    let _alone = paths::lock("conda")?;
    if !path.exists() {
        let micromamba = shell::find("micromamba");
        let micromamba = micromamba.with_context(|| format!("no micromamba to fetch {name}"))?;
        command(micromamba)
            .words("create --yes --quiet --channel conda-forge --prefix")
            .arg(folder(name))
            .words(packages)
            .run()?;
    }
    Ok(path)
}

pub fn actionlint() -> Result<PathBuf> {
    shell::find("actionlint")
        .map_or_else(|| from_conda("actionlint", "actionlint", "actionlint"), Ok)
        .context("install actionlint")
}

pub fn cargo_deny() -> Result<PathBuf> {
    shell::find("cargo-deny")
        .map_or_else(|| from_conda("cargo-deny", "cargo-deny", "cargo-deny"), Ok)
        .context("install cargo-deny")
}

pub fn geckodriver() -> Result<PathBuf> {
    shell::find("geckodriver")
        .map_or_else(|| from_conda("geckodriver", "geckodriver", "geckodriver"), Ok)
        .context("install geckodriver")
}

/// Runs a script of `package.json`, with its packages installed.
pub fn npm_script(name: &str) -> Result<Command> {
    system::provide(&[NODE])?;
    let npm = || command(if cfg!(windows) { "npm.cmd" } else { "npm" });
    let changed = |file: &str| paths::root().join(file).metadata()?.modified();
    let _alone = paths::lock("npm")?;
    let installed = changed("node_modules/.package-lock.json").ok();
    if installed < Some(changed("package-lock.json")?) {
        npm().words("ci --no-audit --no-fund").run()?;
    }
    let mut script = npm();
    script.words("run --silent").arg(name);
    Ok(script)
}
