use std::{
    io,
    sync::{
        Arc,
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::Instant,
};

use super::socket::Socket;
use crate::{
    ServerAddress,
    link::{Attempt, Command, SharedSession, SocketEvent},
};

/// The thread that carries out a link's commands.
pub(crate) struct Driver(Sender<Input>);

enum Input {
    Nudge,
    Connected(Attempt, Box<Socket>),
    Bytes(Attempt, Vec<u8>),
    Failed(Attempt, String),
}

impl Driver {
    pub fn start(address: ServerAddress, link: Arc<SharedSession>) -> Self {
        let (sender, inputs) = mpsc::channel();
        let driver = Self(sender.clone());
        thread::spawn(move || drive(&address, &link, &sender, &inputs));
        driver
    }

    /// Says that the link has new commands.
    pub fn nudge(&self) {
        // The thread is gone only once the link is closed.
        self.0.send(Input::Nudge).ok();
    }
}

fn drive(
    address: &ServerAddress,
    link: &SharedSession,
    sender: &Sender<Input>,
    inputs: &Receiver<Input>,
) {
    let mut current = None;
    let mut socket: Option<Box<Socket>> = None;
    loop {
        let (commands, deadline) = link.advance();
        for command in commands {
            match command {
                Command::Disconnect => (current, socket) = (None, None),
                Command::Connect(attempt) => {
                    current = Some(attempt);
                    let (address, sender) = (address.clone(), sender.clone());
                    thread::spawn(move || connect_and_listen(&address, attempt, &sender));
                }
                Command::Send(text) => {
                    if let (Some(attempt), Some(socket)) = (current, &mut socket)
                        && let Err(error) = socket.send(text)
                    {
                        sender.send(Input::Failed(attempt, error.to_string())).ok();
                    }
                }
            }
        }
        let Some(deadline) = deadline else { return };
        let bytes = match inputs.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(Input::Connected(attempt, connected)) if current == Some(attempt) => {
                socket = Some(connected);
                link.handle(attempt, SocketEvent::Opened);
                // The handshake may have read a message already.
                Vec::new()
            }
            Ok(Input::Bytes(attempt, bytes)) if current == Some(attempt) => bytes,
            Ok(Input::Failed(attempt, why)) => {
                link.handle(attempt, SocketEvent::Failed(why));
                continue;
            }
            _ => continue,
        };
        if let (Some(attempt), Some(socket)) = (current, &mut socket)
            && let Err(error) =
                socket.receive(bytes, |text| link.handle(attempt, SocketEvent::Text(text)))
        {
            link.handle(attempt, SocketEvent::Failed(error.to_string()));
        }
    }
}

/// Does all of a socket's waiting, so that the driver is always free to send or to give up.
fn connect_and_listen(address: &ServerAddress, attempt: Attempt, driver: &Sender<Input>) {
    let why = match Socket::connect(address) {
        Err(error) => error.to_string(),
        Ok((socket, mut tcp)) => {
            // A socket that is not wanted any more is dropped, which ends the copy.
            driver.send(Input::Connected(attempt, Box::new(socket))).ok();
            let copied = io::copy(&mut tcp, &mut Forward(attempt, driver));
            copied.map_or_else(|error| error.to_string(), |_| "the connection was closed".into())
        }
    };
    driver.send(Input::Failed(attempt, why)).ok();
}

struct Forward<'a>(Attempt, &'a Sender<Input>);

impl io::Write for Forward<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let sent = self.1.send(Input::Bytes(self.0, bytes.to_vec()));
        sent.map(|()| bytes.len()).map_err(|_| io::ErrorKind::BrokenPipe.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
