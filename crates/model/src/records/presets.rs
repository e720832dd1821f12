//! The next stone game as the player has set it up, and the presets that they have saved.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use tile_rules::{Level, Rules};

use crate::{NewGame, Opponent, Stored};

/// As many as a backup holds. Edited rules become presets unasked, so it must be out of reach.
pub const MAX_PRESETS: usize = 2000;
/// What rules are called once a field has been changed, until they are saved.
pub const UNSAVED: &str = tile_protocol::CUSTOM_RULES;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StonesSetup {
    pub rules: Rules,
    /// `None` for two players at this device.
    pub computer: Option<Level>,
    pub computer_starts: bool,
    /// The player picked these rules, so they stay whoever the opponent is.
    #[serde(default)]
    pub are_rules_chosen: bool,
    /// The player has deleted these rules, or been told that there is no room to keep them.
    #[serde(default)]
    pub may_drop_rules: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Presets {
    pub own: Vec<Rules>,
}

impl Stored for StonesSetup {
    const FILE: &'static str = "setup.ron";
    const VERSION: u32 = 2;
}

impl Stored for Presets {
    const FILE: &'static str = "presets.ron";
    const VERSION: u32 = 1;
}

impl StonesSetup {
    pub fn new_game(&self) -> NewGame {
        let starts = self.computer_starts;
        let opponent =
            self.computer.map_or(Opponent::Friend, |level| Opponent::Computer { level, starts });
        NewGame::stones(self.rules.clone(), None, opponent)
    }

    /// A Classic game need never end, and on an open board a player can draw by copying. So
    /// against the computer the default is Tournament.
    pub fn against(&self, computer: Option<Level>) -> Self {
        let usual = computer.and_then(|_| Rules::preset("tournament")).unwrap_or_default();
        let rules = if self.has_usual_rules() { usual } else { self.rules.clone() };
        Self { rules, computer, ..*self }
    }

    pub fn online_rules(&self) -> Rules {
        Rules::preset("tournament")
            .filter(|_| self.has_usual_rules())
            .unwrap_or_else(|| self.rules.clone())
    }

    /// A stored set-up may have Match, which was once the default against the computer.
    fn has_usual_rules(&self) -> bool {
        let usual: &[&str] =
            if self.computer.is_some() { &["tournament", "match"] } else { &["classic"] };
        !self.are_rules_chosen
            && usual.iter().any(|name| Rules::preset(name).as_ref() == Some(&self.rules))
    }

    pub fn with_rules(&self, rules: Rules) -> Self {
        Self { rules, are_rules_chosen: true, may_drop_rules: false, ..*self }
    }
}

impl Presets {
    /// The game's own, then the player's.
    pub fn all(&self) -> impl Iterator<Item = Rules> {
        Rules::preset_names().filter_map(Rules::preset).chain(self.own.iter().cloned())
    }

    /// The rules that are set up, unless they are a preset or the player has let them go.
    pub fn unsaved(&self, setup: &StonesSetup) -> Option<Rules> {
        (!setup.may_drop_rules && self.all().all(|it| it != setup.rules))
            .then(|| setup.rules.clone())
    }

    /// Rules that are here already, under any name, are not added again.
    pub fn unite(&mut self, other: Self, numbered: impl Fn(u32) -> String) {
        for mut rules in other.own {
            let is_known = self.own.iter().any(|known| {
                let mut renamed = known.clone();
                renamed.name.clone_from(&rules.name);
                renamed == rules
            });
            if !is_known {
                rules.name = self.unused_name(&rules.name, &numbered);
                self.own.push(rules);
            }
        }
    }

    /// Returns the name that the rules were given, or `None` if there is no room.
    pub fn add(&mut self, rules: &Rules, numbered: impl Fn(u32) -> String) -> Option<String> {
        (self.own.len() < MAX_PRESETS).then(|| {
            let mut named = rules.clone();
            named.name = self.unused_name(&rules.name, numbered);
            self.own.push_mut(named).name.clone()
        })
    }

    /// Phones may have no keyboard, so a preset without a name of its own is given a number.
    fn unused_name(&self, wanted: &str, numbered: impl Fn(u32) -> String) -> String {
        let mut names = [wanted.to_owned()].into_iter().chain((1..).map(numbered));
        let taken: HashSet<_> =
            self.all().map(|rules| rules.name).chain([UNSAVED.into()]).collect();
        names.find(|name| !taken.contains(name)).unwrap_or_default()
    }
}

#[test]
fn edited_rules_are_kept_long_past_a_hundred_and_up_to_the_limit() {
    let rules = Rules::default();
    let mut presets = Presets { own: vec![rules.clone(); 1999] };
    assert_eq!(presets.add(&rules, |it| format!("Mine {it}")).as_deref(), Some("Mine 1"));
    assert_eq!(presets.add(&rules, |it| format!("Mine {it}")), None);
}
