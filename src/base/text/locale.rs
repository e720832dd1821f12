//! The messages of one language, by Fluent.

use std::{borrow::Cow, sync::Arc};

use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::phrase::{Argument, Phrase, msg};

const ENGLISH: [&str; 6] = [
    include_str!("../../../assets/locales/en/board.ftl"),
    include_str!("../../../assets/locales/en/clues.ftl"),
    include_str!("../../../assets/locales/en/notices.ftl"),
    include_str!("../../../assets/locales/en/privacy.ftl"),
    include_str!("../../../assets/locales/en/screens.ftl"),
    include_str!("../../../assets/locales/en/words.ftl"),
];

type Bundle = FluentBundle<FluentResource>;

/// Cheap to clone, for what speaks from outside a system.
#[derive(Resource, Clone)]
pub(crate) struct Locale(Arc<Bundle>);

impl Default for Locale {
    fn default() -> Self {
        Self::of(None)
    }
}

impl Locale {
    /// `en-XA` is for trying layouts: other languages are up to 40% longer than English.
    pub fn of(tag: Option<&str>) -> Self {
        let is_long = tag.is_some_and(|tag| tag.eq_ignore_ascii_case("en-XA"));
        Self::new("en", &ENGLISH, is_long.then_some(lengthened))
    }

    fn new(tag: &str, files: &[&str], transform: Option<fn(&str) -> Cow<str>>) -> Self {
        let mut bundle = Bundle::new_concurrent(tag.parse().into_iter().collect());
        // The marks that isolate an argument's direction are not in our font.
        bundle.set_use_isolating(false);
        bundle.set_transform(transform);
        for &file in files {
            // A test refuses a file with a mistake, and what can be read of one still serves.
            let messages = FluentResource::try_new(file.into()).unwrap_or_else(|(read, _)| read);
            bundle.add_resource_overriding(messages);
        }
        let separator = say(&bundle, &msg!("thousands-separator"));
        let _ = bundle.add_function("NUMBER", move |values, _| match values {
            [FluentValue::Number(number)] => grouped(&number.as_string(), &separator).into(),
            // A score may have more digits than a number holds.
            [FluentValue::String(digits)] => grouped(digits, &separator).into(),
            _ => FluentValue::Error,
        });
        Self(Arc::new(bundle))
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        say(&self.0, phrase)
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
    use super::{super::phrase::plain, *};

    #[test]
    fn plurals_and_thousands_are_the_languages_own() {
        let polish = "thousands-separator = { \" \" }\n\
                      moves = { NUMBER($moves) } { $moves ->\n [one] ruch\n [few] ruchy\n *[many] ruchów\n}";
        let (english, polish) = (Locale::default(), Locale::new("pl", &[polish], None));
        let say =
            |locale: &Locale| [1_u32, 22, 12_345].map(|it| locale.say(&msg!("moves", moves = it)));
        assert_eq!(say(&english), ["1 move", "22 moves", "12,345 moves"]);
        assert_eq!(say(&polish), ["1 ruch", "22 ruchy", "12 345 ruchów"]);
    }

    #[test]
    fn the_long_language_is_at_least_two_fifths_longer() {
        let [short, long] =
            [None, Some("en-XA")].map(|it| Locale::of(it).say(&msg!("privacy-online-1")).len());
        assert!((14 * short..16 * short).contains(&(10 * long)), "{short} and {long}");
    }

    #[test]
    fn a_players_text_is_never_read_as_a_message() {
        let said = Locale::default().say(&msg!("online-you-are", name = plain("{ moves } $x")));
        assert_eq!(said, "You are { moves } $x");
    }
}
