//! The messages of one language, by Fluent.

use std::{
    borrow::Cow,
    sync::{Arc, PoisonError, RwLock},
};

use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use fontique::Blob;

use super::{
    language::{Language, LanguageFiles},
    phrase::{Argument, Phrase, msg},
};

type Bundle = FluentBundle<FluentResource>;

/// The language in use. A clone, for what speaks from outside a system, follows each change.
#[derive(Resource, Clone)]
pub(crate) struct Locale(Arc<RwLock<Arc<Loaded>>>);

struct Loaded {
    language: Language,
    bundle: Bundle,
    fonts: Vec<Blob<u8>>,
}

impl Default for Locale {
    fn default() -> Self {
        Self::english(None)
    }
}

impl Locale {
    /// For trying layouts: a language may be up to 40% longer than English.
    pub fn lengthened() -> Self {
        Self::english(Some(lengthened))
    }

    fn english(transform: Option<fn(&str) -> Cow<str>>) -> Self {
        let files = Language::ENGLISH.built_in().unwrap_or_default();
        let mut loaded = Loaded::new(Language::ENGLISH, files);
        loaded.bundle.set_transform(transform);
        Self(Arc::new(RwLock::new(Arc::new(loaded))))
    }

    pub fn switch_to(&mut self, language: Language, files: LanguageFiles) {
        *self.0.write().unwrap_or_else(PoisonError::into_inner) =
            Arc::new(Loaded::new(language, files));
    }

    pub fn language(&self) -> Language {
        self.loaded().language
    }

    pub fn fonts(&self) -> Vec<Blob<u8>> {
        self.loaded().fonts.clone()
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        say(&self.loaded().bundle, phrase)
    }

    fn loaded(&self) -> Arc<Loaded> {
        self.0.read().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

impl Loaded {
    fn new(language: Language, LanguageFiles { messages, fonts }: LanguageFiles) -> Self {
        // Fluent's plural rules go by the language alone, and would take `pt-BR` for `pt-PT`.
        let plurals = language.tag().split('-').take(1).flat_map(str::parse).collect();
        let mut bundle = Bundle::new_concurrent(plurals);
        // The marks that isolate an argument's direction are not in our font.
        bundle.set_use_isolating(false);
        // English stands in for a message that is not translated yet.
        let english = (language != Language::ENGLISH).then(|| Language::ENGLISH.built_in());
        for messages in english.flatten().map(|it| it.messages).into_iter().chain([messages]) {
            // A test refuses a file with a mistake, and what can be read of one still serves.
            let messages = FluentResource::try_new(messages).unwrap_or_else(|(read, _)| read);
            bundle.add_resource_overriding(messages);
        }

        let separator = say(&bundle, &msg!("thousands-separator"));
        let least = say(&bundle, &msg!("least-grouped-digits")).parse().unwrap_or(4);
        let write = move |digits: &str| {
            grouped(digits, if digits.len() < least { "" } else { &separator }).into()
        };
        let _ = bundle.add_function("NUMBER", move |values, _| match values {
            [FluentValue::Number(number)] => write(&number.as_string()),
            // A score may have more digits than a number holds.
            [FluentValue::String(digits)] => write(digits),
            _ => FluentValue::Error,
        });
        Self { language, bundle, fonts }
    }
}

fn say(bundle: &Bundle, phrase: &Phrase) -> String {
    let (id, arguments) = match phrase {
        Phrase::Plain(text) => return text.clone(),
        Phrase::Message { id, arguments } => (*id, arguments),
    };
    let value = |argument: &Argument| match argument {
        Argument::Number(number) => FluentValue::from(*number),
        Argument::Key(key) => FluentValue::from(*key),
        Argument::Phrase(phrase) => FluentValue::from(say(bundle, phrase)),
    };
    let arguments: FluentArgs = arguments.iter().map(|(name, it)| (*name, value(it))).collect();
    let (pattern, mut faults) = (bundle.get_message(id).and_then(|it| it.value()), Vec::new());
    let text = pattern.map(|it| bundle.format_pattern(it, Some(&arguments), &mut faults));
    debug_assert!(text.is_some() && faults.is_empty(), "the message {id}: {faults:?}");
    text.map_or(id.into(), String::from)
}

/// Each word goes on with its own first letters, for its space too.
fn lengthened(text: &str) -> Cow<'_, str> {
    let longer = |word: &str| {
        let letters = word.trim_end_matches(|it: char| !it.is_alphabetic());
        let more = letters.chars().cycle().take((2 * word.chars().count()).div_ceil(5));
        format!("{letters}{}{}", more.collect::<String>().to_lowercase(), &word[letters.len()..])
    };
    text.split_inclusive(|it: char| !it.is_alphabetic()).map(longer).collect()
}

fn grouped(digits: &str, separator: &str) -> String {
    let mut grouped = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            grouped.push_str(separator);
        }
        grouped.push(digit);
    }
    grouped
}

#[cfg(test)]
mod tests {
    use super::{
        super::{phrase::plain, words},
        *,
    };

    fn say_in(tag: &str, phrases: &[Phrase]) -> Vec<String> {
        let (mut locale, language) = (Locale::default(), Language::matching(tag).unwrap());
        let clone = locale.clone();
        locale.switch_to(language, language.built_in().unwrap());
        phrases.iter().map(|phrase| clone.say(phrase).replace('\u{a0}', " ")).collect()
    }

    #[test]
    fn plurals_and_thousands_are_the_languages_own() {
        let moves = [0_u32, 21, 1_002, 12_345].map(|moves| msg!("moves", moves = moves));
        assert_eq!(say_in("en", &moves), ["0 moves", "21 moves", "1,002 moves", "12,345 moves"]);
        assert_eq!(say_in("ru", &moves), ["0 ходов", "21 ход", "1 002 хода", "12 345 ходов"]);
        assert_eq!(say_in("fr", &moves), ["0 coup", "21 coups", "1 002 coups", "12 345 coups"]);
        let numbers = [1_002, 12_345].map(words::number);
        assert_eq!(say_in("de", &numbers), ["1.002", "12.345"]);
        assert_eq!(say_in("es", &numbers)[0], "1002");
    }

    #[test]
    fn a_message_that_a_language_lacks_is_said_in_english() {
        let files = LanguageFiles { messages: "moves = { $moves } Züge".into(), ..default() };
        let mut locale = Locale::default();
        locale.switch_to(Language::matching("de").unwrap(), files);
        let said = locale.say(&msg!("online-you-are", name = msg!("moves", moves = 2_u32)));
        assert_eq!(said, "You are 2 Züge");
    }

    #[test]
    fn dates_are_the_languages_own() {
        let said = ["de", "ja", "ko"].map(|tag| say_in(tag, &[words::date(20_812)]).concat());
        assert_eq!(said, ["25. Dez. 2026", "2026年12月25日", "2026년 12월 25일"]);
    }

    #[test]
    fn the_long_language_is_at_least_two_fifths_longer() {
        let [short, long] = [Locale::default(), Locale::lengthened()]
            .map(|it| it.say(&msg!("privacy-online-1")).len());
        assert!((14 * short..16 * short).contains(&(10 * long)), "{short} and {long}");
    }

    #[test]
    fn a_players_text_is_never_read_as_a_message() {
        let said = Locale::default().say(&msg!("online-you-are", name = plain("{ moves } $x")));
        assert_eq!(said, "You are { moves } $x");
    }
}
