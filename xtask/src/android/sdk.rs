//! Finding Google's tools, where they are installed.

use std::{
    env,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

use crate::{paths, shell::sh};

pub fn sdk() -> Option<PathBuf> {
    let usual = ["Android/Sdk", "Library/Android/sdk", "AppData/Local/Android/Sdk"];
    let named = ["ANDROID_HOME", "ANDROID_SDK_ROOT"].into_iter().filter_map(env::var_os);
    let mut places = named.map(PathBuf::from).chain(usual.map(|path| paths::home().join(path)));
    places.find(|path| path.is_dir())
}

/// The folder of the NDK's compilers.
pub fn ndk() -> Option<PathBuf> {
    let named = env::var_os("ANDROID_NDK_HOME").map(PathBuf::from);
    let ndk = named.or_else(|| newest(&sdk()?.join("ndk")))?;
    Some(newest(&ndk.join("toolchains/llvm/prebuilt"))?.join("bin"))
}

/// The entry of `folder` with the highest version in its name.
pub fn newest(folder: &Path) -> Option<PathBuf> {
    let entries = folder.read_dir().ok()?.flatten().filter(|entry| entry.path().is_dir());
    let newest = entries.max_by_key(|entry| numbers(&entry.file_name().to_string_lossy()))?;
    Some(newest.path())
}

pub fn numbers(text: &str) -> Vec<u32> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

/// A value that the Gradle build uses too.
pub fn property(name: &str) -> Result<String> {
    let text = sh().read_file("android/gradle.properties")?;
    let value = text.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix('='));
    value.map(String::from).with_context(|| format!("android/gradle.properties has no {name}"))
}

pub fn application_id() -> Result<String> {
    property("applicationId")
}

#[test]
fn versions_are_compared_as_numbers() {
    assert!(numbers("android-36") > numbers("android-9"));
    assert!(numbers("28.10.1") > numbers("28.2.13676358"));
}

#[test]
fn the_workflow_runs_the_pinned_gradle() {
    let wrapper = sh().read_file("android/gradle/wrapper/gradle-wrapper.properties").unwrap();
    let workflow = sh().read_file(".github/workflows/apps.yml").unwrap();
    let used = workflow.lines().filter(|line| line.contains("gradle-version:")).map(numbers);
    assert_eq!(Vec::from_iter(used), [numbers(&wrapper), numbers(&wrapper)]);
}
