//! What takes the SDK's place off a Mac: a few headers, and for each of the system's libraries a
//! text stub with the symbols that we list for it.

use std::{
    collections::BTreeMap,
    hash::{DefaultHasher, Hash, Hasher},
    path::PathBuf,
};

use anyhow::{Context, Result};

use crate::{build_cache, paths, shell::sh};

pub const LIST: &str = "ios/without-sdk/ios-16-symbols.txt";
const SYMBOLS: &str = include_str!("../../../ios/without-sdk/ios-16-symbols.txt");

/// Rust asks for these, which on iOS are other names of libSystem.
const PARTS_OF_SYSTEM: [&str; 2] = ["libc", "libm"];

/// The symbols of each library, as C names them, by the library's path on a phone.
pub fn libraries() -> BTreeMap<&'static str, Vec<&'static str>> {
    let (mut libraries, mut library) = (BTreeMap::<_, Vec<_>>::new(), "");
    for line in SYMBOLS.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
        let heading = line.strip_prefix('[').and_then(|it| it.strip_suffix(']'));
        library = heading.unwrap_or(library);
        let symbols = libraries.entry(library).or_default();
        symbols.extend(line.split_whitespace().filter(|_| heading.is_none()));
    }
    libraries
}

/// A folder for `SDKROOT`. It is the same for every checkout, or each would build Bevy again.
pub fn headers() -> Result<PathBuf> {
    let ours = paths::root().join("ios/without-sdk/include");
    let root = build_cache::folder("ios").join("stand-ins");
    for file in paths::files_in(&ours)? {
        paths::copy(ours.join(&file), &root.join("usr/include").join(file))?;
    }
    Ok(root)
}

/// A folder of libraries and frameworks. It is named after the list, so that cargo links again
/// when that changes.
pub fn stubs() -> Result<PathBuf> {
    let mut list = DefaultHasher::new();
    libraries().hash(&mut list);
    let folder = paths::emptied(build_cache::folder("ios").join("stubs"))?;
    let folder = folder.join(format!("{:x}", list.finish()));
    for (library, symbols) in libraries() {
        let file = match library.strip_prefix("/System/Library/Frameworks/") {
            Some(framework) => Some(framework),
            None => library.strip_prefix("/usr/lib/").and_then(|it| it.split('.').next()),
        };
        let file = file.with_context(|| format!("{library:?} in {LIST} is not the system's"))?;
        let others = PARTS_OF_SYSTEM.into_iter().filter(|_| file == "libSystem");
        for file in others.chain([file]) {
            sh().write_file(folder.join(format!("{file}.tbd")), stub(library, &symbols))?;
        }
    }
    Ok(folder)
}

fn stub(library: &str, symbols: &[&str]) -> String {
    let symbols = Vec::from_iter(symbols.iter().map(|symbol| format!("'_{symbol}'"))).join(", ");
    format!(
        "--- !tapi-tbd\ntbd-version: 4\ntargets: [ arm64-ios ]\ninstall-name: '{library}'\n\
         exports:\n  - targets: [ arm64-ios ]\n    symbols: [ {symbols} ]\n...\n"
    )
}
