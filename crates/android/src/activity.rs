//! Starting and leaving.

use jni::{Env, errors::Result, jni_str, objects::JObject};

use crate::java::{call, call_static, new, text};

/// Whether it was started with `--ez NAME true`.
pub fn has_flag(env: &mut Env, activity: &JObject, name: &str) -> Result<bool> {
    let intent = call!(env, activity, "getIntent", "()Landroid/content/Intent;")?.l()?;
    let name = text(env, name)?;
    call!(env, &intent, "getBooleanExtra", "(Ljava/lang/String;Z)Z", &name, false)?.z()
}

/// Finishing the activity would end the process, and a return is quicker this way.
pub fn leave(env: &mut Env, activity: &JObject) -> Result<()> {
    call!(env, activity, "moveTaskToBack", "(Z)Z", true).map(drop)
}

pub fn is_being_remade(env: &mut Env, activity: &JObject) -> Result<bool> {
    call!(env, activity, "isChangingConfigurations", "()Z")?.z()
}

pub fn start_again(env: &mut Env, activity: &JObject) -> Result<()> {
    let name =
        call!(env, activity, "getComponentName", "()Landroid/content/ComponentName;")?.l()?;
    let intent = call_static!(
        env,
        jni_str!("android/content/Intent"),
        "makeRestartActivityTask",
        "(Landroid/content/ComponentName;)Landroid/content/Intent;",
        &name
    )?
    .l()?;
    call!(env, activity, "startActivity", "(Landroid/content/Intent;)V", &intent).map(drop)
}

/// Shows a dialog of the system's, whose one button finishes the activity.
pub fn show_last_words(env: &mut Env, activity: &JObject, words: &str) -> Result<()> {
    // `android.R.string.ok`
    const OK: i32 = 0x0104_000a;
    let (class, words) = (jni_str!("android/app/AlertDialog$Builder"), text(env, words)?);
    let dialog = new!(env, class, "(Landroid/content/Context;)V", activity)?;
    call!(
        env,
        &dialog,
        "setMessage",
        "(Ljava/lang/CharSequence;)Landroid/app/AlertDialog$Builder;",
        &words
    )?;
    call!(env, &dialog, "setCancelable", "(Z)Landroid/app/AlertDialog$Builder;", false)?;
    call!(
        env,
        &dialog,
        "setPositiveButton",
        "(ILandroid/content/DialogInterface$OnClickListener;)Landroid/app/AlertDialog$Builder;",
        OK,
        activity
    )?;
    call!(env, &dialog, "show", "()Landroid/app/AlertDialog;").map(drop)
}
