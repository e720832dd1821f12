//! A network that fails in a chosen way, between a device and a server on loopback.

use std::{
    io::{Read, Write},
    net::{Shutdown, TcpListener, TcpStream},
    sync::{Arc, Mutex},
    thread,
    time::Duration,
};

use crate::common::Server;

#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    None,
    /// The server does what is asked, and its answer comes only once the fault is over.
    LateAnswers,
    /// It does what is asked, and its answer never comes.
    LostAnswers,
    /// Requests work, and no new socket connects.
    NoSockets,
}

pub struct Proxy {
    port: u16,
    fault: Arc<Mutex<Fault>>,
}

impl Proxy {
    pub fn to(server: &Server) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let proxy = Self {
            port: listener.local_addr().unwrap().port(),
            fault: Arc::new(Mutex::new(Fault::None)),
        };
        let (address, fault) =
            (server.flag().rsplit('/').next().unwrap().to_owned(), proxy.fault.clone());
        thread::spawn(move || {
            for device in listener.incoming().flatten() {
                let Ok(server) = TcpStream::connect(&address) else { continue };
                relay(
                    device.try_clone().unwrap(),
                    server.try_clone().unwrap(),
                    false,
                    fault.clone(),
                );
                relay(server, device, true, fault.clone());
            }
        });
        proxy
    }

    pub fn flag(&self) -> String {
        format!("--server http://127.0.0.1:{}", self.port)
    }

    pub fn set(&self, fault: Fault) {
        *self.fault.lock().unwrap() = fault;
    }
}

fn relay(mut from: TcpStream, mut to: TcpStream, is_answer: bool, fault: Arc<Mutex<Fault>>) {
    let is = move |wanted| *fault.lock().unwrap() == wanted;
    thread::spawn(move || {
        let mut buffer = [0; 16_384];
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            let bytes = &buffer[..length];
            while is_answer && is(Fault::LateAnswers) {
                thread::sleep(Duration::from_millis(5));
            }
            let is_lost = is_answer && is(Fault::LostAnswers)
                || bytes.starts_with(b"GET /api/v1/socket") && is(Fault::NoSockets);
            if is_lost || to.write_all(bytes).is_err() {
                break;
            }
        }
        let _ = to.shutdown(Shutdown::Both);
    });
}
