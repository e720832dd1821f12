//! `NOTICES.txt`: the licences of the game, its typeface and every crate that is linked into it.

use std::{
    env::consts::EXE_SUFFIX,
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use crate::{
    build_cache, paths,
    shell::{cargo, cmd, sh},
    tools,
};

pub const FILE: &str = "NOTICES.txt";

/// The mark tells a browser that this is UTF-8, which static hosts don't.
const START: &str = "\u{feff}Tile Rotation: licences and notices\n";
const END: &str = "End of the notices.";

/// What cargo-about doesn't find, under a heading each.
const BY_HAND: [(&str, &str); 4] = [
    ("Tile Rotation, under this licence or the next, as you choose", "LICENSE-MIT"),
    ("Tile Rotation", "LICENSE-APACHE"),
    ("The Manrope and Noto Sans typefaces", "assets/font/OFL.txt"),
    (
        "Parts of AccessKit, from Chromium and (Copyright 2013 The Flutter Authors) Flutter",
        "xtask/notices/LICENSE.chromium",
    ),
];

const TOOL: &str = "cargo-about@0.9.3";
const CONFIG: &str = "xtask/notices/about.toml";
const TEMPLATE: &str = "xtask/notices/libraries.hbs";

/// Writes the notices of a package for `target` into `folder`.
pub fn write(target: &str, folder: &Path) -> Result<()> {
    Ok(sh().write_file(folder.join(FILE), compose(&libraries(target)?)?)?)
}

/// Fails unless `text`, as read back from a package, is the notices from start to end.
pub fn check(package: &str, text: xshell::Result<String>) -> Result<()> {
    let text = text.with_context(|| format!("{package} lacks {FILE}"))?;
    let is_whole = text.starts_with(START) && text.trim_end().ends_with(END);
    ensure!(is_whole, "{FILE} is not whole in {package}");
    Ok(())
}

fn compose(libraries: &str) -> Result<String> {
    let (mut notices, above, below) = (String::from(START), "=".repeat(78), "-".repeat(78));
    for (heading, file) in BY_HAND {
        notices += &format!("\n{above}\n{heading}\n{below}\n\n{}", sh().read_file(file)?);
    }
    // A crate that ships no licence gets the standard text, in which the holder is left blank.
    let blanks = ["<year> <copyright holders>", "<YEAR> <COPYRIGHT HOLDER>"];
    let fill = |text: String, blank| text.replace(blank, "the authors named above");
    let libraries = blanks.into_iter().fold(libraries.to_owned(), fill);
    let blank = libraries.lines().find(|line| line.to_lowercase().contains("<year>"));
    ensure!(blank.is_none(), "a licence names no holder, so clarify it in {CONFIG}: {blank:?}");
    Ok(format!("{notices}\n{libraries}\n{END}\n"))
}

/// Telling the licences apart is slow, so the answer is kept until the dependencies change.
fn libraries(target: &str) -> Result<String> {
    let mut inputs = DefaultHasher::new();
    for file in ["Cargo.toml", "Cargo.lock", CONFIG, TEMPLATE] {
        (TOOL, sh().read_file(file)?).hash(&mut inputs);
    }
    let folder = sh().create_dir(build_cache::folder("notices"))?;
    let (kept, new) = (folder.join(format!("{target}-{:x}", inputs.finish())), folder.join("new"));
    let _alone = paths::lock("notices")?;
    if !kept.exists() {
        let about = cargo_about()?;
        cargo("fetch --locked --quiet").run()?;
        let said = cmd!(sh(), "{about} generate --frozen --fail --features sound -c {CONFIG}")
            .args(["--target", target, TEMPLATE, "-o"])
            .arg(&new)
            .ignore_status()
            .output()?;
        // It only warns when a clarified file has changed, and then leaves that file out.
        let warnings = String::from_utf8_lossy(&said.stderr);
        ensure!(said.status.success() && !warnings.contains("failed to validate"), "{warnings}");
        std::fs::rename(new, &kept)?;
    }
    Ok(sh().read_file(kept)?)
}

/// Neither Debian nor conda-forge has it. Only what compares texts is worth optimising.
fn cargo_about() -> Result<PathBuf> {
    let root = tools::folder(&TOOL.replace('@', "-"));
    let program = root.join(format!("bin/cargo-about{EXE_SUFFIX}"));
    if !program.exists() {
        let hot = "spdx regex-automata regex-syntax aho-corasick memchr unicode-normalization";
        cargo(&format!("install --locked --debug --features cli {TOOL}"))
            .args(
                ["debug", "debug-assertions"].map(|it| format!("--config=profile.dev.{it}=false")),
            )
            .args(hot.split(' ').map(|it| format!("--config=profile.dev.package.{it}.opt-level=1")))
            // In the game's folder it would hold the lock that the tests wait for.
            .env_remove("CARGO_TARGET_DIR")
            .arg("--root")
            .arg(root)
            .run()?;
    }
    Ok(program)
}

#[test]
fn missing_or_cut_notices_and_a_blank_holder_are_refused() {
    let whole = compose("Copyright (c) <year> <copyright holders>").unwrap();
    assert!(whole.contains("Copyright (c) the authors named above"));
    let cut = check("the APK", Ok(whole[..1000].into())).unwrap_err();
    assert_eq!(cut.to_string(), "NOTICES.txt is not whole in the APK");
    let missing = check("the APK", sh().read_file("no such file")).unwrap_err();
    assert_eq!(missing.to_string(), "the APK lacks NOTICES.txt");
    check("the APK", Ok(whole)).unwrap();
    assert!(compose("Copyright (c) <YEAR> <owner>").unwrap_err().to_string().contains("no holder"));
}

#[test]
fn each_package_lists_its_own_crates_and_nothing_of_this_machine() {
    for (target, linked, not_linked) in [
        ("aarch64-linux-android", "android-activity", "objc2-game-kit"),
        ("aarch64-apple-ios", "objc2-game-kit", "android-activity"),
        ("wasm32-unknown-unknown", "web-sys", "rustls"),
        ("x86_64-unknown-linux-gnu", "arboard", "android-activity"),
    ] {
        let notices = compose(&libraries(target).unwrap()).unwrap();
        let lists = |name: &str| notices.contains(&format!("\n{name} "));
        assert!(lists("bevy") && lists(linked), "{target}");
        for name in [not_linked, "sqlx", "bevy_dylib", "tile-rules"] {
            assert!(!lists(name), "{target} lists {name}");
        }
        // Ours, the font's, of borrowed code, of a crate with no file, and the standard library's.
        for owed in
            ["Victor Engel", "SIL OPEN FONT", "Mathijs van de Nes", "Nicolas Silva", "LICENSE V3"]
        {
            assert!(notices.contains(owed), "{target} lacks {owed}");
        }
        let root = paths::root().display().to_string();
        for private in [&root, ".cargo", "registry+", "index.crates.io"] {
            assert!(!notices.contains(private), "{target} names {private}");
        }
    }
}
