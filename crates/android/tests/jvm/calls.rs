use tile_android::{activity, requests, surroundings};

use crate::phone::{Phone, gives};

#[test]
fn insets_come_from_the_methods_that_each_android_has() {
    let phone = Phone::with_store_build();
    let new = "systemBars() displayCutout() getInsets(135)";
    let old = "getSystemWindowInsetTop() getSystemWindowInsetRight() \
               getSystemWindowInsetBottom() getSystemWindowInsetLeft()";
    for (api, sides, calls) in [(30, "[1, 2, 3, 4]", new), (29, "[5, 6, 7, 8]", old)] {
        phone.set("api", api);
        phone.check(
            |env, activity| surroundings::insets(env, activity, api),
            gives(sides, &format!("getWindow() getDecorView() getRootWindowInsets() {calls}"))
                .if_null(&[("getRootWindowInsets", "[0, 0, 0, 0]")]),
        );
    }
}

#[test]
fn the_theme_and_the_languages_are_read() {
    let phone = Phone::with_store_build();
    phone.check(
        surroundings::look,
        gives(
            "Look { dark: true, text_scale: 1.5, reduced_motion: true }",
            "getResources() getConfiguration() areAnimatorsEnabled()",
        ),
    );
    phone.check(
        surroundings::languages,
        gives(
            r#"["pt-BR", "en-US"]"#,
            "getResources() getConfiguration() getLocales() toLanguageTags()",
        )
        .if_null(&[("toLanguageTags", "[]")]),
    );
}

#[test]
fn the_window_is_styled_kept_awake_and_shaken() {
    let phone = Phone::with_store_build();
    for (is_on, bars, awake) in [(true, 0x2710, 0x80), (false, 0x700, 0)] {
        phone.check(
            |env, activity| surroundings::style_system_bars(env, activity, is_on),
            gives("()", &format!("getWindow() getDecorView() setSystemUiVisibility({bars})")),
        );
        phone.check(
            |env, activity| requests::stay_awake(env, activity, is_on),
            gives("()", &format!("getWindow() setFlags({awake}, 128)")),
        );
    }
    phone.check(
        |env, activity| requests::vibrate(env, activity, 4),
        gives("()", "getWindow() getDecorView() performHapticFeedback(4)"),
    );
    phone.check(surroundings::shares_screen, gives("true", "isInMultiWindowMode()"));
}

#[test]
fn words_are_shared_whole() {
    Phone::with_store_build().check(
        |env, activity| requests::share(env, activity, "🟥 解けた"),
        gives(
            "()",
            "Intent(android.intent.action.SEND) setType(text/plain) \
             putExtra(android.intent.extra.TEXT, 🟥 解けた) createChooser(intent, null) \
             startActivity(chooser)",
        ),
    );
}

#[test]
fn the_clipboard_may_be_empty_or_hold_no_text() {
    let phone = Phone::with_store_build();
    let first = "getSystemService(clipboard) getPrimaryClip()";
    phone.check(requests::clipboard, gives("None", first));
    phone.set_text("clip", "🟥 code");
    phone.check(
        requests::clipboard,
        gives(r#"Some("🟥 code")"#, &format!("{first} getItemAt(0) getText()"))
            .if_null(&[("getPrimaryClip", "None"), ("getText", "None")]),
    );
}

#[test]
fn the_activity_starts_leaves_and_starts_again() {
    let phone = Phone::with_store_build();
    phone.check(
        |env, it| activity::has_flag(env, it, "report"),
        gives("true", "getIntent() getBooleanExtra(report, false)"),
    );
    phone.check(activity::leave, gives("()", "moveTaskToBack(true)"));
    phone.check(activity::is_being_remade, gives("true", "isChangingConfigurations()"));
    phone.check(
        activity::start_again,
        gives("()", "getComponentName() makeRestartActivityTask(component) startActivity(restart)"),
    );
}

#[test]
fn the_last_words_stay_until_their_button_finishes_the_activity() {
    Phone::with_each_build(|phone| {
        phone.check(
            |env, it| activity::show_last_words(env, it, "No graphics."),
            gives(
                "()",
                "Builder(activity) setMessage(No graphics.) setCancelable(false) \
                 setPositiveButton(17039370, activity) show()",
            ),
        );
        phone.check(
            |env, it| {
                let kind = jni::jni_sig!("(Landroid/content/DialogInterface;I)V");
                let dialog = tile_android::JObject::null();
                env.call_method(
                    it,
                    jni::jni_str!("onClick"),
                    kind,
                    &[(&dialog).into(), (-1).into()],
                )
                .map(drop)
            },
            gives("()", "finish()"),
        );
    });
}
