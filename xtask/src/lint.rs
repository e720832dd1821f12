//! Formatters, linters and type checkers, with warnings denied.

use anyhow::{Result, ensure};
use clap::ValueEnum;

use crate::{
    android::{self, Abi},
    build_cache,
    cross::Quality,
    fuzz, ios, languages,
    shell::{cargo, cmd, sh},
    system::{self, SHELLCHECK, SOUND, SYSTEMD},
    tools, web,
};

#[derive(ValueEnum, Clone, Copy)]
pub enum Part {
    /// That every language has every message
    Translations,
    /// The page, the browser tests, the shell scripts and the workflow
    Scripts,
    /// The server's systemd unit
    Unit,
    /// Rust, for this machine
    Native,
    /// Licences, duplicates and sources, by deny.toml
    Dependencies,
    /// The fuzz targets
    Fuzz,
    Web,
    Android,
    Ios,
}

/// Lints all parts, if none is named.
pub fn run(parts: &[Part]) -> Result<()> {
    let parts = if parts.is_empty() { Part::value_variants() } else { parts };
    parts.iter().try_for_each(|part| match part {
        Part::Translations => languages::check_complete(&languages::all()?),
        Part::Scripts => scripts(),
        Part::Unit => unit(),
        Part::Native => native(),
        Part::Dependencies => dependencies(),
        Part::Fuzz => fuzz::lint(),
        Part::Web => web::toolchain(Quality::DRAFT)?.lint("build --lib"),
        Part::Android => android::toolchain(Abi::Arm64, Quality::DRAFT)?.lint("build --lib"),
        Part::Ios => ios::lint(),
    })
}

fn scripts() -> Result<()> {
    tools::npm_script("lint")?.run()?;
    system::provide(&[SHELLCHECK])?;
    let scripts = cmd!(sh(), "git ls-files .ci/run *.sh").read()?;
    sh().cmd("shellcheck").args(scripts.lines()).run()?;
    Ok(sh().cmd(tools::program("actionlint")?).run()?)
}

fn unit() -> Result<()> {
    if !cfg!(target_os = "linux") {
        println!("The systemd unit is checked only on Linux.");
        return Ok(());
    }
    system::provide(&[SYSTEMD])?;
    // The unit's program must exist, and the server is not installed here.
    let text = sh().read_file("crates/server/deploy/tile-server.service")?;
    let copy = build_cache::folder("unit").join("tile-server.service");
    sh().write_file(&copy, text.replace("=/usr/local/bin/tile-server ", "=/bin/true "))?;
    // A setting that it doesn't know gets a warning, but no failure.
    let checked = cmd!(sh(), "systemd-analyze verify {copy}").ignore_status().output()?;
    let said = String::from_utf8_lossy(&checked.stderr);
    ensure!(checked.status.success() && !said.contains("tile-server.service"), "{said}");
    Ok(())
}

fn native() -> Result<()> {
    cargo("fmt --all --check").run()?;
    system::provide(&[SOUND])?;
    // In one call the server's features would reach Bevy.
    for packages in ["--workspace --exclude tile-rotation", "-p tile-rotation"] {
        cargo(&format!("clippy --locked --all-targets --all-features {packages} -- -D warnings"))
            .run()?;
    }
    Ok(())
}

/// Advisories are left out: they need the network, and change when the code has not.
fn dependencies() -> Result<()> {
    let deny = tools::program("cargo-deny")?;
    Ok(cmd!(sh(), "{deny} --workspace --locked check licenses bans sources").run()?)
}
