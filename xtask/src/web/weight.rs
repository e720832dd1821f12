//! What a visit costs: the bytes over the wire, and the code to compile.

use std::{fs, path::Path};

use anyhow::Result;

use super::compress;
use crate::{paths, size};

pub struct Weight {
    /// Every file but the other languages, with Brotli where there is such a copy.
    pub download: u64,
    pub wasm: u64,
}

impl Weight {
    pub const MOST: Self = Self { download: 3_200_000, wasm: 11_800_000 };

    pub fn of(site: &Path) -> Result<Self> {
        let mut weight = Self { download: 0, wasm: 0 };
        for file in paths::files_in(site)? {
            if compress::is_copy(&file) || file.contains("/languages/") {
                continue;
            }
            let plain = fs::metadata(site.join(&file))?.len();
            let brotli = fs::metadata(site.join(format!("{file}.br")));
            weight.download += brotli.map_or(plain, |copy| copy.len());
            weight.wasm += if file.ends_with(".wasm") { plain } else { 0 };
        }
        Ok(weight)
    }

    pub fn check(&self) -> Result<()> {
        size::check("the page, with Brotli,", self.download, Self::MOST.download)?;
        size::check("its WebAssembly", self.wasm, Self::MOST.wasm)
    }
}

#[test]
fn a_file_counts_once_as_it_is_sent_and_another_language_not_at_all() {
    let site = temp_dir::TempDir::new().unwrap();
    for (file, bytes) in [
        ("index.html", 1),
        ("app/game.wasm", 1000),
        ("app/game.wasm.br", 10),
        ("app/game.wasm.gz", 100),
        ("app/languages/de.ftl", 10_000),
    ] {
        crate::shell::sh().write_file(site.child(file), "x".repeat(bytes)).unwrap();
    }
    let weight = Weight::of(site.path()).unwrap();
    assert_eq!((weight.download, weight.wasm), (11, 1000));
}
