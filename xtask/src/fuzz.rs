//! Fuzzing whatever reads outside text. The targets are a workspace of their own, in `fuzz/`.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::{
    build_cache,
    shell::{cargo, sh},
};

/// Each target with its seeds: each whole file, and each of its lines.
const TARGETS: [(&str, &str); 7] = [
    ("address", "fuzz/seeds/address.txt"),
    ("backup", "tests/formats/version-1-backup.ron tests/formats/version-1-backup-clues.ron"),
    ("message", "crates/protocol/tests/v1.json crates/protocol/tests/v1-additions.json"),
    ("notation", "fuzz/seeds/notation.txt"),
    (
        "rule_file",
        "crates/rules/tests/samples/rules-v1.ron crates/rules/tests/samples/rules-captures.ron",
    ),
    (
        "save",
        "tests/formats/version-1/game.ron tests/formats/version-1-match.ron tests/formats/version-1-clues/game-24a970bb81eacecf.ron",
    ),
    (
        "share_code",
        "crates/rules/tests/samples/share-codes-v1.txt crates/rules/tests/samples/share-codes-v2.txt",
    ),
];

/// An input may be longer than any parser allows. Taking 2 s or 512 MB over it is a finding.
const LIMITS: &str = "-max_len=70000 -timeout=2 -rss_limit_mb=512 -malloc_limit_mb=64";

fn target_dir() -> PathBuf {
    build_cache::folder("fuzz")
}

pub fn run(seconds: u32) -> Result<()> {
    if cargo("fuzz --version").output().is_err() {
        cargo("install --locked cargo-fuzz").run()?;
    }
    for (target, files) in TARGETS {
        files.split(' ').try_for_each(|file| write_seeds(target, file.as_ref()))?;
        // These crates have no unsafe code, and a sanitizer would need a nightly compiler.
        cargo("fuzz run --sanitizer none --target-dir")
            .arg(target_dir())
            .args([target, "--", &format!("-max_total_time={seconds}")])
            .args(LIMITS.split(' ').chain(["-verbosity=0", "-print_final_stats=1"]))
            .run()?;
    }
    Ok(())
}

fn write_seeds(target: &str, file: &Path) -> Result<()> {
    let (name, text) = (file.file_name().unwrap_or_default().display(), sh().read_file(file)?);
    let write = |kind: &str, seed: &str| {
        sh().write_file(format!("fuzz/corpus/{target}/{name}-{kind}"), seed)
    };
    for (number, seed) in text.lines().chain([&*text]).enumerate() {
        write(&number.to_string(), seed.trim().trim_end_matches(','))?;
    }
    // libFuzzer lengthens its inputs too slowly to reach the limits by itself.
    let start: String = text.chars().take(40).collect();
    write("nested", &(start + &"[".repeat(60_000)))?;
    Ok(write("long", &text.repeat(69_000 / text.len()))?)
}

pub fn lint() -> Result<()> {
    cargo("fmt --check --manifest-path fuzz/Cargo.toml").run()?;
    Ok(cargo("clippy --manifest-path fuzz/Cargo.toml --target-dir")
        .arg(target_dir())
        .args(["--", "-Dwarnings"])
        .run()?)
}
