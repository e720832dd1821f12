//! For saying what the game's client never would.

use std::net::{SocketAddr, TcpStream};

use serde_json::{Value, json};
use tile_protocol::{MatchCode, Token};
use tungstenite::{HandshakeError, Message, WebSocket};

use super::PATIENCE;

/// `line` is a method and a path. A body that is not JSON comes back as a string.
pub fn request(server: SocketAddr, line: &str, token: Option<&Token>, body: &str) -> (u16, Value) {
    let bearer = token.map(|token| format!("Bearer {}", token.secret()));
    request_with(server, line, bearer.as_deref().map(|value| ("authorization", value)), body)
}

pub fn request_with(
    server: SocketAddr,
    line: &str,
    header: Option<(&str, &str)>,
    body: &str,
) -> (u16, Value) {
    let (method, path) = line.split_once(' ').unwrap();
    let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None);
    let agent = config.allow_non_standard_methods(true).timeout_global(Some(PATIENCE)).build();
    let mut head =
        ureq::http::Request::builder().method(method).uri(format!("http://{server}{path}"));
    if let Some((name, value)) = header {
        head = head.header(name, value);
    }
    let mut response = agent.new_agent().run(head.body(body).unwrap()).unwrap();
    let text = response.body_mut().read_to_string().unwrap();
    (response.status().as_u16(), serde_json::from_str(&text).unwrap_or(Value::String(text)))
}

pub fn metric(server: SocketAddr, name: &str) -> f64 {
    let (_, text) = request(server, "GET /metrics", None, "");
    let value = text.as_str().unwrap().lines().find_map(|line| line.strip_prefix(name));
    value.unwrap().trim().parse().unwrap()
}

pub struct RawSocket(WebSocket<TcpStream>);

impl RawSocket {
    /// Fails with the HTTP status of a refused upgrade.
    pub fn connect(server: SocketAddr, version: &str) -> Result<Self, u16> {
        let stream = TcpStream::connect(server).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        match tungstenite::client(format!("ws://{server}/api/{version}/socket"), stream) {
            Ok((socket, _)) => Ok(Self(socket)),
            Err(HandshakeError::Failure(tungstenite::Error::Http(response))) => {
                Err(response.status().as_u16())
            }
            Err(error) => panic!("{error}"),
        }
    }

    pub fn hello(server: SocketAddr, token: &Token, code: MatchCode) -> Self {
        let mut socket = Self::connect(server, "v1").unwrap();
        socket.send(json!({"type": "hello", "token": token, "code": code}));
        socket
    }

    pub fn send(&mut self, message: impl ToString) {
        assert!(self.try_send(message), "the socket is closed");
    }

    pub fn try_send(&mut self, message: impl ToString) -> bool {
        self.0.send(Message::text(message.to_string())).is_ok()
    }

    pub fn receive(&mut self) -> Value {
        loop {
            match self.0.read().unwrap() {
                Message::Ping(_) => {}
                message => return serde_json::from_str(message.to_text().unwrap()).unwrap(),
            }
        }
    }

    /// Leaves as a browser does.
    pub fn close(mut self) {
        self.0.close(None).unwrap();
        while self.0.read().is_ok() {}
    }

    /// Skips to the next message of this type.
    pub fn expect(&mut self, kind: &str) -> Value {
        loop {
            let message = self.receive();
            if message["type"] == kind {
                return message;
            }
            assert_ne!(message["type"], "goodbye", "{message}");
        }
    }

    /// The sentence that refuses the action, if any does.
    pub fn act(&mut self, action: Value) -> Option<String> {
        self.send(json!({"type": "act", "action": action}));
        self.send(json!({"type": "ping"}));
        let answers = std::iter::repeat_with(|| self.receive());
        let answers = answers.take_while(|message| message["type"] != "pong");
        answers.filter_map(|message| message["error"].as_str().map(str::to_owned)).last()
    }
}
