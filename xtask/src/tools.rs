//! Programs that are fetched into the cache, for want of a system package.

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::{
    paths,
    shell::{self, Cmd, builder, cmd, sh},
    system::{self, NODE},
};

pub fn folder(name: &str) -> PathBuf {
    paths::cache().join("tools").join(name)
}

/// Installs `packages` from conda-forge under `name`, unless `program` is there already.
pub fn from_conda(name: &str, packages: &str, program: &str) -> Result<PathBuf> {
    let (prefix, packages) = (folder(name), packages.split(' '));
    let path = prefix.join("bin").join(program);
    let _alone = paths::lock("conda")?;
    if !path.exists() {
        shell::find("micromamba").with_context(|| format!("no micromamba to fetch {name}"))?;
        cmd!(sh(), "micromamba create -y -q -c conda-forge --prefix {prefix} {packages...}")
            .run()?;
    }
    Ok(path)
}

/// The program on the `PATH`, or else the one in conda-forge's package of that name.
pub fn program(name: &str) -> Result<PathBuf> {
    let found = shell::find(name).map_or_else(|| from_conda(name, name, name), Ok);
    found.with_context(|| format!("install {name}"))
}

/// Runs a script of `package.json`, with its packages installed.
pub fn npm_script(name: &str) -> Result<Cmd<'static>> {
    system::provide(&[NODE])?;
    let npm = |words| builder(if cfg!(windows) { "npm.cmd" } else { "npm" }, words);
    let changed = |file: &str| paths::root().join(file).metadata()?.modified();
    let _alone = paths::lock("npm")?;
    let installed = changed("node_modules/.package-lock.json").ok();
    if installed < Some(changed("package-lock.json")?) {
        npm("ci --no-audit --no-fund").run()?;
    }
    Ok(npm("run --silent").arg(name))
}
