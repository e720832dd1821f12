//! Fetches a language through the page, and keeps the page in the game's language.

use js_sys::{Array, Uint8Array};

use super::{page, surroundings::listen};
use crate::{
    app::hosts::inbox::Inbox,
    base::{
        prelude::*,
        text::{Language, LanguageFiles},
        threads::browser,
    },
    features::language::LanguageChoice,
};

pub(super) fn plugin(app: &mut App) {
    listen(&browser(), "languagechange", app.world().resource::<Inbox>(), |inbox| {
        inbox.send(Notice::SystemLanguage(Language::best_of(languages())));
    });
    let last = page::last_language().map(|tag| Language::best_of([tag]));
    app.world_mut().resource_mut::<LanguageChoice>().stand_in = last;
    app.add_systems(PostUpdate, tell_page);
}

pub(in crate::app::hosts) fn languages() -> Vec<String> {
    page::browser_languages()
}

pub(super) async fn fetch(language: Language, inbox: Inbox) {
    let files = page::fetch_language(language.tag()).await.ok().and_then(|files| {
        let files = Array::from(&files);
        let mut files = files.iter().map(|bytes| Uint8Array::new(&bytes).to_vec());
        let messages = String::from_utf8(files.next()?).ok()?;
        Some(LanguageFiles { messages, fonts: files.map(Into::into).collect() })
    });
    inbox.send(Notice::Fetched(language, files));
}

fn tell_page(
    locale: Res<Locale>,
    choice: Res<LanguageChoice>,
    settings: Res<Settings>,
    mut told: Local<Option<(Language, Option<Language>, bool)>>,
) {
    let now @ (in_use, setting, is_asked_for) =
        (locale.language(), settings.language.0, choice.asked_for.is_some());
    if !choice.is_fetching() && told.replace(now) != Some(now) {
        page::use_language(in_use.tag(), setting.map(Language::tag), is_asked_for);
    }
}
