//! Programs that go on running after they have started.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, ExitStatus, Stdio},
    sync::mpsc,
    thread,
    time::Duration,
};

use anyhow::{Context, Result};
use xshell::Cmd;

const TIMEOUT: Duration = Duration::from_secs(120);

/// Ends its process when dropped.
pub struct Running(Child);

impl Running {
    pub fn wait(mut self) -> Result<ExitStatus> {
        Ok(self.0.wait()?)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Starts a program, and waits for the first line that it prints.
pub fn start(program: Cmd) -> Result<(Running, String)> {
    let mut program = Command::from(program);
    let name = program.get_program().to_string_lossy().into_owned();
    let child = program.stdout(Stdio::piped()).spawn();
    let mut running = Running(child.with_context(|| format!("could not start {name}"))?);
    let output = BufReader::new(running.0.stdout.take().context("no pipe")?);
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|it| sender.send(it)));
    let line = lines.recv_timeout(TIMEOUT).with_context(|| format!("{name} printed nothing"))?;
    Ok((running, line))
}
