//! A link's decisions, with no socket and no clock: events and the time go in, commands come out.

use std::{mem, time::Duration};

use tile_protocol::{Action, ClientMessage, MatchCode, ServerMessage, Token};
use web_time::Instant;

use super::{Connection, LinkState, Snapshot};
use crate::{client::json, transport};

/// After this much silence, ask whether the server is still there.
const QUIET: Duration = Duration::from_secs(25);
/// How long connecting, or any answer, may take.
const PATIENCE: Duration = Duration::from_secs(10);
const FIRST_RETRY: Duration = Duration::from_millis(100);
const LONGEST_RETRY: Duration = Duration::from_secs(15);

/// Counts a link's sockets, so that a late event from an abandoned one can be ignored.
pub(crate) type Attempt = u64;

pub(crate) enum SocketEvent {
    Opened,
    Text(String),
    Failed(String),
}

#[derive(Debug, PartialEq)]
pub(crate) enum Command {
    /// Open a socket in place of any other.
    Connect(Attempt),
    Send(String),
    Disconnect,
}

#[derive(Clone, Copy, PartialEq)]
enum Awaiting {
    Retry,
    Welcome,
    Nothing,
    Answer,
}

pub(super) struct Session {
    pub state: LinkState,
    token: Token,
    code: MatchCode,
    /// The game has the match before the player.
    is_watched: bool,
    /// The browser's tab is hidden, which the game may get no frame to notice.
    is_hidden: bool,
    /// What this socket has said of that. `None` until it has said hello.
    told_away: Option<bool>,
    attempt: Attempt,
    awaiting: Awaiting,
    /// When to stop waiting; `None` once the link is closed.
    deadline: Option<Instant>,
    retry_after: Duration,
    /// From 0.5 to 1, so that a restarted server's players don't all come back at once.
    spread: f32,
    commands: Vec<Command>,
}

impl Session {
    pub fn new(token: Token, code: MatchCode, is_watched: bool, now: Instant) -> Self {
        Self {
            state: LinkState::default(),
            token,
            code,
            is_watched,
            is_hidden: false,
            told_away: None,
            attempt: 0,
            awaiting: Awaiting::Retry,
            deadline: Some(now),
            retry_after: FIRST_RETRY,
            spread: 1.0 - (code.number() % 500) as f32 / 1000.0,
            commands: Vec::new(),
        }
    }

    pub fn act(&mut self, action: Action, now: Instant) {
        if self.deadline.is_none() || self.state.pending.contains(&action) {
            return;
        }
        self.state.refusal = None;
        // An offer and its withdrawal cancel each other: only the later is still meant.
        let is_about_rematch =
            |it: &Action| matches!(it, Action::Rematch | Action::WithdrawRematch);
        self.state.pending.retain(|it| !(is_about_rematch(it) && is_about_rematch(&action)));
        self.state.pending.push(action.clone());
        self.state.settle();
        if self.state.connection == Connection::Live && self.state.pending.contains(&action) {
            self.ask(&ClientMessage::Act { action }, now);
        }
    }

    /// Returns whether there is something to send.
    pub fn set_watched(&mut self, is_watched: bool) -> bool {
        self.is_watched = is_watched;
        self.tell_if_away();
        !self.commands.is_empty()
    }

    #[cfg(any(test, target_family = "wasm"))]
    pub fn set_hidden(&mut self, is_hidden: bool) {
        self.is_hidden = is_hidden;
        self.tell_if_away();
    }

    fn is_away(&self) -> bool {
        !self.is_watched || self.is_hidden
    }

    fn tell_if_away(&mut self) {
        let away = self.is_away();
        if self.told_away == Some(!away) {
            self.told_away = Some(away);
            self.commands.push(Command::Send(json(&ClientMessage::Away { away })));
        }
    }

    /// Starts afresh. After a sleep or a change of network, a socket that looks live seldom is.
    pub fn reconnect(&mut self, now: Instant) {
        if self.deadline.is_some() {
            self.retry_after = FIRST_RETRY;
            if self.state.connection == Connection::Live {
                self.state.connection = Connection::Reconnecting("Catching up.".into());
            }
            self.connect(now);
        }
    }

    pub fn close(&mut self) {
        self.disconnect();
        self.deadline = None;
    }

