//! What the program writes to standard error.

use std::{
    io,
    process::{Command, Stdio},
};

use super::Process;

#[track_caller]
pub fn refusal_to_start(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

impl Process {
    pub fn start_logged(command: &mut Command) -> Self {
        Self::start(command.stderr(Stdio::piped()))
    }

    pub fn log_until_exit(mut self) -> String {
        io::read_to_string(self.child.stderr.take().unwrap()).unwrap()
    }

    pub fn kill_for_log(mut self) -> String {
        self.child.kill().unwrap();
        self.log_until_exit()
    }
}
