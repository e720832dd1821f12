//! Android calls the activity, and the game hears of it.

use std::sync::atomic::Ordering;

use jni::{jni_sig, jni_str};
use tile_android::{Env, JObject, Result, events};

use crate::phone::{Phone, WAKES, gives};

const LINK: &str = "tile-rotation://?code=abc";
const FOLLOWED: &str = r#"[Link("tile-rotation://?code=abc")]"#;
const FROM_HISTORY: i32 = 0x0010_0000;

fn intent<'a>(env: &mut Env<'a>, address: &str, flags: i32) -> Result<JObject<'a>> {
    let (class, address) = (jni_str!("android/content/Intent"), env.new_string(address)?);
    env.new_object(class, jni_sig!("(Ljava/lang/String;I)V"), &[(&address).into(), flags.into()])
}

#[test]
fn the_link_that_starts_the_game_is_followed_unless_it_comes_from_the_recent_apps() {
    let phone = Phone::with_store_build();
    let start = |flags| {
        move |env: &mut Env, activity: &JObject| {
            let (intent, kind) = (intent(env, LINK, flags)?, jni_sig!("Landroid/content/Intent;"));
            env.set_field(activity, jni_str!("intent"), kind, (&intent).into())?;
            events::follow_first_link(env, activity).map(|()| events::take())
        }
    };
    let followed = gives(FOLLOWED, "getIntent() getFlags() getDataString()");
    phone.check(start(0), followed.if_null(&[("getDataString", "[]")]));
    phone.check(start(FROM_HISTORY), gives("[]", "getIntent() getFlags()"));
}

fn send_link(env: &mut Env, activity: &JObject) -> Result<()> {
    let (intent, kind) = (intent(env, LINK, 0)?, jni_sig!("(Landroid/content/Intent;)V"));
    env.call_method(activity, jni_str!("onNewIntent"), kind, &[(&intent).into()]).map(drop)
}

#[test]
fn each_link_that_reaches_the_running_game_wakes_it_and_is_kept_until_taken() {
    Phone::with_each_build(|phone| {
        phone.check(
            |env, activity| send_link(env, activity).map(|()| events::take()),
            gives(FOLLOWED, "getFlags() getDataString()")
                .if_thrown("[]")
                .if_null(&[("getDataString", "[]")]),
        );
        let wakes = WAKES.load(Ordering::Relaxed);
        phone.run(send_link).and_then(|()| phone.run(send_link)).unwrap();
        assert_eq!(WAKES.load(Ordering::Relaxed) - wakes, 2);
        assert_eq!((events::take().len(), events::take().len()), (2, 0));
    });
}

#[test]
fn only_a_document_that_was_chosen_is_heard_of() {
    let answer = |request: i32, result: i32, document: Option<&'static str>| {
        move |env: &mut Env, activity: &JObject| {
            let answer = document.map_or(Ok(JObject::null()), |it| intent(env, it, 0))?;
            let kind = jni_sig!("(IILandroid/content/Intent;)V");
            let arguments = [request.into(), result.into(), (&answer).into()];
            env.call_method(activity, jni_str!("onActivityResult"), kind, &arguments)?;
            Ok(events::take())
        }
    };
    Phone::with_each_build(|phone| {
        let document = Some("content://backup");
        phone.check(
            answer(7001, -1, document),
            gives(r#"[Document("content://backup")]"#, "getDataString()")
                .if_thrown("[]")
                .if_null(&[("getDataString", "[]")]),
        );
        for other in [answer(7001, 0, document), answer(7001, -1, None), answer(1, -1, document)] {
            phone.check(other, gives("[]", ""));
        }
    });
}

#[test]
fn the_answer_about_a_permission_is_heard() {
    let answer = |env: &mut Env, activity: &JObject| {
        let (kind, none) = (jni_sig!("(I[Ljava/lang/String;[I)V"), JObject::null());
        let arguments = [7002.into(), (&none).into(), (&none).into()];
        env.call_method(activity, jni_str!("onRequestPermissionsResult"), kind, &arguments)?;
        Ok(events::take())
    };
    Phone::with_each_build(|phone| phone.check(answer, gives("[PermissionAnswered]", "")));
}