    pub fn handle(&mut self, attempt: Attempt, event: SocketEvent, now: Instant) {
        if attempt != self.attempt {
            return;
        }
        match event {
            SocketEvent::Opened => {
                let (token, code, away) = (self.token.clone(), self.code, self.is_away());
                self.told_away = Some(away);
                self.commands.push(Command::Send(json(&ClientMessage::Hello {
                    token,
                    code,
                    away,
                })));
            }
            SocketEvent::Failed(why) => self.retry(transport::unreachable(why), now),
            SocketEvent::Text(text) => match serde_json::from_str(&text) {
                Ok(message) => self.receive(message, now),
                Err(_) => self.retry("The server's message can't be read.".into(), now),
            },
        }
    }

    /// What to do now, and when to come back at the latest: never, if the link is closed.
    pub fn advance(&mut self, now: Instant) -> (Vec<Command>, Option<Instant>) {
        if self.deadline.is_some_and(|deadline| deadline <= now) {
            match self.awaiting {
                Awaiting::Retry => self.connect(now),
                Awaiting::Nothing => self.ask(&ClientMessage::Ping, now),
                Awaiting::Welcome | Awaiting::Answer => {
                    self.retry("The server doesn't answer.".into(), now);
                }
            }
        }
        (mem::take(&mut self.commands), self.deadline)
    }

    fn receive(&mut self, message: ServerMessage, now: Instant) {
        let details = match message {
            ServerMessage::Welcome { details, .. } | ServerMessage::Update { details, .. } => {
                details
            }
            _ => None,
        };
        let welcomed = matches!(message, ServerMessage::Welcome { .. });
        match message {
            ServerMessage::Welcome { setup, colour, name, moves, status, .. } => {
                let (setup, (details, told_at)) = (*setup, Default::default());
                self.state.snapshot =
                    Some(Snapshot { setup, colour, name, moves, status, details, told_at });
                self.state.connection = Connection::Live;
            }
            ServerMessage::Update { moves, status, .. } => {
                let Some(snapshot) = &mut self.state.snapshot else { return };
                for numbered in moves {
                    if numbered.number != snapshot.moves.len() + 1 {
                        return self.retry("A move went missing.".into(), now);
                    }
                    snapshot.moves.push(numbered.play);
                }
                if let Some(status) = status {
                    snapshot.status = status;
                }
            }
            ServerMessage::Refused { action, refusal } => {
                self.state.pending.retain(|pending| *pending != action);
                self.state.refusal = Some(refusal);
            }
            ServerMessage::Goodbye(refusal) if refusal.reason.is_temporary() => {
                return self.retry(refusal.error, now);
            }
            ServerMessage::Goodbye(refusal) => {
                self.state.connection = Connection::Closed(refusal);
                return self.close();
            }
            // A pong, or what a later release has added, only shows that the server is there.
            _ => {}
        }
        if let (Some(snapshot), Some(details)) = (&mut self.state.snapshot, details) {
            (snapshot.details, snapshot.told_at) = (details, Some(now));
        }
        self.state.settle();
        if welcomed {
            let again = self.state.pending.iter().cloned();
            let again = again.map(|action| Command::Send(json(&ClientMessage::Act { action })));
            self.commands.extend(again);
        }
        if self.state.connection != Connection::Live {
            return;
        }
        if self.state.pending.is_empty() {
            // Not before: a server that welcomes us but can't store a move must be given time.
            self.retry_after = FIRST_RETRY;
            self.wait(Awaiting::Nothing, now + QUIET);
        } else {
            self.wait(Awaiting::Answer, now + PATIENCE);
        }
    }

    fn connect(&mut self, now: Instant) {
        self.disconnect();
        self.commands.push(Command::Connect(self.attempt));
        self.wait(Awaiting::Welcome, now + PATIENCE);
    }

    fn disconnect(&mut self) {
        self.attempt += 1;
        self.told_away = None;
        self.commands.push(Command::Disconnect);
    }

    fn retry(&mut self, why: String, now: Instant) {
        self.disconnect();
        self.state.connection = Connection::Reconnecting(why);
        self.wait(Awaiting::Retry, now + self.retry_after.mul_f32(self.spread));
        self.retry_after = LONGEST_RETRY.min(self.retry_after * 2);
    }

    fn ask(&mut self, message: &ClientMessage, now: Instant) {
        self.commands.push(Command::Send(json(message)));
        if self.awaiting == Awaiting::Nothing {
            self.wait(Awaiting::Answer, now + PATIENCE);
        }
    }

    fn wait(&mut self, awaiting: Awaiting, until: Instant) {
        self.awaiting = awaiting;
        self.deadline = Some(until);
    }
}
