use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use tile_rules::text::is_space;

/// The nine digits that name a match.
///
/// ```
/// # use tile_protocol::MatchCode;
/// let code: MatchCode = "012 345-678".parse()?;
/// assert_eq!(code.to_string(), "012345678");
/// assert_eq!(format!("{code:#}"), "012 345 678");
/// # Ok::<(), tile_protocol::MatchCodeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct MatchCode(u32);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a match code, which has {digits} digits", digits = MatchCode::DIGITS)]
pub struct MatchCodeError(String);

impl MatchCode {
    pub const DIGITS: usize = 9;
    /// How many codes there are.
    pub const COUNT: u32 = 10_u32.pow(Self::DIGITS as u32);

    /// The code made of the last nine digits of `number`.
    pub fn new(number: u32) -> Self {
        Self(number % Self::COUNT)
    }

    pub fn number(self) -> u32 {
        self.0
    }
}

impl FromStr for MatchCode {
    type Err = MatchCodeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let code = read_digits(text, Self::DIGITS).map(|number| Self(number as u32));
        code.ok_or_else(|| MatchCodeError(text.chars().take(40).collect()))
    }
}

/// The number that exactly `count` digits spell, whatever spaces and dashes stand among them.
pub(crate) fn read_digits(text: &str, count: usize) -> Option<u64> {
    let is_dash = |symbol| matches!(symbol, '-' | '‐'..='―' | '−' | '－' | 'ー');
    let symbols = text.chars().filter(|&it| !is_space(it) && !is_dash(it));
    // Chinese and Japanese keyboards type wide digits.
    let digit = |symbol: char| match symbol {
        '０'..='９' => Some(u32::from(symbol) - u32::from('０')),
        _ => symbol.to_digit(10),
    };
    let digits: Vec<u32> = symbols.map(digit).collect::<Option<_>>()?;
    (digits.len() == count)
        .then(|| digits.into_iter().fold(0, |number, digit| number * 10 + u64::from(digit)))
}

/// `{:#}` writes the digits in threes, for reading aloud.
impl fmt::Display for MatchCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let gap = if f.alternate() { " " } else { "" };
        let [high, middle, low] = [1_000_000, 1_000, 1].map(|unit| self.0 / unit % 1_000);
        write!(f, "{high:03}{gap}{middle:03}{gap}{low:03}")
    }
}

impl TryFrom<String> for MatchCode {
    type Error = MatchCodeError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<MatchCode> for String {
    fn from(code: MatchCode) -> Self {
        code.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_as_keyboards_and_word_processors_write_it() {
        for text in
            ["012 – 345 – 678", "012‑345‑678", "０１２　３４５ー６７８", "012\u{200b}345\u{a0}678"]
        {
            assert_eq!(text.parse(), Ok(MatchCode(12_345_678)), "{text}");
        }
    }

    #[test]
    fn anything_but_nine_digits_is_refused() {
        for text in ["", "12345678", "1234567890", "12345678x", "+12345678", "١٢٣٤٥٦٧٨٩"] {
            assert!(text.parse::<MatchCode>().is_err(), "{text}");
        }
    }
}
