//! What `GameActivity` hears from Android. It is kept until the game, which starts later, takes it.

#![expect(unsafe_code, reason = "the activity's native methods")]

use std::sync::{Mutex, OnceLock, PoisonError};

use jni::{Env, EnvUnowned, NativeMethod, errors::Result, jni_str, objects::JObject};

use crate::{
    files,
    java::{call, to_string},
};

#[derive(Debug, PartialEq)]
pub enum Event {
    Link(String),
    /// The address of what the player chose.
    Document(String),
    /// With yes or no.
    PermissionAnswered,
    ScreenReaderOn,
}

static EVENTS: Mutex<Vec<Event>> = Mutex::new(Vec::new());
static WAKE: OnceLock<fn()> = OnceLock::new();

/// Gives the activity its native methods, as it is created. `wake` is called after each event.
pub fn listen(env: &mut Env, activity: &JObject, wake: fn()) -> Result<()> {
    WAKE.get_or_init(|| wake);
    // Java would not find them by name, since `NativeActivity` loads the library behind its back.
    let class = env.get_object_class(activity)?;
    // SAFETY: each function has the signature that stands beside it.
    unsafe {
        let methods = [
            (jni_str!("hearIntent"), jni_str!("(Landroid/content/Intent;)V"), hear_intent as _),
            (jni_str!("hearResult"), jni_str!("(IILandroid/content/Intent;)V"), hear_result as _),
            (jni_str!("hearPermission"), jni_str!("()V"), hear_permission as _),
            (jni_str!("onTouchExplorationStateChanged"), jni_str!("(Z)V"), hear_reader as _),
        ];
        let methods =
            methods.map(|(name, kind, code)| NativeMethod::from_raw_parts(name, kind, code));
        env.register_native_methods(&class, &methods)
    }
}

/// The link that started the activity. Not for a restored one, whose link has been followed.
pub fn follow_first_link(env: &mut Env, activity: &JObject) -> Result<()> {
    let intent = call!(env, activity, "getIntent", "()Landroid/content/Intent;")?.l()?;
    follow_link(env, &intent)
}

pub fn take() -> Vec<Event> {
    std::mem::take(&mut EVENTS.lock().unwrap_or_else(PoisonError::into_inner))
}

pub(crate) fn send(event: Event) {
    EVENTS.lock().unwrap_or_else(PoisonError::into_inner).push(event);
    if let Some(wake) = WAKE.get() {
        wake();
    }
}

fn follow_link(env: &mut Env, intent: &JObject) -> Result<()> {
    // The list of recent apps repeats the intent that first started the game.
    const FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY: i32 = 0x0010_0000;
    if call!(env, intent, "getFlags", "()I")?.i()? & FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY != 0 {
        return Ok(());
    }
    send_address(env, intent, Event::Link)
}

fn send_address(env: &mut Env, intent: &JObject, event: fn(String) -> Event) -> Result<()> {
    let address = call!(env, intent, "getDataString", "()Ljava/lang/String;")?.l()?;
    if let Some(address) = to_string(env, &address)? {
        send(event(address));
    }
    Ok(())
}

/// An exception that went back to the activity would end the game.
fn quietly(mut env: EnvUnowned, work: impl FnOnce(&mut Env) -> Result<()>) {
    let _ = env.with_env_no_catch(|env| work(env).inspect_err(|_| env.exception_clear()));
}

extern "system" fn hear_intent(env: EnvUnowned, _: JObject, intent: JObject) {
    quietly(env, |env| follow_link(env, &intent));
}

extern "system" fn hear_result(
    env: EnvUnowned,
    _: JObject,
    request: i32,
    result: i32,
    answer: JObject,
) {
    const RESULT_OK: i32 = -1;
    if (request, result) == (files::CHOOSE, RESULT_OK) {
        quietly(env, |env| send_address(env, &answer, Event::Document));
    }
}

extern "system" fn hear_permission(_: EnvUnowned, _: JObject) {
    send(Event::PermissionAnswered);
}

extern "system" fn hear_reader(_: EnvUnowned, _: JObject, is_on: bool) {
    if is_on {
        send(Event::ScreenReaderOn);
    }
}
