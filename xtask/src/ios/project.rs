//! What the Xcode project says of the executable.

use std::collections::BTreeSet;

const PROJECT: &str = include_str!("../../../ios/TileRotation.xcodeproj/project.pbxproj");

/// The setting in Xcode, and the variable that compilers read.
pub const DEPLOYMENT_TARGET: &str = "IPHONEOS_DEPLOYMENT_TARGET";

/// The oldest iOS that the app runs on, such as `16.0`.
pub fn oldest_ios() -> &'static str {
    values(DEPLOYMENT_TARGET).next().expect("the project has a deployment target")
}

/// The frameworks that it names, as the loader does.
pub fn frameworks() -> BTreeSet<String> {
    let name = |path: &'static str| path.strip_prefix("System/Library/Frameworks/");
    let names = values("path").filter_map(|path| name(path)?.strip_suffix(".framework"));
    names.map(|name| format!("/System/Library/Frameworks/{name}.framework/{name}")).collect()
}

fn values(key: &str) -> impl Iterator<Item = &'static str> {
    let pairs = PROJECT.split([';', '{']).filter_map(|pair| pair.trim().split_once(" = "));
    pairs.filter(move |(name, _)| *name == key).map(|(_, value)| value.trim_matches('"'))
}

#[test]
fn every_configuration_requires_ios_16() {
    assert_eq!(Vec::from_iter(values(DEPLOYMENT_TARGET)), ["16.0"; 2]);
}
