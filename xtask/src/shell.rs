//! The shell through which xtask runs programs and handles files.

use std::{env, ffi::OsString, path::PathBuf};

pub use xshell::{Cmd, Shell, cmd};

use crate::paths;

/// It starts in the root of the checkout.
pub fn sh() -> &'static Shell {
    thread_local!(static SHELL: &'static Shell = {
        let shell = Shell::new().expect("the current folder exists");
        shell.change_dir(paths::root());
        Box::leak(shell.into())
    });
    SHELL.with(|shell| *shell)
}

/// For what may build Rust. `cargo run` describes xtask in variables that some build scripts
/// watch, and they would rebuild whenever a build by hand follows one by xtask.
pub fn builder(program: impl Into<PathBuf>, words: &str) -> Cmd<'static> {
    let describes_xtask = |name: &OsString| {
        ["CARGO_PKG_", "CARGO_MANIFEST_"].iter().any(|it| name.to_string_lossy().starts_with(it))
    };
    let command = sh().cmd(program.into()).args(words.split_whitespace());
    env::vars_os().map(|(name, _)| name).filter(describes_xtask).fold(command, Cmd::env_remove)
}

/// The cargo that started xtask, with `words` as its first arguments.
pub fn cargo(words: &str) -> Cmd<'static> {
    builder(env::var_os("CARGO").unwrap_or("cargo".into()), words)
}

pub fn rustc() -> PathBuf {
    env::var_os("RUSTC").unwrap_or("rustc".into()).into()
}

/// Where `program` is on the `PATH`.
pub fn find(program: &str) -> Option<PathBuf> {
    let file = format!("{program}{}", env::consts::EXE_SUFFIX);
    env::split_paths(&env::var_os("PATH")?).map(|dir| dir.join(&file)).find(|path| path.is_file())
}
