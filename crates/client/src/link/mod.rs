//! One match, kept up to date over a WebSocket that comes and goes.

mod session;
mod state;
#[cfg(test)]
mod tests;

use std::sync::{Arc, Mutex};

use session::Session;
pub(crate) use session::{Attempt, Command, SocketEvent};
pub use state::{Connection, LinkState, Snapshot};
use tile_protocol::{Action, Denial, MatchCode, NumberedMove, Token};
use tile_rules::{Board, Move};
use web_time::Instant;

use crate::{ServerAddress, Wake, lock, transport::Driver};

/// An open match. It reconnects and catches up by itself, until it is dropped.
///
/// An action shows in [`LinkState::pending`] at once, connected or not, and is sent until the server
/// has stored or refused it. It takes effect exactly once.
pub struct MatchLink {
    code: MatchCode,
    shared: Arc<SharedSession>,
    driver: Driver,
}

impl MatchLink {
    pub(crate) fn open(
        address: ServerAddress,
        token: Token,
        code: MatchCode,
        is_watched: bool,
        wake: Wake,
    ) -> Self {
        let session = Session::new(token, code, is_watched, Instant::now());
        let shared = Arc::new(SharedSession::new(session, wake));
        Self { code, driver: Driver::start(address, Arc::clone(&shared)), shared }
    }

    pub fn code(&self) -> MatchCode {
        self.code
    }

    /// The state now. It is the same `Arc` for as long as nothing has changed.
    pub fn state(&self) -> Arc<LinkState> {
        Arc::clone(&lock(&self.shared.inner).shown)
    }

    /// Makes a move, or says at once why the player can't. After a restart, make it again if the
    /// snapshot lacks it: it gets the same number, so it can't be played twice.
    pub fn play(&self, play: Move) -> Result<NumberedMove, Denial> {
        self.change(|session, now| {
            let numbered = session.state.number(play)?;
            session.act(Action::Play(numbered), now);
            Ok(numbered)
        })
    }

    /// Hands in the player's arrangement.
    pub fn done(&self, board: Board) {
        self.act(Action::Done { board });
    }

    /// Gives up, or cancels a match that nobody has joined.
    pub fn resign(&self) {
        self.act(Action::Resign);
    }

    /// Takes the win, when the status says that the player may.
    pub fn claim(&self) {
        self.act(Action::Claim);
    }

    /// Offers a rematch, or accepts the opponent's offer.
    pub fn rematch(&self) {
        self.act(Action::Rematch);
    }

    /// Takes an offer of a rematch back, unless it has been accepted.
    pub fn withdraw_rematch(&self) {
        self.act(Action::WithdrawRematch);
    }

    /// Says whether the player is looking at the match. While they aren't, they start no clock
    /// and still get push messages. A hidden tab never counts.
    pub fn set_watched(&self, is_watched: bool) {
        if self.shared.change(|session, _| session.set_watched(is_watched)) {
            self.driver.nudge();
        }
    }

    /// For when the app returns from the background, or the player asks.
    pub fn reconnect_now(&self) {
        self.change(Session::reconnect);
    }

    fn act(&self, action: Action) {
        self.change(|session, now| session.act(action, now));
    }

    fn change<T>(&self, change: impl FnOnce(&mut Session, Instant) -> T) -> T {
        let result = self.shared.change(change);
        self.driver.nudge();
        result
    }
}

impl Drop for MatchLink {
    fn drop(&mut self) {
        self.change(|session, _| session.close());
    }
}

/// What the game's thread and the driver share. The lock is never held over I/O or `wake`.
pub(crate) struct SharedSession {
    inner: Mutex<Inner>,
    wake: Wake,
}

struct Inner {
    session: Session,
    shown: Arc<LinkState>,
}

impl SharedSession {
    fn new(session: Session, wake: Wake) -> Self {
        let shown = Arc::new(session.state.clone());
        Self { inner: Mutex::new(Inner { session, shown }), wake }
    }

    pub fn handle(&self, attempt: Attempt, event: SocketEvent) {
        self.change(|session, now| session.handle(attempt, event, now));
    }

    #[cfg(target_family = "wasm")]
    pub fn set_hidden(&self, is_hidden: bool) {
        self.change(|session, _| session.set_hidden(is_hidden));
    }

    pub fn advance(&self) -> (Vec<Command>, Option<Instant>) {
        self.change(Session::advance)
    }

    /// Wakes the game only if what it sees has changed, so never for a keep-alive.
    fn change<T>(&self, change: impl FnOnce(&mut Session, Instant) -> T) -> T {
        let mut inner = lock(&self.inner);
        let result = change(&mut inner.session, Instant::now());
        if *inner.shown != inner.session.state {
            inner.shown = Arc::new(inner.session.state.clone());
            drop(inner);
            (self.wake)();
        }
        result
    }
}
