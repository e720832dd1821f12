//! Calling Java. The macros check a signature's form when compiling, and the call its arguments.

use std::{ffi::c_void, path::PathBuf};

use jni::{
    Env, JavaVM,
    errors::{Error, Result},
    jni_str,
    objects::{JClass, JObject, JString},
    refs::Global,
};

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

macro_rules! new {
    ($env:expr, $class:expr, $signature:literal $(, $argument:expr)*) => {
        $env.new_object($class, jni::jni_sig!($signature), &[$(jni::JValue::from($argument)),*])
    };
}

macro_rules! int_field {
    ($env:expr, $object:expr, $name:literal) => {
        $env.get_field($object, jni::jni_str!($name), jni::jni_sig!("I")).and_then(|it| it.i())
    };
}

pub(crate) use {call, call_static, int_field, new};

/// Works on any thread. The local references that `work` makes are freed after it, and a Java
/// exception is cleared and comes back as the error.
///
/// # Safety
/// `vm` must be the process's VM, and `activity` a global reference that outlasts the call.
#[expect(unsafe_code, reason = "the activity is handed over as raw pointers")]
pub unsafe fn with_activity<T>(
    vm: *mut c_void,
    activity: *mut c_void,
    work: impl FnOnce(&mut Env, &JObject) -> Result<T>,
) -> Result<T> {
    let activity: jni::sys::jobject = activity.cast();
    // SAFETY: the caller's promise.
    unsafe { JavaVM::from_raw(vm.cast()) }.attach_current_thread(|env| {
        // SAFETY: the same, and the reference is only borrowed.
        let activity = unsafe { env.as_cast_raw::<Global<JObject>>(&activity)? };
        work(env, &activity)
    })
}

/// Without the stack trace, for a player to read.
pub fn reason(error: Error) -> String {
    match error {
        Error::CaughtJavaException { msg, .. } => msg,
        error => error.to_string(),
    }
}

pub(crate) fn text<'a>(env: &mut Env<'a>, text: &str) -> Result<JObject<'a>> {
    env.new_string(text).map(JObject::from)
}

/// What `toString` gives, or `None` for null.
pub(crate) fn to_string(env: &mut Env, object: &JObject) -> Result<Option<String>> {
    if object.is_null() {
        return Ok(None);
    }
    let string = call!(env, object, "toString", "()Ljava/lang/String;")?.l()?;
    env.cast_local::<JString>(string)?.try_to_string(env).map(Some)
}

pub(crate) fn to_path(env: &mut Env, file: &JObject) -> Result<PathBuf> {
    to_string(env, file)?.map(PathBuf::from).ok_or(Error::NullPtr("a folder"))
}

pub(crate) fn root_view<'a>(env: &mut Env<'a>, activity: &JObject) -> Result<JObject<'a>> {
    let window = call!(env, activity, "getWindow", "()Landroid/view/Window;")?.l()?;
    call!(env, &window, "getDecorView", "()Landroid/view/View;")?.l()
}

pub(crate) fn service<'a>(
    env: &mut Env<'a>,
    activity: &JObject,
    name: &str,
) -> Result<JObject<'a>> {
    let name = text(env, name)?;
    call!(env, activity, "getSystemService", "(Ljava/lang/String;)Ljava/lang/Object;", &name)?.l()
}

pub(crate) fn intent<'a>(env: &mut Env<'a>, action: &str, kind: &str) -> Result<JObject<'a>> {
    let (action, kind) = (text(env, action)?, text(env, kind)?);
    let intent = new!(env, jni_str!("android/content/Intent"), "(Ljava/lang/String;)V", &action)?;
    call!(env, &intent, "setType", "(Ljava/lang/String;)Landroid/content/Intent;", &kind)?;
    Ok(intent)
}

/// One of the package's own. Native code finds only the system's classes by itself.
pub(crate) fn app_class<'a>(
    env: &mut Env<'a>,
    activity: &JObject,
    name: &str,
) -> Result<JClass<'a>> {
    let loader = call!(env, activity, "getClassLoader", "()Ljava/lang/ClassLoader;")?.l()?;
    let name = text(env, name)?;
    let class = call!(env, &loader, "loadClass", "(Ljava/lang/String;)Ljava/lang/Class;", &name)?;
    env.cast_local::<JClass>(class.l()?)
}
