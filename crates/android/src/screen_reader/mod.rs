//! TalkBack, through AccessKit's adapter. All of it needs Java's main thread.
//!
//! The adapter panics at any exception, and a panic ends the game. So it is given views of ours,
//! `ReaderFrame` and `ReaderView`, which keep from it those that are known to come.

mod speech;

use std::fs;

use accesskit::{ActionHandler, ActivationHandler, TreeUpdate};
use accesskit_android::{InjectingAdapter, jni as older_jni};
use jni::{
    Env,
    errors::{Error, Result},
    jni_str,
    objects::JObject,
    refs::Global,
};

use crate::{
    events::{self, Event},
    java::{app_class, call, new, service, text, to_path},
};

/// In the app's cache while the adapter starts.
const STARTING: &str = "screen-reader-starting";

/// Sends [`Event::ScreenReaderOn`] if one is on, and whenever one is turned on. Exploring by touch
/// tells a screen reader from the other services, such as a password manager.
pub fn watch(env: &mut Env, activity: &JObject) -> Result<()> {
    let manager = service(env, activity, "accessibility")?;
    call!(
        env,
        &manager,
        "addTouchExplorationStateChangeListener",
        "(Landroid/view/accessibility/AccessibilityManager$TouchExplorationStateChangeListener;)Z",
        activity
    )?;
    if call!(env, &manager, "isTouchExplorationEnabled", "()Z")?.z()? {
        events::send(Event::ScreenReaderOn);
    }
    Ok(())
}

pub struct Reader {
    adapter: InjectingAdapter,
    view: Global<JObject<'static>>,
    news: speech::News,
}

impl Reader {
    /// The adapter loads a class from memory, which a hardened phone may forbid. If that ended the
    /// last launch, this one goes without it, and gets `None`.
    #[expect(unsafe_code, reason = "the adapter has another version of jni")]
    pub fn start(
        env: &mut Env,
        activity: &JObject,
        handler: impl ActivationHandler + ActionHandler + Clone + Send + 'static,
    ) -> Result<Option<Self>> {
        let cache = call!(env, activity, "getCacheDir", "()Ljava/io/File;")?.l()?;
        let note = to_path(env, &cache)?.join(STARTING);
        if fs::remove_file(&note).is_ok() {
            return Ok(None);
        }
        let view = add_view(env, activity)?;
        // SAFETY: it is this thread's.
        let mut older_env = unsafe { older_jni::JNIEnv::from_raw(env.get_raw().cast()) }
            .map_err(|_| Error::NullPtr("the environment"))?;
        // SAFETY: the reference outlasts this second name for it, which frees nothing.
        let host = unsafe { older_jni::objects::JObject::from_raw(view.as_raw().cast()) };
        // A full disk is no reason to go without a screen reader.
        let _ = fs::write(&note, "");
        let adapter = InjectingAdapter::new(&mut older_env, &host, handler.clone(), handler);
        let _ = fs::remove_file(note);
        Ok(Some(Self { adapter, view, news: speech::News::default() }))
    }

    /// `tree` must be whole.
    pub fn update(&mut self, env: &mut Env, mut tree: TreeUpdate) -> Result<()> {
        tree.nodes.iter_mut().for_each(|(_, node)| speech::gather_words(node));
        let news = self.news.take_from(&mut tree);
        self.adapter.update_if_active(|| tree);
        if news.is_empty() {
            return Ok(());
        }
        let news = text(env, &news)?;
        call!(env, &self.view, "announceForAccessibility", "(Ljava/lang/CharSequence;)V", &news)
            .map(drop)
    }
}

/// It covers the window, and draws nothing.
fn add_view(env: &mut Env, activity: &JObject) -> Result<Global<JObject<'static>>> {
    const MATCH_PARENT: i32 = -1;
    let class = app_class(env, activity, "app.tilerotation.game.ReaderView")?;
    let view = new!(env, &class, "(Landroid/content/Context;)V", activity)?;
    // The adapter calls this, and it is public only from Android 10.
    call!(env, &view, "getAccessibilityDelegate", "()Landroid/view/View$AccessibilityDelegate;")?;
    let class = app_class(env, activity, "app.tilerotation.game.ReaderFrame")?;
    let frame = new!(env, &class, "(Landroid/content/Context;)V", activity)?;
    call!(env, &frame, "addView", "(Landroid/view/View;)V", &view)?;
    let class = jni_str!("android/view/ViewGroup$LayoutParams");
    let whole = new!(env, class, "(II)V", MATCH_PARENT, MATCH_PARENT)?;
    call!(
        env,
        activity,
        "addContentView",
        "(Landroid/view/View;Landroid/view/ViewGroup$LayoutParams;)V",
        &frame,
        &whole
    )?;
    env.new_global_ref(view)
}
