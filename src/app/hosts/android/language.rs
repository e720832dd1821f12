//! The player's languages. The activity's own list has the one chosen for this app at its head.

use bevy::window::AppLifecycle;
use jni::{Env, errors::Result, objects::JObject};

use super::java::{call, configuration, to_string, with_activity};
use crate::base::{prelude::*, text::Language};

pub(super) fn plugin(app: &mut App) {
    // They can only be changed from outside the game.
    app.add_systems(First, read_again.run_if(on_message::<AppLifecycle>));
}

pub(in crate::app::hosts) fn languages() -> Vec<String> {
    let tags = with_activity(read_tags).ok().flatten().unwrap_or_default();
    tags.split(',').map(String::from).collect()
}

fn read_again(mut notices: MessageWriter<Notice>) {
    notices.write(Notice::SystemLanguage(Language::best_of(languages())));
}

fn read_tags(env: &mut Env, activity: &JObject) -> Result<Option<String>> {
    let configuration = configuration(env, activity)?;
    let locales = call!(env, &configuration, "getLocales", "()Landroid/os/LocaleList;")?.l()?;
    let tags = call!(env, &locales, "toLanguageTags", "()Ljava/lang/String;")?.l()?;
    to_string(env, &tags)
}
