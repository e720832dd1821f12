//! Text as a value, in no language yet.

#[derive(Clone, Debug, PartialEq)]
pub enum Phrase {
    Message { id: &'static str, arguments: Vec<(&'static str, Argument)> },
    Plain(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// It can choose a plural.
    Number(u64),
    /// It chooses a variant.
    Key(&'static str),
    Phrase(Phrase),
}

/// `msg!("menu-streak", days = 3)` is that message of `assets/locales`. The id is a literal, so
/// that a test can find the messages that are missing or unused.
macro_rules! msg {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::base::text::Phrase::Message {
            id: $id,
            arguments: vec![$((stringify!($name), $crate::base::text::Argument::from($value))),*],
        }
    };
}
pub(crate) use msg;

/// What is the same in every language: a name, a code, a link.
pub(crate) fn plain(text: impl ToString) -> Phrase {
    Phrase::Plain(text.to_string())
}

impl Default for Phrase {
    fn default() -> Self {
        plain("")
    }
}

impl From<Phrase> for Argument {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}

impl From<&'static str> for Argument {
    fn from(key: &'static str) -> Self {
        Self::Key(key)
    }
}

impl From<bool> for Argument {
    fn from(is_so: bool) -> Self {
        Self::Key(if is_so { "yes" } else { "no" })
    }
}

impl From<tile_rules::Colour> for Argument {
    fn from(colour: tile_rules::Colour) -> Self {
        Self::Key(tile_rules::ByColour { black: "black", white: "white" }[colour])
    }
}

impl From<tile_rules::Design> for Argument {
    fn from(design: tile_rules::Design) -> Self {
        Self::Key(design.id())
    }
}

macro_rules! numbers {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Argument {
            fn from(number: $kind) -> Self {
                Self::Number(number as u64)
            }
        }
    )*};
}
numbers!(u8, u16, u32, u64, usize);
