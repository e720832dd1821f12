//! The player's languages. The activity's own list has the one chosen for this app at its head.

use bevy::window::AppLifecycle;

use super::java::with_activity;
use crate::base::{prelude::*, text::Language};

pub(super) fn plugin(app: &mut App) {
    // They can only be changed from outside the game.
    app.add_systems(First, read_again.run_if(on_message::<AppLifecycle>));
}

pub(in crate::app::hosts) fn languages() -> Vec<String> {
    with_activity(tile_android::surroundings::languages).unwrap_or_default()
}

fn read_again(mut notices: MessageWriter<Notice>) {
    notices.write(Notice::SystemLanguage(Language::best_of(languages())));
}
