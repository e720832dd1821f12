//! A WebSocket that carries the protocol's messages, and notices when its far end has gone.

use std::time::Duration;

use axum::extract::{
    WebSocketUpgrade,
    ws::{Message, WebSocket},
};
use tile_protocol::{ClientMessage, Reason, ServerMessage};
use tokio::time::{Instant, timeout, timeout_at};

use crate::error::{Error, Result, refuse};

const MAX_MESSAGE_BYTES: usize = 2048;
const SEND_TIMEOUT: Duration = Duration::from_secs(10);
const GOODBYE_TIMEOUT: Duration = Duration::from_secs(1);

pub struct Wire {
    socket: WebSocket,
    ping_every: Duration,
    next_ping: Instant,
    /// Random, so that only a far end that reads can answer it.
    unanswered_ping: Option<[u8; 8]>,
    was_closed: bool,
}

/// The default buffers would take 256 KB a socket.
pub fn configure(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    upgrade
        .read_buffer_size(1024)
        .write_buffer_size(0)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .max_message_size(MAX_MESSAGE_BYTES)
}

pub fn lost() -> Error {
    refuse(Reason::Unavailable, "The connection was lost.")
}

impl Wire {
    pub fn new(socket: WebSocket, ping_every: Duration) -> Self {
        let next_ping = Instant::now() + ping_every;
        Self { socket, ping_every, next_ping, unanswered_ping: None, was_closed: false }
    }

    /// Whether the far end said that it was leaving.
    pub fn was_closed(&self) -> bool {
        self.was_closed
    }

    /// The next message, or `None` for a frame or a silence that only concerns keeping alive.
    /// No message is lost if this is cancelled.
    pub async fn receive(&mut self) -> Result<Option<ClientMessage>> {
        let received = timeout_at(self.next_ping, self.socket.recv()).await;
        let malformed =
            |why| refuse(Reason::Malformed, format!("The message can't be read: {why}."));
        match received {
            Err(_) if self.unanswered_ping.is_none() => {
                let payload = *self.unanswered_ping.insert(rand::random());
                self.next_ping = Instant::now() + self.ping_every;
                self.write(Message::Ping(payload.to_vec().into())).await.map(|()| None)
            }
            Ok(Some(Ok(Message::Text(text)))) => {
                serde_json::from_str(&text).map(Some).map_err(|why| malformed(why.to_string()))
            }
            Ok(Some(Ok(Message::Binary(_)))) => Err(malformed("it must be text".into())),
            Ok(Some(Ok(Message::Ping(_)))) => Ok(None),
            Ok(Some(Ok(Message::Pong(payload)))) => {
                self.unanswered_ping.take_if(|sent| *payload == sent[..]);
                Ok(None)
            }
            Ok(Some(Err(error))) => Err(match error.into_inner().downcast_ref() {
                Some(tungstenite::Error::Capacity(_)) => refuse(
                    Reason::TooLarge,
                    format!("The message is larger than the limit of {MAX_MESSAGE_BYTES} bytes."),
                ),
                _ => lost(),
            }),
            Ok(Some(Ok(Message::Close(_)))) => {
                self.was_closed = true;
                Err(lost())
            }
            Err(_) | Ok(None) => Err(lost()),
        }
    }

    pub async fn send(&mut self, message: ServerMessage) -> Result<()> {
        self.write(Message::text(serde_json::to_string(&message)?)).await
    }

    /// Says why, if anyone is still listening, and waits briefly for them to hang up: closing on
    /// unread input would reset the connection, and lose the goodbye.
    pub async fn close(mut self, why: Error) {
        let goodbye = ServerMessage::Goodbye(why.into_denial());
        let part = async {
            if self.send(goodbye).await.is_ok() && self.write(Message::Close(None)).await.is_ok() {
                while let Some(Ok(_)) = self.socket.recv().await {}
            }
        };
        timeout(GOODBYE_TIMEOUT, part).await.ok();
    }

    async fn write(&mut self, message: Message) -> Result<()> {
        let sent = timeout(SEND_TIMEOUT, self.socket.send(message)).await;
        sent.ok().and_then(|sent| sent.ok()).ok_or_else(lost)
    }
}
