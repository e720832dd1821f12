//! Keeping the names of the builder's folders out of what is published.

use std::{
    env,
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};

use crate::{
    paths,
    shell::{Cmd, cmd, sh},
};

/// The folders that source is compiled from. Cargo names the checkout's own files without theirs.
pub struct BuilderFolders([Folder; 3]);

struct Folder {
    path: PathBuf,
    alias: &'static str,
    /// What follows in the path of a source file. Alone, a folder such as `/usr` would prove nothing.
    inside: &'static str,
}

impl BuilderFolders {
    pub fn of(rustc: &Path) -> Result<Self> {
        let sysroot = cmd!(sh(), "{rustc} --print sysroot").read()?;
        let cargo = env::var_os("CARGO_HOME").map_or(paths::home().join(".cargo"), PathBuf::from);
        Ok(Self::new(cargo, paths::cache(), sysroot.into()))
    }

    fn new(cargo: PathBuf, cache: PathBuf, sysroot: PathBuf) -> Self {
        Self([
            Folder { path: cargo, alias: "cargo", inside: "registry" },
            Folder { path: cache, alias: "build", inside: "packages" },
            Folder { path: sysroot, alias: "rust", inside: "lib/rustlib" },
        ])
    }

    /// Sets all the flags of `cargo`'s compiler: those that rename the folders, then `others`.
    pub fn hide_from<'a>(&self, cargo: Cmd<'a>, others: &[&str]) -> Cmd<'a> {
        let renames = (self.0.iter())
            .map(|it| format!("--remap-path-prefix={}={}", it.path.display(), it.alias));
        let flags: Vec<_> = renames.chain(others.iter().map(ToString::to_string)).collect();
        cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
    }

    pub fn check_absent_from(&self, file: &Path) -> Result<()> {
        let bytes = sh().read_binary_file(file)?;
        let text = String::from_utf8_lossy(&bytes);
        for folder in &self.0 {
            let path = folder.path.join(folder.inside).display().to_string();
            ensure!(!text.contains(&path), "{} names the builder's {path}", file.display());
        }
        Ok(())
    }
}

#[test]
fn a_file_that_names_a_folder_is_refused_and_one_with_its_alias_is_not() {
    let folders = BuilderFolders::new("/home/ann/.cargo".into(), "/cache".into(), "/usr".into());
    let temporary = temp_dir::TempDir::new().unwrap();
    let check = |text: &[u8]| {
        sh().write_file(temporary.child("game"), [b"\xff\0", text].concat()).unwrap();
        folders.check_absent_from(&temporary.child("game"))
    };
    check(b"cargo/registry/src/lib.rs /usr/share/fonts").unwrap();
    let named = Path::new("/home/ann/.cargo").join("registry").display().to_string();
    assert!(check(named.as_bytes()).unwrap_err().to_string().ends_with(&named));
}
