//! Calling Java. The macros check a signature's form when compiling, and the call its arguments.

use bevy::log::warn;
use jni::{
    Env, JavaVM,
    errors::Result,
    objects::{JObject, JString},
    refs::Global,
};

use super::android;

macro_rules! call {
    ($env:expr, $object:expr, $name:literal, $signature:literal $(, $argument:expr)*) => {
        $env.call_method(
            $object,
            jni::jni_str!($name),
            jni::jni_sig!($signature),
            &[$(jni::JValue::from($argument)),*],
        )
    };
}

macro_rules! call_static {
    ($env:expr, $class:expr, $name:literal, $signature:literal $(, $argument:expr)*) => {
        $env.call_static_method(
            $class,
            jni::jni_str!($name),
            jni::jni_sig!($signature),
            &[$(jni::JValue::from($argument)),*],
        )
    };
}

macro_rules! int_field {
    ($env:expr, $object:expr, $name:literal) => {
        $env.get_field($object, jni::jni_str!($name), jni::jni_sig!("I")).and_then(|it| it.i())
    };
}

pub(super) use {call, call_static, int_field};

/// Works on any thread. A Java exception is cleared, and comes back as the error.
#[expect(unsafe_code, reason = "the activity is handed over as raw pointers")]
pub(super) fn with_activity<T>(work: impl FnOnce(&mut Env, &JObject) -> Result<T>) -> Result<T> {
    // SAFETY: the process has one VM, which lasts as long as it does.
    let vm = unsafe { JavaVM::from_raw(android().vm_as_ptr().cast()) };
    vm.attach_current_thread(|env| {
        let raw: jni::sys::jobject = android().activity_as_ptr().cast();
        // SAFETY: a global reference that lasts as long as the `AndroidApp`, and is only borrowed.
        let activity = unsafe { env.as_cast_raw::<Global<JObject>>(&raw)? };
        work(env, &activity)
    })
}

/// Views may be touched only on Java's main thread.
pub(super) fn on_main_thread(work: impl FnOnce(&mut Env, &JObject) -> Result<()> + Send + 'static) {
    android().run_on_java_main_thread(Box::new(move || {
        if let Err(error) = with_activity(work) {
            warn!("a call to Android failed: {error}");
        }
    }));
}

pub(super) fn text<'a>(env: &mut Env<'a>, text: &str) -> Result<JObject<'a>> {
    env.new_string(text).map(JObject::from)
}

/// What `toString` gives, or `None` for null.
pub(super) fn to_string(env: &mut Env, object: &JObject) -> Result<Option<String>> {
    if object.is_null() {
        return Ok(None);
    }
    let string = call!(env, object, "toString", "()Ljava/lang/String;")?.l()?;
    env.cast_local::<JString>(string)?.try_to_string(env).map(Some)
}

pub(super) fn root_view<'a>(env: &mut Env<'a>, activity: &JObject) -> Result<JObject<'a>> {
    let window = call!(env, activity, "getWindow", "()Landroid/view/Window;")?.l()?;
    call!(env, &window, "getDecorView", "()Landroid/view/View;")?.l()
}
