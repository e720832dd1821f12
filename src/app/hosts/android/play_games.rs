//! Play Games Services v2. Only the store build has its library.

use std::sync::{Arc, OnceLock};

use bevy::window::WindowFocused;
use jni::{
    Env,
    errors::{Error, Result},
    jni_str,
    objects::{JClass, JObject},
};

use super::java::{call, call_static, text, with_activity};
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

/// Its calls wait for their `Task` on a thread, which spares us listeners written in Java.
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

    fn submit(&self, board: &str, score: u32, done: Done<std::result::Result<(), Fault>>) {
        let board = board.to_owned();
        self.worker.run(move || {
            done(
                with_activity(|env, activity| submit(env, activity, &board, score)).map_err(fault),
            );
        });
    }

    fn show(&self, board: &str, done: Done<std::result::Result<(), Fault>>) {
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
    match (with_activity(is_signed_in), error) {
        (Ok(false), _) => Fault::SignedOut,
        (_, Error::CaughtJavaException { msg, .. }) => Fault::Other(plain(msg)),
        (_, error) => Fault::Other(plain(error)),
    }
}

fn initialize(env: &mut Env, activity: &JObject) -> Result<()> {
    let sdk = library_class(env, activity, "com.google.android.gms.games.PlayGamesSdk")?;
    call_static!(env, &sdk, "initialize", "(Landroid/content/Context;)V", activity).map(drop)
}

fn is_signed_in(env: &mut Env, activity: &JObject) -> Result<bool> {
    let client = sign_in_client(env, activity)?;
    let task =
        call!(env, &client, "isAuthenticated", "()Lcom/google/android/gms/tasks/Task;")?.l()?;
    let result = wait_for(env, activity, &task)?;
    call!(env, &result, "isAuthenticated", "()Z")?.z()
}

fn sign_in(env: &mut Env, activity: &JObject) -> Result<bool> {
    let client = sign_in_client(env, activity)?;
    let task = call!(env, &client, "signIn", "()Lcom/google/android/gms/tasks/Task;")?.l()?;
    let result = wait_for(env, activity, &task)?;
    call!(env, &result, "isAuthenticated", "()Z")?.z()
}

/// Plain `submitScore` doesn't say whether the score arrived.
fn submit(env: &mut Env, activity: &JObject, board: &str, score: u32) -> Result<()> {
    let (client, board) = (leaderboards_client(env, activity)?, text(env, board)?);
    let task = call!(
        env,
        &client,
        "submitScoreImmediate",
        "(Ljava/lang/String;J)Lcom/google/android/gms/tasks/Task;",
        &board,
        i64::from(score)
    )?
    .l()?;
    wait_for(env, activity, &task).map(drop)
}

fn show(env: &mut Env, activity: &JObject, board: &str) -> Result<()> {
    let (client, board) = (leaderboards_client(env, activity)?, text(env, board)?);
    let task = call!(
        env,
        &client,
        "getLeaderboardIntent",
        "(Ljava/lang/String;)Lcom/google/android/gms/tasks/Task;",
        &board
    )?
    .l()?;
    let intent = wait_for(env, activity, &task)?;
    // The screen learns which game is asking only when it is started for a result.
    call!(env, activity, "startActivityForResult", "(Landroid/content/Intent;I)V", &intent, 1)
        .map(drop)
}

fn sign_in_client<'a>(env: &mut Env<'a>, activity: &JObject) -> Result<JObject<'a>> {
    let games = library_class(env, activity, "com.google.android.gms.games.PlayGames")?;
    call_static!(
        env,
        &games,
        "getGamesSignInClient",
        "(Landroid/app/Activity;)Lcom/google/android/gms/games/GamesSignInClient;",
        activity
    )?
    .l()
}

fn leaderboards_client<'a>(env: &mut Env<'a>, activity: &JObject) -> Result<JObject<'a>> {
    let games = library_class(env, activity, "com.google.android.gms.games.PlayGames")?;
    call_static!(
        env,
        &games,
        "getLeaderboardsClient",
        "(Landroid/app/Activity;)Lcom/google/android/gms/games/LeaderboardsClient;",
        activity
    )?
    .l()
}

/// The task's result. The limit leaves a player time to pick an account.
fn wait_for<'a>(env: &mut Env<'a>, activity: &JObject, task: &JObject) -> Result<JObject<'a>> {
    let tasks = library_class(env, activity, "com.google.android.gms.tasks.Tasks")?;
    let minutes = env
        .get_static_field(
            jni_str!("java/util/concurrent/TimeUnit"),
            jni_str!("MINUTES"),
            jni::jni_sig!("Ljava/util/concurrent/TimeUnit;"),
        )?
        .l()?;
    call_static!(
        env,
        &tasks,
        "await",
        "(Lcom/google/android/gms/tasks/Task;JLjava/util/concurrent/TimeUnit;)Ljava/lang/Object;",
        task,
        3_i64,
        &minutes
    )?
    .l()
}

/// A thread that Java didn't start finds only the system's classes by itself.
fn library_class<'a>(env: &mut Env<'a>, activity: &JObject, name: &str) -> Result<JClass<'a>> {
    let loader = call!(env, activity, "getClassLoader", "()Ljava/lang/ClassLoader;")?.l()?;
    let name = text(env, name)?;
    let class = call!(env, &loader, "loadClass", "(Ljava/lang/String;)Ljava/lang/Class;", &name)?;
    env.cast_local::<JClass>(class.l()?)
}
