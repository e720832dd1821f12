use serde::{Deserialize, Serialize};

/// Makes a request safe to repeat: all that carry the same key count as one.
///
/// Draw it at random when the player asks for something, and keep it until the answer has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct RequestKey(u64);

impl RequestKey {
    pub fn new(random: u64) -> Self {
        Self(random)
    }

    pub fn number(self) -> u64 {
        self.0
    }
}

impl TryFrom<String> for RequestKey {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse().map(Self).map_err(|_| {
            let quoted: String = text.chars().take(40).collect();
            format!("the key {quoted:?} is not a number from 0 to {}", u64::MAX)
        })
    }
}

/// In decimal, because JavaScript's numbers can't hold 64 bits.
impl From<RequestKey> for String {
    fn from(key: RequestKey) -> Self {
        key.0.to_string()
    }
}
