//! Carrying a player to another device.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::RequestKey;

/// The twelve digits that let one more device be a player. `Debug` hides them.
///
/// ```
/// # use tile_protocol::TransferCode;
/// let code: TransferCode = "0123 4567-8901".parse()?;
/// assert_eq!(code.to_string(), "012345678901");
/// assert_eq!(format!("{code:#}"), "0123 4567 8901");
/// # Ok::<(), tile_protocol::TransferCodeError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct TransferCode(u64);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a transfer code, which has {digits} digits", digits = TransferCode::DIGITS)]
pub struct TransferCodeError(String);

impl TransferCode {
    pub const DIGITS: usize = 12;
    /// How many codes there are.
    pub const COUNT: u64 = 10_u64.pow(Self::DIGITS as u32);

    /// The code made of the last twelve digits of `number`.
    pub fn new(number: u64) -> Self {
        Self(number % Self::COUNT)
    }
}

impl FromStr for TransferCode {
    type Err = TransferCodeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = crate::code::read_digits(text, Self::DIGITS);
        number.map(Self).ok_or_else(|| TransferCodeError(text.chars().take(40).collect()))
    }
}

/// `{:#}` writes the digits in fours, so that they don't look like a match's code.
impl fmt::Display for TransferCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let gap = if f.alternate() { " " } else { "" };
        let [high, middle, low] = [100_000_000, 10_000, 1].map(|unit| self.0 / unit % 10_000);
        write!(f, "{high:04}{gap}{middle:04}{gap}{low:04}")
    }
}

impl fmt::Debug for TransferCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("TransferCode(..)")
    }
}

impl TryFrom<String> for TransferCode {
    type Error = TransferCodeError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<TransferCode> for String {
    fn from(code: TransferCode) -> Self {
        code.to_string()
    }
}

/// A code to show on the device that has the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Transfer {
    pub code: TransferCode,
    /// How long it stays good.
    pub seconds: u32,
}

impl Transfer {
    pub fn new(code: TransferCode, seconds: u32) -> Self {
        Self { code, seconds }
    }
}

/// What has become of a player's latest code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TransferState {
    /// Whether it is still unused, and good.
    pub pending: bool,
}

impl TransferState {
    pub fn new(pending: bool) -> Self {
        Self { pending }
    }
}

/// What the other device sends. Once a code is used, only the same key gets an answer again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Redemption {
    pub code: TransferCode,
    pub key: RequestKey,
}

impl Redemption {
    pub fn new(code: TransferCode, key: RequestKey) -> Self {
        Self { code, key }
    }
}
