//! Calling Java. The macros check a signature's form when compiling, and the call its arguments.

use bevy::{android::ANDROID_APP, log::warn};
use jni::{
    Env, JavaVM,
    errors::{Error, Result},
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
    // Android may pause the activity before the game's thread has got this far.
    let app = ANDROID_APP.get().ok_or(Error::NullPtr("the activity"))?;
    // SAFETY: both last as long as the `AndroidApp`.
    unsafe { with_raw_activity(app.vm_as_ptr().cast(), app.activity_as_ptr().cast(), work) }
}

/// # Safety
/// `vm` must be the process's VM, and `activity` a global reference that outlasts the call.
#[expect(unsafe_code, reason = "the activity is handed over as raw pointers")]
pub(super) unsafe fn with_raw_activity<T>(
    vm: *mut jni::sys::JavaVM,
    activity: jni::sys::jobject,
    work: impl FnOnce(&mut Env, &JObject) -> Result<T>,
) -> Result<T> {
    // SAFETY: the caller's promise.
    unsafe { JavaVM::from_raw(vm) }.attach_current_thread(|env| {
        // SAFETY: the same, and the reference is only borrowed.
        let activity = unsafe { env.as_cast_raw::<Global<JObject>>(&activity)? };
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

pub(super) fn configuration<'a>(env: &mut Env<'a>, activity: &JObject) -> Result<JObject<'a>> {
    let resources =
        call!(env, activity, "getResources", "()Landroid/content/res/Resources;")?.l()?;
    call!(env, &resources, "getConfiguration", "()Landroid/content/res/Configuration;")?.l()
}

pub(super) fn root_view<'a>(env: &mut Env<'a>, activity: &JObject) -> Result<JObject<'a>> {
    let window = call!(env, activity, "getWindow", "()Landroid/view/Window;")?.l()?;
    call!(env, &window, "getDecorView", "()Landroid/view/View;")?.l()
}
