//! Holds every released library to its public surface, with cargo-semver-checks.
//!
//! The tool is handed rustdoc's JSON. Left to itself it would ignore the lock files, build Bevy
//! in a folder for each side, and pass over packages that are `publish = false`.
//!
//! It can't see through a re-export of another crate's item. So a released item must stay defined
//! in its crate, and a test must name each re-export, such as `tile_client::protocol`.

use std::{
    collections::{BTreeMap, BTreeSet},
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};

use crate::{
    paths,
    shell::{Run, cargo, command},
    tools,
};

/// The commit of the latest release.
const RELEASE: &str = "cf79442dec735deade32c5ab4958156ece674f42";

/// It must read the JSON that our toolchain's rustdoc writes.
const TOOL_VERSION: &str = "0.51.0";

/// Nothing that is built here runs for long, so optimising it would only take time.
const UNOPTIMISED: &str = r#"--config profile.dev.package."*".opt-level=0
    --config profile.dev.opt-level=0 --config profile.dev.debug=false"#;

struct Library {
    crate_name: String,
    features: BTreeSet<String>,
}

/// Checks `packages`, or every library if there are none.
pub fn check(packages: &[String]) -> Result<()> {
    let release = release_sources()?;
    let (released, current) = (libraries(&release)?, libraries(&paths::root())?);
    let known: BTreeSet<_> = released.keys().chain(current.keys()).collect();
    if let Some(unknown) = packages.iter().find(|package| !known.contains(package)) {
        bail!("`{unknown}` is none of the libraries {known:?}");
    }
    let mut broken = Vec::new();
    for package in known.into_iter().filter(|name| packages.is_empty() || packages.contains(name)) {
        let Some(before) = released.get(package) else {
            println!("{package} is passed over: the release doesn't have it.");
            continue;
        };
        match compare(package, &release, before, current.get(package)) {
            Ok(()) => println!("{package} keeps all that the release made public."),
            Err(error) => {
                eprintln!("{package}: {error:#}");
                broken.push(package.as_str());
            }
        }
    }
    ensure!(broken.is_empty(), "{} failed the check against {RELEASE:.7}", broken.join(", "));
    Ok(())
}

fn compare(package: &str, release: &Path, before: &Library, now: Option<&Library>) -> Result<()> {
    let now = now.context("the library is gone")?;
    // Given only JSON, the tool checks neither of these.
    ensure!(now.crate_name == before.crate_name, "its crate was `{}`", before.crate_name);
    let lost: Vec<_> = before.features.difference(&now.features).collect();
    ensure!(lost.is_empty(), "the features {lost:?} are gone");
    // The release type is given, so that no version number can excuse a break.
    command(tool()?)
        .words("semver-checks --release-type minor --baseline-rustdoc")
        .arg(rustdoc(release, package, before, "released")?)
        .arg("--current-rustdoc")
        .arg(rustdoc(&paths::root(), package, now, "current")?)
        .run()
}

fn folder() -> PathBuf {
    paths::cache().join("packages/semver")
}

fn release_sources() -> Result<PathBuf> {
    let sources = paths::emptied(folder().join("released-sources"))?;
    let archive = folder().join("released-sources.tar");
    let exported = command("git").args(["archive", RELEASE, "--output"]).arg(&archive).run();
    exported.context("can't read the release; a shallow clone needs `git fetch --unshallow`")?;
    command("tar").arg("-xf").arg(archive).current_dir(&sources).run()?;
    Ok(sources)
}

/// The workspace's packages that have a library, by name.
fn libraries(workspace: &Path) -> Result<BTreeMap<String, Library>> {
    let members = cargo("tree --locked --workspace --all-features --depth 0 --edges normal")
        .words("--prefix none --color never --format {lib}|{f}|{p}")
        .current_dir(workspace)
        .read()?;
    let mut libraries = BTreeMap::new();
    for line in members.lines().filter(|line| !line.is_empty()) {
        let [crate_name, features, package, ..] = line.split(['|', ' ']).collect::<Vec<_>>()[..]
        else {
            bail!("can't read `{line}` from `cargo tree`");
        };
        if !crate_name.is_empty() {
            let features = features.split_terminator(',').map(String::from).collect();
            libraries.insert(package.into(), Library { crate_name: crate_name.into(), features });
        }
    }
    ensure!(!libraries.is_empty(), "found no library in {}", workspace.display());
    Ok(libraries)
}

/// Describes one side's library. Both sides share a target folder, and so their dependencies.
fn rustdoc(workspace: &Path, package: &str, library: &Library, side: &str) -> Result<PathBuf> {
    let target = folder().join("target");
    let in_workspace = |words: &str| {
        let mut cargo = cargo(words);
        cargo.current_dir(workspace).env("CARGO_TARGET_DIR", &target);
        cargo
    };
    // Cargo goes by the dates of files, and would take the other side's crates for this one's.
    in_workspace("clean --quiet --locked --workspace").run()?;
    let written = paths::emptied(target.join("doc"))?.join(format!("{}.json", library.crate_name));
    in_workspace(&format!("rustdoc --quiet --locked --lib --package {package} {UNOPTIMISED}"))
        .words("-- -Z unstable-options --output-format json --cap-lints allow")
        .words("--document-private-items --document-hidden-items")
        // JSON is an unstable format, which the tool asks a stable rustdoc for in the same way.
        .env("RUSTC_BOOTSTRAP", "1")
        .run()?;
    let kept = folder().join(format!("{package}-{side}.json"));
    fs::rename(&written, &kept).with_context(|| format!("found no {}", written.display()))?;
    Ok(kept)
}

fn tool() -> Result<PathBuf> {
    let root = tools::folder(&format!("cargo-semver-checks-{TOOL_VERSION}"));
    let program = root.join(format!("bin/cargo-semver-checks{}", env::consts::EXE_SUFFIX));
    if !program.exists() {
        cargo(&format!(
            "install --locked --debug cargo-semver-checks@{TOOL_VERSION} {UNOPTIMISED}"
        ))
        .arg("--root")
        .arg(root)
        .env_remove("CARGO_TARGET_DIR")
        .run()?;
    }
    Ok(program)
}
