//! The envelope of every stored file: `(version: 1, data: …)`, in RON.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tile_rules::text;

/// No stored file is read beyond this. A game of the most moves allowed takes a fifth of it.
pub const MAX_STORED_BYTES: u64 = 32 << 20;
/// It leaves 5 kB for each of 100,000 games. A puzzle of 120 moves takes 3 kB.
pub const MAX_BACKUP_BYTES: u64 = 512 << 20;

/// Something that has a file of its own.
pub trait Stored: Serialize + DeserializeOwned + Send + 'static {
    const FILE: &'static str;
    /// The one that is written. The type must also read what every earlier version wrote.
    const VERSION: u32;
    /// Without line breaks and spaces, for what there is much of.
    const IS_COMPACT: bool = false;
    const MAX_BYTES: u64 = MAX_STORED_BYTES;
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Unreadable {
    #[error("is from a newer version of the game")]
    Newer,
    #[error("is too large")]
    TooLarge,
    #[error("is damaged")]
    Damaged(String),
}

pub fn encode<T: Stored>(data: &T) -> Result<String, ron::Error> {
    let file = Envelope { version: T::VERSION, data };
    if T::IS_COMPACT {
        return ron::to_string(&file);
    }
    let layout = ron::ser::PrettyConfig::new().depth_limit(4).indentor("  ").new_line("\n");
    ron::ser::to_string_pretty(&file, layout)
}

pub fn decode<T: Stored>(bytes: &[u8]) -> Result<T, Unreadable> {
    if bytes.len() as u64 > T::MAX_BYTES {
        return Err(Unreadable::TooLarge);
    }
    let text = text::decode(bytes).map_err(|why| Unreadable::Damaged(why.to_string()))?;
    let is_newer = || ron::from_str(&text).is_ok_and(|it: Header| it.version > T::VERSION);
    match ron::from_str::<Envelope<T>>(&text) {
        Ok(file) if (1..=T::VERSION).contains(&file.version) => Ok(file.data),
        _ if is_newer() => Err(Unreadable::Newer),
        Ok(file) => Err(Unreadable::Damaged(format!("there is no version {}", file.version))),
        Err(error) => Err(Unreadable::Damaged(error.to_string())),
    }
}
