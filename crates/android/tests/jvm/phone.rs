//! A new activity among the stand-ins, and the check that every call gets.

use std::{
    fmt::Debug,
    path::Path,
    sync::{
        LazyLock, Mutex, MutexGuard, OnceLock, PoisonError,
        atomic::{AtomicUsize, Ordering},
    },
};

use jni::{
    JValue, JValueOwned,
    objects::JString,
    refs::Global,
    signature::{RuntimeFieldSignature, RuntimeMethodSignature},
    strings::JNIString,
};
use tile_android::{Env, JObject, Result, events, with_activity};

use crate::{machine::MACHINE, references};

pub static WAKES: AtomicUsize = AtomicUsize::new(0);

pub struct Phone {
    activity: Global<JObject<'static>>,
    /// Where the game's classes are from.
    pub build: String,
    warnings: usize,
    _alone: Alone,
}

/// The stand-ins' state and the count of references are the whole JVM's.
struct Alone {
    _lock: MutexGuard<'static, ()>,
}

impl Drop for Alone {
    /// Or the thread's references would go while the next test counts.
    fn drop(&mut self) {
        MACHINE.vm.detach_current_thread().unwrap();
    }
}

impl Phone {
    pub fn with_store_build() -> Self {
        Self::new(|_| MACHINE.classes.display().to_string())
    }

    pub fn with_apk() -> Option<Self> {
        static JAR: OnceLock<String> = OnceLock::new();
        let Some(dex) = &MACHINE.dex else {
            eprintln!("The smali is used, and checked, only on Debian and its kin.");
            return None;
        };
        let translate = |env: &mut Env| {
            let dex = env.new_string(dex.display().to_string())?;
            let kind = "(Ljava/lang/String;)Ljava/lang/String;";
            words_from(env, "Builds", "translate", kind, &[(&dex).into()])
        };
        Some(Self::new(|env| JAR.get_or_init(|| translate(env).unwrap()).clone()))
    }

    /// For what runs the game's own classes.
    pub fn with_each_build(test: impl Fn(&Self)) {
        test(&Self::with_store_build());
        Self::with_apk().inspect(test);
    }

    fn new(build: impl FnOnce(&mut Env) -> String) -> Self {
        static ALONE: Mutex<()> = Mutex::new(());
        LazyLock::force(&MACHINE);
        let _alone = Alone { _lock: ALONE.lock().unwrap_or_else(PoisonError::into_inner) };
        let start = |env: &mut Env| -> Result<_> {
            let build = build(env);
            let path = env.new_string(&build)?;
            let kind = "(Ljava/lang/String;)Landroid/app/Activity;";
            let activity = stand_in(env, "Builds", "activity", kind, &[(&path).into()])?.l()?;
            stand_in(env, "Phone", "reset", "()V", &[])?;
            events::listen(env, &activity, || _ = WAKES.fetch_add(1, Ordering::Relaxed))?;
            Ok((env.new_global_ref(activity)?, build))
        };
        let (activity, build) = MACHINE.vm.attach_current_thread(start).unwrap();
        events::take();
        let phone = Self { activity, build, warnings: MACHINE.warnings().len(), _alone };
        phone.set_text("cache", &phone.cache().display().to_string());
        phone
    }

    pub fn cache(&self) -> &Path {
        &MACHINE.folder
    }

    /// As the game does.
    #[expect(unsafe_code, reason = "the activity is handed over as raw pointers")]
    pub fn run<T>(&self, work: impl FnOnce(&mut Env, &JObject) -> Result<T>) -> Result<T> {
        // SAFETY: both outlast the call.
        unsafe { with_activity(MACHINE.vm.get_raw().cast(), self.activity.as_raw().cast(), work) }
    }

