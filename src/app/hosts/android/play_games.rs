//! Play Games Services v2. Only the store build has its library.

use std::sync::{Arc, OnceLock};

use bevy::window::WindowFocused;
use tile_android::{
    Error,
    play_games::{initialize, is_signed_in, show, sign_in, submit},
    reason,
};

use super::java::with_activity;
use crate::{
    app::hosts::system_boards::{self, Account, Done, Fault, Service},
    base::{prelude::*, threads::Worker},
    features::leaderboard::Availability,
};

pub(super) fn plugin(app: &mut App) {
    let service = PlayGames { worker: Arc::new(Worker::new()), account: default() };
    system_boards::add(app, service.clone());
    // The player may have signed in or out while in another app.
    app.add_systems(First, move |mut changes: MessageReader<WindowFocused>| {
        if changes.read().last().is_some_and(|change| change.focused) {
            service.check();
        }
    });
}

/// Its calls wait for their `Task` on a thread.
#[derive(Clone)]
struct PlayGames {
    worker: Arc<Worker>,
    /// Set once the library has been found and started.
    account: Arc<OnceLock<Account>>,
}

impl Service for PlayGames {
    const ID: &'static str = "play-games";
    const TITLE: &'static str = "Play Games";

    fn how_to_sign_in() -> Phrase {
        msg!("play-games-sign-in")
    }

    fn watch(&self, account: Account) {
        if with_activity(initialize).is_ok() {
            self.account.get_or_init(|| account);
            self.check();
        } else {
            account.set(Availability::Unavailable);
        }
    }

    fn sign_in(&self, done: Done<bool>) {
        self.worker.run(move || done(with_activity(sign_in).unwrap_or(false)));
    }

    fn submit(&self, board: &str, score: u32, done: Done<Result<(), Fault>>) {
        let board = board.to_owned();
        self.worker.run(move || {
            done(
                with_activity(|env, activity| submit(env, activity, &board, score)).map_err(fault),
            );
        });
    }

    fn show(&self, board: &str, done: Done<Result<(), Fault>>) {
        let board = board.to_owned();
        self.worker.run(move || {
            done(with_activity(|env, activity| show(env, activity, &board)).map_err(fault));
        });
    }
}

impl PlayGames {
    fn check(&self) {
        if let Some(account) = self.account.get().cloned() {
            let check = move || account.set_signed_in(with_activity(is_signed_in).unwrap_or(false));
            self.worker.run(check);
        }
    }
}

fn fault(error: Error) -> Fault {
    match with_activity(is_signed_in) {
        Ok(false) => Fault::SignedOut,
        _ => Fault::Other(plain(reason(error))),
    }
}
