//! A bad network, on loopback.

use std::{
    io::{Read, Write},
    net::{Shutdown, SocketAddr, TcpListener, TcpStream},
    sync::{Arc, Mutex},
    thread,
    time::Duration,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    ToServer,
    ToPlayer,
}

#[derive(Clone, Copy)]
pub enum Trouble {
    Lose(Way),
    /// What is held back still reaches the server after a cut.
    Delay(Way, Duration),
}

pub struct Proxy {
    pub address: SocketAddr,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    /// `None` while the server is down: its port may be another test's by now.
    server: Option<SocketAddr>,
    trouble: Option<Trouble>,
    troubled_chunks: usize,
    players: Vec<TcpStream>,
}

impl Proxy {
    pub fn start(server: SocketAddr) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let state = Arc::new(Mutex::new(State { server: Some(server), ..State::default() }));
        let proxy = Self { address: listener.local_addr().unwrap(), state: Arc::clone(&state) };
        thread::spawn(move || {
            for player in listener.incoming().flatten() {
                let mut locked = state.lock().unwrap();
                let Some(Ok(server)) = locked.server.map(TcpStream::connect) else { continue };
                let copy = |stream: &TcpStream| stream.try_clone().unwrap();
                locked.players.push(copy(&player));
                pump(&state, Way::ToServer, copy(&player), copy(&server));
                pump(&state, Way::ToPlayer, server, player);
            }
        });
        proxy
    }

    pub fn point_at(&self, server: Option<SocketAddr>) {
        self.state.lock().unwrap().server = server;
    }

    pub fn make(&self, trouble: Trouble) {
        let mut state = self.state.lock().unwrap();
        (state.trouble, state.troubled_chunks) = (Some(trouble), 0);
    }

    /// How many reads the present trouble has hit.
    pub fn troubled_chunks(&self) -> usize {
        self.state.lock().unwrap().troubled_chunks
    }

    /// Breaks every connection on the player's side, and lets new ones work.
    pub fn cut(&self) {
        let mut state = self.state.lock().unwrap();
        state.trouble = None;
        for player in state.players.drain(..) {
            player.shutdown(Shutdown::Both).ok();
        }
    }
}

fn pump(state: &Arc<Mutex<State>>, way: Way, mut from: TcpStream, mut to: TcpStream) {
    let state = Arc::clone(state);
    to.set_nodelay(true).ok();
    thread::spawn(move || {
        let mut buffer = [0; 16 * 1024];
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            let mut locked = state.lock().unwrap();
            let trouble =
                locked.trouble.filter(|&(Trouble::Lose(w) | Trouble::Delay(w, _))| w == way);
            locked.troubled_chunks += usize::from(trouble.is_some());
            drop(locked);
            match trouble {
                Some(Trouble::Lose(_)) => continue,
                Some(Trouble::Delay(_, delay)) => thread::sleep(delay),
                None => {}
            }
            if to.write_all(&buffer[..length]).is_err() {
                break;
            }
        }
        to.shutdown(Shutdown::Write).ok();
    });
}