    /// Sets a field of `Phone.java`.
    pub fn set<'a>(&self, name: &str, value: impl Into<JValue<'a>>) {
        let value = value.into();
        let kind = match value {
            JValue::Bool(_) => "Z",
            JValue::Int(_) => "I",
            _ => "Ljava/lang/String;",
        };
        let (name, kind) = (JNIString::new(name), RuntimeFieldSignature::from_str(kind).unwrap());
        let class = jni::jni_str!("standin/Phone");
        self.run(|env, _| env.set_static_field(class, name, kind.field_signature(), value))
            .unwrap();
    }

    pub fn set_text(&self, name: &str, value: &str) {
        self.run(|env, _| env.new_string(value).map(|value| self.set(name, &value))).unwrap();
    }

    /// The calls that the stand-ins get during `work`, which must leak nothing and be warned of nothing.
    pub fn calls_of(&self, work: impl FnOnce()) -> Vec<String> {
        self.script(-1, false, work)
    }

    fn script(&self, failing: i32, by_null: bool, work: impl FnOnce()) -> Vec<String> {
        let fault = [failing.into(), by_null.into()];
        self.run(|env, _| stand_in(env, "Script", "begin", "(IZ)V", &fault).map(drop)).unwrap();
        work();
        let calls = self.run(|env, _| {
            assert!(!env.exception_check(), "an exception was left pending");
            words_from(env, "Script", "end", "()Ljava/lang/String;", &[])
        });
        assert_eq!(MACHINE.warnings()[self.warnings..], [""; 0], "-Xcheck:jni has warned");
        calls.unwrap().lines().map(String::from).collect()
    }

    /// The first time, `jni` and the JVM may keep a class. The second, nothing may stay.
    pub fn without_leaks<T>(&self, work: impl Fn() -> T) -> T {
        work();
        let before = references::count(&MACHINE.vm);
        let outcome = work();
        assert_eq!(references::count(&MACHINE.vm), before, "a reference has leaked");
        outcome
    }

    /// Checks a function of the crate by [`Self::check_whole`]. An exception must come back as an error.
    pub fn check<T: Debug>(
        &self,
        work: impl Fn(&mut Env, &JObject) -> Result<T>,
        expected: Expected,
    ) {
        self.check_whole(|| self.run(&work), expected);
    }

    /// Runs `work` as it is, and then with each of its calls in turn throwing, and giving null.
    pub fn check_whole<T: Debug>(&self, work: impl Fn() -> Result<T>, expected: Expected) {
        let attempt = |failing, by_null| {
            self.without_leaks(|| {
                let mut outcome = Err(String::new());
                let calls = self.script(failing, by_null, || {
                    outcome = work().map(|it| format!("{it:?}")).map_err(|it| it.to_string());
                });
                (outcome, calls)
            })
        };
        let usual = attempt(-1, false);
        assert_eq!(usual.0.as_deref(), Ok(expected.outcome));
        assert_eq!(usual.1.join(" "), expected.calls);
        for (number, call) in (0..).zip(&usual.1) {
            let (thrown, _) = attempt(number, false);
            match expected.if_thrown {
                None => assert!(thrown.is_err_and(|it| it.contains("as scripted")), "{call}"),
                Some(outcome) => assert_eq!(thrown.as_deref(), Ok(outcome), "{call}"),
            }
            let null = attempt(number, true);
            match expected.if_null.iter().find(|(name, _)| call.starts_with(name)) {
                Some((_, outcome)) => assert_eq!(null.0.as_deref(), Ok(*outcome), "{call}"),
                None => assert!(null.0.is_err() || null == usual, "{call} gave {null:?}"),
            }
        }
    }
}

#[derive(Clone, Copy)]
pub struct Expected<'a> {
    outcome: &'a str,
    calls: &'a str,
    if_thrown: Option<&'a str>,
    if_null: &'a [(&'a str, &'a str)],
}

/// `outcome` is as `Debug` writes it.
pub fn gives<'a>(outcome: &'a str, calls: &'a str) -> Expected<'a> {
    Expected { outcome, calls, if_thrown: None, if_null: &[] }
}

impl<'a> Expected<'a> {
    /// Calls whose null is no error, each with the outcome.
    pub fn if_null(self, if_null: &'a [(&'a str, &'a str)]) -> Self {
        Self { if_null, ..self }
    }

    /// Where there is nobody to give an error to.
    pub fn if_thrown(self, outcome: &'a str) -> Self {
        Self { if_thrown: Some(outcome), ..self }
    }
}

/// Calls a static method in the package `standin`.
pub fn stand_in<'a>(
    env: &mut Env<'a>,
    class: &str,
    name: &str,
    kind: &str,
    arguments: &[JValue],
) -> Result<JValueOwned<'a>> {
    let (class, name) = (JNIString::new(format!("standin/{class}")), JNIString::new(name));
    let kind = RuntimeMethodSignature::from_str(kind)?;
    env.call_static_method(class, name, kind.method_signature(), arguments)
}

pub fn words_from(
    env: &mut Env,
    class: &str,
    name: &str,
    kind: &str,
    arguments: &[JValue],
) -> Result<String> {
    let words = stand_in(env, class, name, kind, arguments)?.l()?;
    env.cast_local::<JString>(words)?.try_to_string(env)
}
