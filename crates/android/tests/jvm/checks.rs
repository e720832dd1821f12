//! That the checks can fail, that they reach every call, and that the smali is the Java.

use std::{fs, path::Path};

use jni::{jni_sig, jni_str};
use tile_android::{Env, JObject, Result};

use crate::{
    machine::{JAVA, MACHINE, files_in},
    phone::{Phone, gives, words_from},
};

#[test]
#[should_panic(expected = "getWindow")]
fn a_wrong_signature_fails() {
    let wrong = |env: &mut Env, activity: &JObject| {
        env.call_method(activity, jni_str!("getWindow"), jni_sig!("()Landroid/view/View;"), &[])
            .map(drop)
    };
    Phone::with_store_build().check(wrong, gives("()", ""));
}

#[test]
#[should_panic(expected = "a reference has leaked")]
fn a_leaked_global_reference_fails() {
    let leak = |env: &mut Env, it: &JObject| env.new_global_ref(it).map(std::mem::forget);
    Phone::with_store_build().check(leak, gives("()", ""));
}

#[test]
#[should_panic(expected = "a reference has leaked")]
fn a_leaked_local_reference_fails() {
    // With no frame of its own, it stays for as long as the thread does.
    let leak = || -> Result<()> {
        let work = |env: &mut Env| env.new_string("left behind").map(drop);
        MACHINE.vm.attach_current_thread_with_config(Default::default, None, work)
    };
    Phone::with_store_build().check_whole(leak, gives("()", ""));
}

#[test]
#[should_panic(expected = "-Xcheck:jni has warned")]
#[expect(unsafe_code, reason = "jni itself would not make this mistake")]
fn a_warning_of_the_jvm_fails() {
    let careless = |env: &mut Env, _: &JObject| {
        let _ = env.throw("unheeded");
        // SAFETY: the JVM only warns of a call with an exception pending.
        unsafe { ((**env.get_raw()).v1_1.GetVersion)(env.get_raw()) };
        Ok(())
    };
    Phone::with_store_build().check(careless, gives("()", ""));
}

fn text_of(folder: &str) -> String {
    let is_rust = |path: &&std::path::PathBuf| path.extension().is_some_and(|it| it == "rs");
    let files = files_in(Path::new(folder));
    files.iter().filter(is_rust).map(|path| fs::read_to_string(path).unwrap()).collect()
}

#[test]
fn every_method_that_the_game_calls_is_expected_by_a_test() {
    let (source, tests) = (text_of("src"), text_of("tests/jvm"));
    // The name is the first string that a signature follows.
    let strings: Vec<_> = source.split('"').collect();
    let is_call = |it: &&[&str]| it[1].trim() == "," && it[2].starts_with('(');
    let names: Vec<_> = strings.windows(3).filter(is_call).map(|it| it[0]).collect();
    assert!(names.len() > 60, "{names:?}");
    let mut unexpected = names;
    unexpected.retain(|name| !tests.contains(&format!("{name}(")));
    // The JDK's own, which no stand-in notes.
    assert_eq!(
        unexpected.iter().filter(|it| !["toString", "loadClass"].contains(it)).count(),
        0,
        "{unexpected:?}"
    );
}

#[test]
fn the_smali_has_the_classes_and_members_of_the_java() {
    let outlines = |phone: Phone| -> Vec<String> {
        let outline = |file: &Path| {
            phone.run(|env, _| {
                let path = env.new_string(&phone.build)?;
                let name = env.new_string(file.file_stem().unwrap().to_string_lossy())?;
                let kind = "(Ljava/lang/String;Ljava/lang/String;)Ljava/lang/String;";
                words_from(env, "Builds", "outline", kind, &[(&path).into(), (&name).into()])
            })
        };
        files_in(Path::new(JAVA)).iter().map(|file| outline(file).unwrap()).collect()
    };
    let java = outlines(Phone::with_store_build());
    assert!(java.concat().contains("private native void app.tilerotation.game.GameActivity.hear"));
    if let Some(apk) = Phone::with_apk() {
        assert_eq!(outlines(apk), java);
    }
}
