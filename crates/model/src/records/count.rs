//! A number of games that two devices can unite without counting one twice, or leaving one out.

use std::{collections::BTreeSet, fmt::Write, num::ParseIntError};

use serde::{Deserialize, Serialize};

/// A key for each game, and a remainder of games that were gone before keys were kept.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Count {
    keys: BTreeSet<u64>,
    remainder: u32,
    /// It was stored as a bare number, so its remainder still includes games that are kept.
    is_bare: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Written {
    Bare(u32),
    /// The remainder, and then the keys in hexadecimal.
    Keyed(String),
}

impl Count {
    pub fn total(&self) -> u32 {
        self.remainder.saturating_add(self.keys.len() as u32)
    }

    /// Says whether the game is new to it.
    pub fn add(&mut self, key: u64) -> bool {
        self.keys.insert(key)
    }

    pub fn is_bare(&self) -> bool {
        self.is_bare
    }

    /// Takes a game that the bare number counted out of the remainder.
    pub fn adopt(&mut self, key: u64) {
        if self.keys.insert(key) {
            self.remainder = self.remainder.saturating_sub(1);
        }
    }

    pub fn fix_remainder(&mut self) {
        self.is_bare = false;
    }

    /// Two remainders may share games, so the larger stands.
    pub fn unite(&mut self, other: &Self) {
        self.keys.extend(&other.keys);
        self.remainder = self.remainder.max(other.remainder);
    }
}

impl From<Count> for Written {
    fn from(count: Count) -> Self {
        if count.is_bare {
            return Self::Bare(count.total());
        }
        let mut text = count.remainder.to_string();
        count.keys.iter().for_each(|key| _ = write!(text, " {key:x}"));
        Self::Keyed(text)
    }
}

impl TryFrom<Written> for Count {
    type Error = ParseIntError;

    fn try_from(written: Written) -> Result<Self, ParseIntError> {
        match written {
            Written::Bare(remainder) => Ok(Self { remainder, is_bare: true, ..Self::default() }),
            Written::Keyed(text) => {
                let mut words = text.split([' ']);
                let remainder = words.next().unwrap_or_default().parse()?;
                let keys =
                    words.map(|key| u64::from_str_radix(key, 16)).collect::<Result<_, _>>()?;
                Ok(Self { keys, remainder, is_bare: false })
            }
        }
    }
}

#[test]
fn two_old_counts_unite_as_their_kept_games_and_the_larger_remainder() {
    let [mut here, there] = [("5", [1, 2, 3]), ("7", [3, 4, 5])].map(|(stored, kept)| {
        let mut count: Count = ron::from_str(stored).unwrap();
        assert_eq!(ron::to_string(&count).unwrap(), stored);
        kept.into_iter().for_each(|key| count.adopt(key));
        count.fix_remainder();
        count
    });
    assert_eq!([here.total(), there.total()], [5, 7]);
    here.unite(&there);
    assert_eq!(here.total(), 5 + 4);
    assert_eq!(ron::from_str(&ron::to_string(&here).unwrap()), Ok(here));
}
