//! Running other programs.

use std::{
    env,
    ffi::OsStr,
    path::PathBuf,
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};

use crate::paths;

/// A command that runs in the root of the checkout.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.current_dir(paths::root());
    // `cargo run` describes xtask in these. Some build scripts watch them, and would rebuild
    // whenever a build by hand follows one by xtask.
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            command.env_remove(&name);
        }
    }
    command
}

/// The cargo that started xtask, with `words` as its first arguments.
pub fn cargo(words: &str) -> Command {
    let mut cargo = command(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.words(words);
    cargo
}

pub fn rustc() -> PathBuf {
    env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()).into()
}

/// Where `program` is on the `PATH`.
pub fn find(program: &str) -> Option<PathBuf> {
    let file = format!("{program}{}", env::consts::EXE_SUFFIX);
    env::split_paths(&env::var_os("PATH")?).map(|dir| dir.join(&file)).find(|path| path.is_file())
}

pub trait Run {
    /// Adds arguments that are separated by spaces, so never a path.
    fn words(&mut self, words: &str) -> &mut Self;

    /// Shows the command, runs it, and fails if it does.
    fn run(&mut self) -> Result<()>;

    /// Runs the command and returns what it printed.
    fn read(&mut self) -> Result<String>;

    /// Runs the command in silence.
    fn succeeds(&mut self) -> bool;
}

impl Run for Command {
    fn words(&mut self, words: &str) -> &mut Self {
        self.args(words.split_whitespace())
    }

    fn run(&mut self) -> Result<()> {
        let line = describe(self);
        eprintln!("$ {line}");
        let status = self.status().with_context(|| format!("could not start `{line}`"))?;
        ensure!(status.success(), "`{line}` failed ({status})");
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let line = describe(self);
        let output = self.stderr(Stdio::inherit()).output();
        let output = output.with_context(|| format!("could not start `{line}`"))?;
        ensure!(output.status.success(), "`{line}` failed ({})", output.status);
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }

    fn succeeds(&mut self) -> bool {
        let status = self.stdout(Stdio::null()).stderr(Stdio::null()).status();
        status.is_ok_and(|status| status.success())
    }
}

fn describe(command: &Command) -> String {
    let program = PathBuf::from(command.get_program());
    let words = program.file_name().into_iter().chain(command.get_args());
    words.map(OsStr::to_string_lossy).collect::<Vec<_>>().join(" ")
}
