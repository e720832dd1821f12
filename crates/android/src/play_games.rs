//! Play Games Services v2. Only the store build has its library.
//!
//! All but [`initialize`] wait for a `Task`, which spares us listeners written in Java. So they
//! need a thread of their own.

use jni::{Env, errors::Result, jni_str, objects::JObject};

use crate::java::{app_class, call, call_static, text};

pub fn initialize(env: &mut Env, activity: &JObject) -> Result<()> {
    let sdk = app_class(env, activity, "com.google.android.gms.games.PlayGamesSdk")?;
    call_static!(env, &sdk, "initialize", "(Landroid/content/Context;)V", activity).map(drop)
}

pub fn is_signed_in(env: &mut Env, activity: &JObject) -> Result<bool> {
    let client = sign_in_client(env, activity)?;
    let task =
        call!(env, &client, "isAuthenticated", "()Lcom/google/android/gms/tasks/Task;")?.l()?;
    let result = wait_for(env, activity, &task)?;
    call!(env, &result, "isAuthenticated", "()Z")?.z()
}

pub fn sign_in(env: &mut Env, activity: &JObject) -> Result<bool> {
    let client = sign_in_client(env, activity)?;
    let task = call!(env, &client, "signIn", "()Lcom/google/android/gms/tasks/Task;")?.l()?;
    let result = wait_for(env, activity, &task)?;
    call!(env, &result, "isAuthenticated", "()Z")?.z()
}

/// Plain `submitScore` doesn't say whether the score arrived.
pub fn submit(env: &mut Env, activity: &JObject, board: &str, score: u32) -> Result<()> {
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

pub fn show(env: &mut Env, activity: &JObject, board: &str) -> Result<()> {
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
    let games = app_class(env, activity, "com.google.android.gms.games.PlayGames")?;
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
    let games = app_class(env, activity, "com.google.android.gms.games.PlayGames")?;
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
    let tasks = app_class(env, activity, "com.google.android.gms.tasks.Tasks")?;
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
