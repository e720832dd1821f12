//! Text as people save and paste it.

use std::borrow::Cow;

use unicode_bom::Bom;

/// Bytes that are not text, or are text in an old code page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is not saved as UTF-8")]
pub struct NotUtf8 {
    /// Where it first shows, from 1.
    pub line: usize,
}

/// Reads UTF-8, or UTF-16 that has a byte-order mark. The mark is not part of the text.
///
/// ```
/// use tile_rules::text::{NotUtf8, decode};
///
/// assert_eq!(decode(b"\xff\xfeo\0k\0")?, "ok");
/// assert_eq!(decode(b"one\ncaf\xe9"), Err(NotUtf8 { line: 2 }));
/// # Ok::<(), NotUtf8>(())
/// ```
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, NotUtf8> {
    // Not by `encoding_rs`, whose decoder brings the tables of every old code page with it.
    let mark = Bom::from(bytes);
    let bytes = &bytes[mark.len()..];
    let unit = match (mark, bytes.len() % 2) {
        (Bom::Utf16Le, 0) => u16::from_le_bytes,
        (Bom::Utf16Be, 0) => u16::from_be_bytes,
        (Bom::Null | Bom::Utf8, _) => {
            return str::from_utf8(bytes).map(Cow::from).map_err(|error| NotUtf8 {
                line: bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count(),
            });
        }
        _ => return Err(NotUtf8 { line: 1 }),
    };
    let units: Vec<_> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16(&units).map(Cow::from).map_err(|_| NotUtf8 { line: 1 })
}

/// Spaces of no width come with text that is pasted from a web page or a file.
pub fn is_space(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{200b}' | '\u{2060}' | '\u{feff}')
}
