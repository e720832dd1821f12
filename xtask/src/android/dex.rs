//! The activity's classes, as the APK's `classes.dex`.

use std::path::Path;

use anyhow::{Result, ensure};

use super::sdk;
use crate::{
    paths,
    shell::{cmd, sh},
};

pub const FILE: &str = "classes.dex";

/// From the Java, with the SDK's dexer.
pub fn compile(tools: &Path, framework: &Path, work: &Path, folder: &Path) -> Result<()> {
    let all_in = |folder: &Path| -> Result<Vec<_>> {
        Ok(paths::files_in(folder)?.iter().map(|file| folder.join(file)).collect())
    };
    let sources = all_in(&paths::root().join("android/app/src/main/java"))?;
    let classes = paths::emptied(work.join("classes"))?;
    cmd!(sh(), "javac --release 11 -cp {framework} -d {classes} {sources...}").run()?;
    let d8 = tools.join(if cfg!(windows) { "d8.bat" } else { "d8" });
    let (oldest, classes) = (sdk::property("minSdk")?, all_in(&classes)?);
    cmd!(
        sh(),
        "{d8} --release --min-api {oldest} --lib {framework} --output {folder} {classes...}"
    )
    .run()?;
    Ok(())
}

/// From the same classes in smali, since Debian has no dexer.
pub fn assemble(folder: &Path) -> Result<()> {
    let (oldest, dex) = (sdk::property("minSdk")?, folder.join(FILE));
    let sources = paths::root().join("android/without-sdk");
    // It reports an error without failing.
    let said = cmd!(sh(), "smali assemble --api {oldest} -o {dex} {sources}").read_stderr()?;
    ensure!(dex.exists(), "smali made no {FILE}: {said}");
    Ok(())
}
