//! The next stone game as the player has set it up, and the presets that they have saved.

use std::collections::HashSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tile_model::{NewGame, Opponent, Stored};
use tile_rules::{Level, Rules};

use crate::base::{
    schedule::GameSystems,
    storage,
    text::{Locale, Phrase, msg, plain},
    toasts::Toasts,
};

const MAX_PRESETS: usize = 24;
/// What rules are called once a field has been changed, until they are saved.
pub(crate) const UNSAVED: &str = "Custom";

pub(super) fn plugin(app: &mut App) {
    storage::keep::<StonesSetup>(app);
    storage::keep::<Presets>(app);
    app.add_message::<SetupAction>().add_systems(Update, set_up.in_set(GameSystems::Features));
}

#[derive(Message, Clone, Debug, PartialEq)]
pub(crate) enum SetupAction {
    Change(StonesSetup),
    /// Rules from a link or a file.
    Receive(Rules),
    SavePreset,
    DeletePreset,
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct StonesSetup {
    pub rules: Rules,
    /// `None` for two players at this device.
    pub computer: Option<Level>,
    pub computer_starts: bool,
    /// The player picked these rules, so they stay whoever the opponent is.
    #[serde(default)]
    pub are_rules_chosen: bool,
}

#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Presets(pub Vec<Rules>);

impl Stored for StonesSetup {
    const FILE: &'static str = "setup.ron";
    const VERSION: u32 = 1;
}

impl Stored for Presets {
    const FILE: &'static str = "presets.ron";
    const VERSION: u32 = 1;
}

/// The game's own names are translated, and a player's are not.
pub(crate) fn rules_name(name: &str) -> Phrase {
    match Rules::preset_names().find(|preset| is_capitalised(preset, name)) {
        Some(preset) => msg!("rules-preset", preset = preset),
        None if name == UNSAVED => msg!("rules-unsaved"),
        None => plain(name),
    }
}

fn is_capitalised(word: &str, name: &str) -> bool {
    name.eq_ignore_ascii_case(word)
        && name.starts_with(char::is_uppercase)
        && name[1..] == word[1..]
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

    /// The first release's default against the computer was Match.
    fn has_usual_rules(&self) -> bool {
        let usual: &[&str] =
            if self.computer.is_some() { &["tournament", "match"] } else { &["classic"] };
        !self.are_rules_chosen
            && usual.iter().any(|name| Rules::preset(name).as_ref() == Some(&self.rules))
    }

    pub fn with_rules(&self, rules: Rules) -> Self {
        Self { rules, are_rules_chosen: true, ..*self }
    }
}

impl Presets {
    /// The game's own, then the player's.
    pub fn all(&self) -> impl Iterator<Item = Rules> {
        Rules::preset_names().filter_map(Rules::preset).chain(self.0.iter().cloned())
    }

    /// Rules that are here already, under any name, are not added again.
    pub fn unite(&mut self, other: Self, locale: &Locale) {
        for mut rules in other.0 {
            let is_known = self.0.iter().any(|known| {
                let mut renamed = known.clone();
                renamed.name.clone_from(&rules.name);
                renamed == rules
            });
            if !is_known {
                rules.name = self.unused_name(&rules.name, locale);
                self.0.push(rules);
            }
        }
    }

    /// Phones may have no keyboard, so a preset without a name of its own is given a number.
    fn unused_name(&self, wanted: &str, locale: &Locale) -> String {
        let numbered = (1_u32..).map(|number| locale.say(&msg!("rules-numbered", number = number)));
        let mut names = [wanted.to_owned()].into_iter().chain(numbered);
        let taken: HashSet<_> =
            self.all().map(|rules| rules.name).chain([UNSAVED.into()]).collect();
        names.find(|name| !taken.contains(name)).unwrap_or_default()
    }
}

fn set_up(
    mut actions: MessageReader<SetupAction>,
    mut setup: ResMut<StonesSetup>,
    mut presets: ResMut<Presets>,
    mut toasts: ResMut<Toasts>,
    locale: Res<Locale>,
) {
    for action in actions.read() {
        match action {
            SetupAction::Change(changed) => setup.clone_from(changed),
            SetupAction::Receive(rules) => {
                *setup = setup.with_rules(rules.clone());
                // A file that gives no name is called Classic, whatever it changes.
                if presets.all().any(|known| known.name == rules.name && known != *rules) {
                    setup.rules.name = UNSAVED.into();
                }
            }
            SetupAction::SavePreset if presets.0.contains(&setup.rules) => {}
            SetupAction::SavePreset if presets.0.len() >= MAX_PRESETS => {
                toasts.push(msg!("presets-full", presets = MAX_PRESETS));
            }
            SetupAction::SavePreset => {
                setup.rules.name = presets.unused_name(&setup.rules.name, &locale);
                presets.0.push(setup.rules.clone());
            }
            // The rules stay set up, so a slip is undone by saving them again.
            SetupAction::DeletePreset => presets.0.retain(|preset| *preset != setup.rules),
        }
    }
}
