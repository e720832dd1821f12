//! What all the notations share: tolerant reading, and errors that quote the input.

use std::fmt;

use crate::Size;
use crate::text::is_space;

/// The longest notation that is read. A 32×32 board with spaces takes a quarter of it.
const MAX_BYTES: usize = 8192;

/// How much of a value an error repeats: enough for a 14×14 board.
const MAX_QUOTED_CHARS: usize = 240;

/// Text that is not what it was read as.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{quoted} is not {what}: {why}")]
pub struct NotationError {
    quoted: String,
    what: &'static str,
    why: String,
}

impl NotationError {
    pub(crate) fn new(text: &str, what: &'static str, why: impl fmt::Display) -> Self {
        Self { quoted: quote(text), what, why: why.to_string() }
    }

    /// The reason alone, without the text.
    pub fn why(&self) -> &str {
        &self.why
    }
}

/// `text` in quotes, on one line, and cut short if it is long.
pub(crate) fn quote(text: &str) -> String {
    format!("{:?}", shorten(text))
}

/// `text`, cut short if it is too long for a message.
pub(crate) fn shorten(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTED_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// Hands `read` the text in lower case and without padding, and turns its reason for a refusal
/// into an error that quotes the text as it was typed.
pub(crate) fn parse<T>(
    text: &str,
    what: &'static str,
    read: impl FnOnce(&str) -> Result<T, String>,
) -> Result<T, NotationError> {
    let result = if text.len() > MAX_BYTES {
        Err(format!("it is longer than {MAX_BYTES} bytes"))
    } else {
        read(&text.trim_matches(is_space).to_lowercase())
    };
    result.map_err(|why| NotationError::new(text, what, why))
}

/// The one of `choices` that is written as `name`.
pub(crate) fn read_name<T: Copy + fmt::Display>(name: &str, choices: &[T]) -> Result<T, String> {
    choices.iter().copied().find(|choice| choice.to_string() == name).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(T::to_string).collect();
        format!("choose from {}", names.join(", "))
    })
}

/// A number written in digits alone. One too large to hold reads as the largest.
pub(crate) fn read_number(text: &str) -> Option<usize> {
    let digits = text.trim();
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(usize::MAX))
}

/// Reads rows of one character a tile. `alphabet` names the characters that `read_tile` takes.
pub(crate) fn read_grid<T>(
    text: &str,
    alphabet: &str,
    read_tile: impl Fn(char) -> Option<T>,
) -> Result<(Size, Vec<T>), String> {
    let lines = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    let rows = lines.flat_map(|line| line.strip_suffix('/').unwrap_or(line).split('/'));
    let mut tiles = Vec::new();
    let mut widths = Vec::new();
    for (row, number) in rows.zip(1..) {
        let before = tiles.len();
        for symbol in row.chars().filter(|symbol| !symbol.is_whitespace()) {
            let unknown = || format!("row {number} has {symbol:?}, but a tile is {alphabet}");
            tiles.push(read_tile(symbol).ok_or_else(unknown)?);
        }
        let width = tiles.len() - before;
        widths.push(width);
        if width != widths[0] {
            return Err(format!("row {number} has {width} tiles, but row 1 has {}", widths[0]));
        }
    }
    let columns = *widths.first().ok_or("it is empty")?;
    let size = Size::from_sides(columns, widths.len())
        .map_err(|why| format!("it is {columns}x{}, but {why}", widths.len()))?;
    Ok((size, tiles))
}

/// Writes one character a tile, with `/` between the rows.
pub(crate) fn write_grid(
    f: &mut fmt::Formatter<'_>,
    size: Size,
    symbols: impl Iterator<Item = char>,
) -> fmt::Result {
    let mut text = String::new();
    for (index, symbol) in symbols.enumerate() {
        if index > 0 && index.is_multiple_of(usize::from(size.columns())) {
            text.push('/');
        }
        text.push(symbol);
    }
    f.pad(&text)
}

/// Makes serde read and write a type as its notation.
macro_rules! serde_as_notation {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let text = <String as serde::Deserialize>::deserialize(deserializer)?;
                text.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use serde_as_notation;
