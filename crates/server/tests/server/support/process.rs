use std::{
    io::{BufRead, BufReader},
    net::SocketAddr,
    process::{Child, Command, Stdio},
};

/// A server program on a free port. Dropping it kills it with SIGKILL.
pub struct Process {
    pub address: SocketAddr,
    pub child: Child,
}

impl Process {
    pub fn command(database: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tile-server"));
        command.args(["--listen", "127.0.0.1:0", "--database", database, "--log", "warn"]);
        command
    }

    pub fn start(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let address = line.trim().strip_prefix("Listening on http://").expect("it didn't start");
        Self { address: address.parse().unwrap(), child }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
