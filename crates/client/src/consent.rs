//! Which servers the player's scores may go to.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The player's answer to each server that has asked, by its address.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Consent {
    answers: BTreeMap<String, bool>,
    /// A no that named no server. It stands for all that have no answer of their own.
    pub declines_others: bool,
}

impl Consent {
    /// `None` while the player has yet to say.
    pub fn answer(&self, server: &str) -> Option<bool> {
        self.answers.get(server).copied().or(self.declines_others.then_some(false))
    }

    pub fn set(&mut self, server: &str, agrees: bool) {
        self.answers.insert(server.into(), agrees);
    }

    /// A no stays.
    pub fn forget_yes(&mut self, server: &str) {
        self.answers.retain(|to, agrees| to != server || !*agrees);
    }

    /// Of two answers to one server, the no stands. `unnamed` is an answer that came with `other`
    /// and named no server, so it counts only if it is a no.
    pub fn unite(&mut self, other: &Self, unnamed: Option<bool>) {
        let declines_others = other.declines_others || unnamed == Some(false);
        let other = Self { declines_others, ..other.clone() };
        let both = |server: &String| {
            let answers = [self.answer(server), other.answer(server)];
            (server.clone(), !answers.contains(&Some(false)))
        };
        self.answers = self.answers.keys().chain(other.answers.keys()).map(both).collect();
        self.declines_others |= declines_others;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every way to have answered two servers.
    fn all() -> impl Iterator<Item = Consent> {
        (0..18).map(|number| {
            let mut consent = Consent { declines_others: number >= 9, ..Default::default() };
            for (server, digit) in [("a", number % 3), ("b", number / 3 % 3)] {
                (digit > 0).then(|| consent.set(server, digit == 1));
            }
            consent
        })
    }

    fn united(mut own: Consent, other: &Consent, unnamed: Option<bool>) -> Consent {
        own.unite(other, unnamed);
        own
    }

    #[test]
    fn uniting_ends_the_same_either_way_and_twice_and_makes_up_no_yes() {
        for (one, other) in all().flat_map(|one| all().map(move |other| (one.clone(), other))) {
            let both = united(one.clone(), &other, None);
            assert_eq!(both, united(other.clone(), &one, None));
            assert_eq!(both, united(both.clone(), &other, None));
            for server in ["a", "b", "c"] {
                let answers = [one.answer(server), other.answer(server)];
                assert_eq!(both.answer(server), answers.into_iter().flatten().min());
            }
        }
    }

    #[test]
    fn an_answer_that_names_no_server_counts_only_as_a_no() {
        let after = |answer| united(Consent::default(), &Consent::default(), Some(answer));
        assert_eq!([after(true).answer("a"), after(false).answer("a")], [None, Some(false)]);
    }
}
