//! The list of languages, each under its own name.

use crate::{base::text::Language, features::language::LanguageChoice, view::ui::prelude::*};

pub(super) fn view(ui: UiContext, choice: Res<LanguageChoice>, settings: Res<Settings>) -> Element {
    let option = |language: Option<Language>| {
        let is_chosen = language == choice.chosen(&settings);
        let tone = if is_chosen { Tone::Accent } else { Tone::Ink };
        let label = text(name(language), Type::Strong).tone(tone).centred_text().shrink();
        option_card(row().centred().pad(8.0, 4.0).at_least(52.0).with(label), is_chosen).button(
            format!("language-{}", language.map_or("system", Language::tag)),
            name(language),
            Some(Action::ChooseLanguage(language)),
        )
    };
    let content = column()
        .with(option(None))
        .with(grid(135.0, 8.0).stacking().with_all(Language::all().map(Some).map(option)))
        .with(note(msg!("settings-language-note")));
    page(&ui, msg!("settings-language"), content, Vec::new())
}

pub(super) fn name(language: Option<Language>) -> Phrase {
    language.map_or(msg!("settings-language-system"), |it| plain(it.name()))
}
