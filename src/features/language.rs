//! Which language is in use: the one that `--language` names, else the setting, else the system's.

use crate::base::{
    prelude::*,
    text::{Language, LanguageSetting},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LanguageChoice>().add_message::<ChooseLanguage>().add_systems(
        Update,
        (choose, listen_to_host, switch).chain().in_set(GameSystems::Features),
    );
}

/// `None` follows the system.
#[derive(Message)]
pub(crate) struct ChooseLanguage(pub Option<Language>);

#[derive(Resource, Default)]
pub(crate) struct LanguageChoice {
    /// By `--language`. It stands until the player chooses in the settings.
    pub asked_for: Option<Language>,
    /// The last run's. If the wanted one can't be fetched at the start, this is used meanwhile.
    pub stand_in: Option<Language>,
    system: Language,
    fetching: Option<Language>,
    /// It is fetched again once the network is back, or the player asks.
    failed: Option<Language>,
}

impl LanguageChoice {
    /// `None` if the system's is in use.
    pub fn chosen(&self, settings: &Settings) -> Option<Language> {
        self.asked_for.or(settings.language.0)
    }

    pub fn is_fetching(&self) -> bool {
        self.fetching.is_some()
    }

    fn wanted(&self, settings: &Settings) -> Language {
        let best = self.chosen(settings).unwrap_or(self.system);
        self.stand_in.filter(|_| self.failed == Some(best)).unwrap_or(best)
    }
}

fn choose(
    mut requests: MessageReader<ChooseLanguage>,
    mut choice: ResMut<LanguageChoice>,
    mut settings: ResMut<Settings>,
) {
    if let Some(&ChooseLanguage(language)) = requests.read().last() {
        settings.language = LanguageSetting(language);
        (choice.asked_for, choice.failed) = (None, None);
    }
}

fn listen_to_host(
    mut notices: MessageReader<Notice>,
    mut choice: ResMut<LanguageChoice>,
    mut locale: ResMut<Locale>,
    mut toasts: ResMut<Toasts>,
    settings: Res<Settings>,
    presence: Res<Presence>,
) {
    if presence.should_retry() {
        choice.failed = None;
    }
    for notice in notices.read() {
        match *notice {
            Notice::SystemLanguage(language) => choice.system = language,
            // The player may have chosen another meanwhile.
            Notice::Fetched(language, ref files) if language == choice.wanted(&settings) => {
                choice.fetching = None;
                if let Some(files) = files {
                    locale.switch_to(language, files.clone());
                } else if choice.failed.is_some() && choice.stand_in == Some(language) {
                    choice.stand_in = None;
                } else {
                    choice.failed = Some(language);
                    toasts.push(msg!("language-not-fetched"));
                }
            }
            _ => {}
        }
    }
}

fn switch(
    mut choice: ResMut<LanguageChoice>,
    mut locale: ResMut<Locale>,
    mut requests: MessageWriter<Request>,
    settings: Res<Settings>,
) {
    let wanted = choice.wanted(&settings);
    if choice.fetching.is_some_and(|language| language != wanted) {
        choice.fetching = None;
    }
    if locale.language() == wanted {
        choice.stand_in = None;
    }
    if [Some(locale.language()), choice.fetching, choice.failed].contains(&Some(wanted)) {
        return;
    }
    match wanted.built_in() {
        Some(files) => locale.switch_to(wanted, files),
        None => {
            choice.fetching = Some(wanted);
            requests.write(Request::Fetch(wanted));
        }
    }
}
