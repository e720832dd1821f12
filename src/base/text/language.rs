//! The languages that the game has, and which of them a tag such as `de-AT` asks for.

use std::sync::Arc;

use fontique::Blob;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A line of `assets/locales/languages.txt`.
struct Listed {
    tag: &'static str,
    name: &'static str,
    /// Its messages and its fonts.
    built_in: Option<(&'static str, &'static [&'static [u8]])>,
}

/// `build.rs` writes it. English is the first.
static LISTED: &[Listed] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Language(usize);

/// All that it takes to write in one language.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct LanguageFiles {
    pub messages: String,
    /// For the letters that the game's own typeface lacks.
    pub fonts: Vec<Blob<u8>>,
}

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..LISTED.len()).map(Self)
    }

    /// The language with this tag, or else another region's form of it.
    pub fn matching(tag: &str) -> Option<Self> {
        let tag = normalised(tag);
        let exact = Self::all().find(|it| it.tag().eq_ignore_ascii_case(&tag));
        let family = |it: &Self| written_form(&it.tag().to_ascii_lowercase()).to_owned();
        exact.or_else(|| Self::all().find(|it| family(it) == written_form(&tag)))
    }

    /// The first of a player's tags that the game has, or English.
    pub fn best_of(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        // A browser adds plain `zh` after `zh-TW`, and there it means the same script.
        let mut reads_traditional = false;
        let known = |tag: String| {
            reads_traditional |= written_form(&tag) == "zh-hant";
            Self::matching(&tag).filter(|_| !(reads_traditional && tag == "zh"))
        };
        tags.into_iter().map(|tag| normalised(tag.as_ref())).find_map(known).unwrap_or_default()
    }

    pub fn tag(self) -> &'static str {
        LISTED[self.0].tag
    }

    /// In the language itself.
    pub fn name(self) -> &'static str {
        LISTED[self.0].name
    }

    /// `None` where they must be fetched: on the web, for all but English.
    pub fn built_in(self) -> Option<LanguageFiles> {
        let (messages, fonts) = LISTED[self.0].built_in?;
        let fonts = fonts.iter().map(|&font| Blob::new(Arc::new(font))).collect();
        Some(LanguageFiles { messages: messages.into(), fonts })
    }
}

fn normalised(tag: &str) -> String {
    tag.trim().to_ascii_lowercase().replace('_', "-")
}

/// A lower-case tag without its region. Chinese has two scripts, which a region may stand for.
fn written_form(tag: &str) -> &str {
    let mut parts = tag.split(['-', '.', '@']);
    match (parts.next().unwrap_or_default(), parts.next()) {
        ("zh", Some("hant" | "tw" | "hk" | "mo")) => "zh-hant",
        (language, _) => language,
    }
}

/// The player's choice in the settings. `None` follows the system.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct LanguageSetting(pub Option<Language>);

impl Serialize for LanguageSetting {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0.map_or("system", Language::tag))
    }
}

/// A language that only a later release has must not cost the other settings.
impl<'de> Deserialize<'de> for LanguageSetting {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(Language::matching(&String::deserialize(deserializer)?)))
    }
}

#[test]
fn a_tag_finds_its_language_however_a_system_writes_it() {
    for (tags, expected) in [
        ("de", "de"),
        ("DE_at.UTF-8", "de"),
        ("pt", "pt-BR"),
        ("pt-PT", "pt-BR"),
        ("es-419", "es"),
        ("zh", "zh-Hans"),
        ("zh-CN", "zh-Hans"),
        ("zh-Hans-HK", "zh-Hans"),
        ("zh-TW,ja-JP", "ja"),
        ("zh-Hant", "en"),
        ("zh-TW,zh,en", "en"),
        ("zh-HK,ZH,ja", "ja"),
        ("zh-TW,zh,zh-CN", "zh-Hans"),
        ("zh,zh-TW", "zh-Hans"),
        ("nl,en-GB,de", "en"),
        ("C", "en"),
        ("", "en"),
    ] {
        assert_eq!(Language::best_of(tags.split(',')).tag(), expected, "{tags}");
    }
}
