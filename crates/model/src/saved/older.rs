//! The games that were played long ago. A launch reads only a few numbers of each.

use std::{collections::HashSet, fmt::Write, mem::discriminant};

use serde::{Deserialize, Serialize};

use super::{GameId, MatchPlace, SavedGames, Summary};
use crate::{Sort, Stored};

/// So many finished games keep their summaries, and as many unfinished ones.
pub(super) const RECENT: usize = 200;
/// Games leave the recent ones so many at a time, so that the long list is seldom written.
pub(super) const BATCH: usize = 50;

/// The latest played first. It is stored as one text, which is far quicker to read than RON.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct OlderGames(pub(super) Vec<Listed>);

impl Stored for OlderGames {
    const FILE: &'static str = "older-games.ron";
    const VERSION: u32 = 1;
    const IS_COMPACT: bool = true;
}

/// What is known of every game, however old.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Listed {
    pub id: GameId,
    pub sort: Sort,
    pub moves: u32,
    pub is_finished: bool,
    pub(super) day: u32,
    pub(super) original: GameId,
    /// The date whose puzzle it is.
    pub(super) daily: Option<u32>,
}

impl Listed {
    pub fn is_daily(&self, sort: Sort, day: u32) -> bool {
        (self.sort, self.daily) == (sort, Some(day))
    }

    /// `id sort moves finished day original daily`. The last two are empty if they say nothing.
    fn write(&self, text: &mut String) {
        let Self { id, sort, moves, is_finished, day, original, daily } = *self;
        let original = if original == id { String::new() } else { original.to_string() };
        let (sort, daily) = (sort.name(), daily.map(|it| it.to_string()).unwrap_or_default());
        _ = write!(text, "{id} {sort} {moves} {} {day} {original} {daily},", u8::from(is_finished));
    }

    fn read(text: &str) -> Option<Self> {
        let mut words = text.split([' ']);
        let (id, sort) = (words.next()?.parse().ok()?, words.next()?);
        Some(Self {
            id,
            sort: Sort::ALL.into_iter().find(|it| it.name() == sort)?,
            moves: words.next()?.parse().ok()?,
            is_finished: words.next()? == "1",
            day: words.next()?.parse().ok()?,
            original: words.next()?.parse().unwrap_or(id),
            daily: words.next()?.parse().ok(),
        })
    }
}

impl From<OlderGames> for String {
    fn from(games: OlderGames) -> Self {
        let mut text = Self::new();
        games.0.iter().for_each(|game| game.write(&mut text));
        text
    }
}

impl TryFrom<String> for OlderGames {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let games: Option<_> = text.split_terminator(',').map(Listed::read).collect();
        games.map(Self).ok_or("a game's entry can't be read")
    }
}

impl Summary {
    pub(super) fn listed(&self) -> Listed {
        let (sort, daily) = self.detail.sort_and_date();
        let Self { id, moves, day, .. } = *self;
        let original = id.original(self.copy_of, self.place());
        Listed { id, sort, moves, is_finished: self.is_finished(), day, original, daily }
    }

    /// Whether something other than the list of games leads back to it.
    pub(super) fn is_awaited(&self) -> bool {
        let has_own_way = || {
            self.detail.lesson().is_some()
                || self.place().is_some()
                || self.listed().daily.is_some()
        };
        !self.is_kept || self.has_unsent() || !self.is_finished() && has_own_way()
    }
}

impl SavedGames {
    /// Every game that the player can return to: the one on the board, the recent, and the older.
    pub fn listed(&self) -> impl Iterator<Item = Listed> {
        self.summaries().map(|it| it.listed()).chain(self.older.iter().copied())
    }

    pub fn find_match(&self, place: &MatchPlace) -> Option<GameId> {
        let original = GameId::of(place);
        self.listed().find(|it| it.original == original).map(|it| it.id)
    }

    /// That of an older game takes a read of its file, as does one from version 1 of the list.
    pub fn summary(&self, id: GameId) -> Option<Summary> {
        let recent = self.summaries().find(|it| it.id == id && !it.lacks_verdict());
        let read = || Some(self.read(id).filter(|_| self.contains(id))?.summary());
        recent.map(|it| it.into_owned()).or_else(read)
    }

    /// Moves the games that are no longer recent to the older ones. The latest from each origin
    /// stays, since the menu and the next new game go by it.
    pub(super) fn shelve(&mut self) {
        let (mut origins, mut counts) = (HashSet::new(), [0; 2]);
        let is_old = |it: &&Summary| {
            let origin = (it.origin().as_ref().map(discriminant), it.mode() as u8);
            let is_latest = origins.insert((origin, it.clue_origin().as_ref().map(discriminant)));
            let count = &mut counts[usize::from(it.is_finished())];
            *count += 1;
            *count > RECENT && !is_latest && !it.is_awaited() && !self.replaced.contains(&it.id)
        };
        let old: Vec<_> = self.others.iter().filter(is_old).map(Summary::listed).collect();
        if old.len() >= BATCH {
            let ids: HashSet<_> = old.iter().map(|it| it.id).collect();
            self.others.retain(|it| !ids.contains(&it.id));
            self.older.splice(..0, old);
            self.older.sort_by_key(|it| std::cmp::Reverse(it.day));
            (self.unsaved.older, self.unsaved.list) = (true, true);
        }
    }
}
