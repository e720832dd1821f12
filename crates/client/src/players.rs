//! Who the player is on each server. A token is dropped only when its player is deleted.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tile_protocol::{Player, Token};

/// So many of a server's other players are offered and tried. All are kept.
const MAX_OFFERED: usize = 20;

/// By the server's address, so that no server ever sees another's token.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Players(BTreeMap<String, OwnPlayer>);

/// Whom the device plays as on one server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnPlayer {
    pub token: Token,
    pub name: String,
    /// Whoever else the device has been there, in the order of their tokens.
    #[serde(default)]
    others: Vec<Player>,
    /// They have asked to be deleted, and the server has yet to say that they are.
    #[serde(default)]
    pub is_leaving: bool,
    /// The server refused the token when it last saw it, in this run.
    #[serde(skip)]
    pub is_unknown: bool,
}

impl Players {
    pub fn on(&self, server: &str) -> Option<&OwnPlayer> {
        self.0.get(server)
    }

    pub fn set_leaving(&mut self, server: &str, is_leaving: bool) {
        self.0.get_mut(server).into_iter().for_each(|own| own.is_leaving = is_leaving);
    }

    pub fn set_unknown(&mut self, server: &str, is_unknown: bool) {
        self.0.get_mut(server).into_iter().for_each(|own| own.is_unknown = is_unknown);
    }

    /// Whoever played there before is kept.
    pub fn play_as(&mut self, server: &str, Player { token, name }: Player) {
        let own =
            OwnPlayer { token, name, others: Vec::new(), is_leaving: false, is_unknown: false };
        self.replace(&Self([(server.into(), own)].into()));
    }

    /// One of the others, if there are any, takes their place.
    pub fn delete(&mut self, server: &str) {
        let others = self.0.remove(server).map(|own| own.others).unwrap_or_default();
        let Some(next) = others.first() else { return };
        self.play_as(server, next.clone());
        self.0.entry(server.into()).and_modify(|own| own.keep(others.into_iter()));
    }

    /// Keeps every token of both. Returns whether `other` plays as someone else on some server.
    pub fn add_missing(&mut self, other: &Self) -> bool {
        let differ = other.0.iter().filter(|&(server, theirs)| {
            let own = self.0.entry(server.clone()).or_insert_with(|| theirs.clone());
            own.keep(theirs.all());
            own.token != theirs.token
        });
        differ.count() > 0
    }

    /// Plays as `other` does, and keeps every token of both.
    pub fn replace(&mut self, other: &Self) {
        let before = std::mem::replace(self, other.clone());
        self.add_missing(&before);
    }
}

impl OwnPlayer {
    pub fn others(&self) -> impl Iterator<Item = &Player> {
        self.others.iter().take(MAX_OFFERED)
    }

    fn all(&self) -> impl Iterator<Item = Player> {
        let own = Player { token: self.token.clone(), name: self.name.clone() };
        self.others.iter().cloned().chain([own])
    }

    fn keep(&mut self, more: impl Iterator<Item = Player>) {
        self.others.extend(more.filter(|it| it.token != self.token));
        self.others.sort_by(|a, b| a.token.secret().cmp(b.token.secret()));
        self.others.dedup_by(|a, b| a.token == b.token);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    /// A device that has been each of these in turn. A capital plays on another server.
    fn device(names: &str) -> Players {
        let mut players = Players::default();
        for name in names.chars() {
            let server = if name.is_uppercase() { "far" } else { "near" };
            players.play_as(server, Player { token: Token::new(name), name: name.into() });
        }
        players
    }

    fn names(players: &Players) -> BTreeSet<char> {
        let all = players.0.values().flat_map(OwnPlayer::all);
        all.flat_map(|it| it.token.secret().chars().next()).collect()
    }

    #[test]
    fn no_merge_drops_a_token_and_a_second_changes_nothing() {
        let pasts = ["", "a", "b", "ab", "ba", "aba", "cX", "Y", "XYa"];
        for (here, there) in pasts.into_iter().flat_map(|here| pasts.map(|there| (here, there))) {
            let (mut kept, mut taken) = (device(here), device(there));
            assert_eq!(kept.add_missing(&device(there)), taken.clone().add_missing(&device(here)));
            assert_eq!(names(&kept), here.chars().chain(there.chars()).collect());
            taken.replace(&device(here));
            assert_eq!(taken, kept, "to take the other's player is to import the other way");
            kept.add_missing(&device(there));
            assert_eq!(kept, taken);
        }
    }

    #[test]
    fn deleting_drops_only_the_one_who_plays() {
        let mut players = device("abXc");
        for left in ["Xab", "Xb", "X", "X"] {
            players.delete("near");
            assert_eq!(names(&players), left.chars().collect());
        }
    }
}
