//! What Game Center and Play Games have in common: all that can go wrong with signing in.
//!
//! A score is never refused here. Whatever fails, it stays in the outbox for another try, and
//! since both services keep a player's best score, one that arrives twice does no harm.

mod ids;
#[cfg(test)]
mod tests;

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, PoisonError, Weak},
};

use tile_rules::Design;

use crate::{
    base::prelude::*,
    features::leaderboard::{
        Availability, Delivery, Entry, Leaderboard, Leaderboards, Period, Reply, Standings,
    },
};

/// Called once, on any thread, or dropped if there will be no answer.
pub(super) type Done<T> = Box<dyn FnOnce(T) + Send>;

/// One try at each thing that the system can do. No call may block.
pub(super) trait Service: Send + Sync + 'static {
    /// In the outbox, and in `assets/leaderboards.ron`.
    const ID: &'static str;
    const TITLE: &'static str;

    /// What to tell a player who is still signed out after being asked.
    fn how_to_sign_in() -> Phrase;

    /// Finds out who is playing without asking, and keeps `account` true from then on.
    fn watch(&self, account: Account);

    /// Asks the player, and answers whether they are now signed in.
    fn sign_in(&self, done: Done<bool>);

    fn submit(&self, board: &str, score: u32, done: Done<Result<(), Fault>>);

    /// Opens the system's screen.
    fn show(&self, board: &str, done: Done<Result<(), Fault>>);
}

#[derive(Debug)]
pub(super) enum Fault {
    SignedOut,
    Other(Phrase),
}

/// Whether the player is signed in, as last heard.
#[derive(Clone)]
pub(super) struct Account {
    state: Arc<Mutex<Availability>>,
    waker: Waker,
}

impl Account {
    pub fn set(&self, state: Availability) {
        *self.state.lock().unwrap_or_else(PoisonError::into_inner) = state;
        self.waker.wake();
    }

    pub fn set_signed_in(&self, signed_in: bool) {
        self.set(if signed_in { Availability::Ready } else { Availability::SignedOut });
    }

    fn get(&self) -> Availability {
        *self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn note(&self, outcome: &Result<(), Fault>) {
        if matches!(outcome, Err(Fault::SignedOut)) {
            self.set_signed_in(false);
        }
    }
}

pub(super) fn add<S: Service>(app: &mut App, service: S) {
    let waker = app.world().resource::<Waker>().clone();
    let locale = app.world().resource::<Locale>().clone();
    let boards = SystemBoards::new(service, ids::FILE, waker, locale);
    Leaderboards::add(app, format!("leaderboard-{}", S::ID), plain(S::TITLE), boards);
}

struct SystemBoards<S> {
    service: Arc<S>,
    ids: Option<BTreeMap<Design, String>>,
    account: Account,
    /// Alive while the player is being asked to sign in.
    prompt: Weak<()>,
    locale: Locale,
}

impl<S: Service> SystemBoards<S> {
    fn new(service: S, ids: &str, waker: Waker, locale: Locale) -> Self {
        let ids = ids::read(ids, S::ID).unwrap_or_else(|why| {
            error!("assets/leaderboards.ron: {why}");
            None
        });
        // Signed out until it is known, so that a score made meanwhile is queued.
        let state = if ids.is_some() { Availability::SignedOut } else { Availability::Unavailable };
        let account = Account { state: Arc::new(Mutex::new(state)), waker };
        if ids.is_some() {
            service.watch(account.clone());
        }
        Self { service: Arc::new(service), ids, account, prompt: Weak::new(), locale }
    }

    fn board(&self, design: Design) -> Option<&String> {
        self.ids.as_ref()?.get(&design).filter(|_| self.account.get() != Availability::Unavailable)
    }
}

impl<S: Service> Leaderboard for SystemBoards<S> {
    fn id(&self) -> &'static str {
        S::ID
    }

    fn availability(&self) -> Availability {
        self.account.get()
    }

    fn submit(&mut self, entry: &Entry, reply: Reply<Delivery>) {
        let (Availability::Ready, Some(board)) = (self.account.get(), self.board(entry.design))
        else {
            return reply.send(Delivery::Later);
        };
        let account = self.account.clone();
        let done = move |outcome| {
            account.note(&outcome);
            reply.send(match outcome {
                Ok(()) => Delivery::Accepted { rank: None },
                Err(fault) => {
                    warn!("{} did not take a score: {fault:?}", S::TITLE);
                    Delivery::Later
                }
            });
        };
        self.service.submit(board, entry.score, Box::new(done));
    }

    fn periods(&self) -> &'static [Period] {
        &[]
    }

    fn browse(&mut self, design: Design, _: Period, reply: Reply<Standings>) {
        let locale = self.locale.clone();
        let answer = move |outcome: Result<(), Phrase>| {
            reply.send(outcome.map(|()| Vec::new()).map_err(|why| locale.say(&why)));
        };
        let Some(board) = self.board(design).cloned() else {
            return answer(Err(msg!("store-unavailable", store = S::TITLE)));
        };
        let account = self.account.clone();
        if account.get() == Availability::Ready {
            return show(&*self.service, &board, account, Box::new(answer));
        }
        if self.prompt.strong_count() > 0 {
            return answer(Err(msg!("store-signing-in", store = S::TITLE)));
        }
        let (service, prompt) = (self.service.clone(), Arc::new(()));
        self.prompt = Arc::downgrade(&prompt);
        self.service.sign_in(Box::new(move |signed_in| {
            drop(prompt);
            account.set_signed_in(signed_in);
            if signed_in {
                show(&*service, &board, account, Box::new(answer));
            } else {
                answer(Err(signed_out::<S>()));
            }
        }));
    }
}

fn show<S: Service>(service: &S, board: &str, account: Account, answer: Done<Result<(), Phrase>>) {
    let done = move |outcome: Result<(), Fault>| {
        account.note(&outcome);
        answer(outcome.map_err(|fault| match fault {
            Fault::SignedOut => signed_out::<S>(),
            Fault::Other(cause) => msg!("store-failed", store = S::TITLE, cause = cause),
        }));
    };
    service.show(board, Box::new(done));
}

fn signed_out<S: Service>() -> Phrase {
    msg!("store-signed-out", how = S::how_to_sign_in())
}
