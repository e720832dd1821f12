//! Sets the next stone game up, and opens the rules and the games that links bring.

use tile_client::protocol::nameless;
use tile_model::{MAX_PRESETS, Presets, StonesSetup, UNSAVED};
use tile_rules::{Level, Rules, Shared};

use super::{StonesScreen, words::rules_title};
use crate::{features::records::numbered_names, modes::prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open_links.in_set(GameSystems::ModeInput));
    app.add_message::<SetupAction>().add_systems(Update, set_up.in_set(GameSystems::Features));
}

#[derive(Message, Clone, Debug, PartialEq)]
pub(crate) enum SetupAction {
    /// Goes on to the rules of a game against this opponent, or else a person at this device.
    Against(Option<Level>),
    Change(StonesSetup),
    /// Other rules, in place of those that are set up.
    Choose(Rules),
    /// Rules from a link or a file.
    Receive(Rules),
    SavePreset,
    DeletePreset,
    Share,
}

impl ModeAction for SetupAction {
    fn repeats(&self) -> bool {
        matches!(self, Self::Change(_))
    }
}

fn open_links(mut links: Links) {
    for link in links.read() {
        match &link {
            Link::Shared(Shared::Rules(rules), _) => {
                links.commands.write_message(SetupAction::Receive(rules.clone()));
                links.screens.close_dialog();
                links.screens.open(StonesScreen::Ways.into());
                links.screens.open(StonesScreen::Setup.into());
            }
            Link::Shared(game @ Shared::Game { .. }, design)
                if !links.return_to(&link, Mode::Stones, *design) =>
            {
                links.start(game.clone().into(), *design)
            }
            _ => {}
        }
    }
}

#[derive(SystemParam)]
struct Editor<'w> {
    setup: ResMut<'w, Kept<StonesSetup>>,
    presets: ResMut<'w, Kept<Presets>>,
    toasts: ResMut<'w, Toasts>,
    locale: Res<'w, Locale>,
}

fn set_up(
    mut actions: MessageReader<SetupAction>,
    mut shared: MessageWriter<Shareable>,
    mut editor: Editor,
    mut screens: ResMut<Screens>,
) {
    for action in actions.read().cloned() {
        match action {
            SetupAction::Against(computer) => {
                editor.setup.0 = editor.setup.against(computer);
                screens.open(StonesScreen::Setup.into());
            }
            SetupAction::Change(changed) => editor.setup.0 = changed,
            SetupAction::Share => {
                let rules = nameless(editor.setup.rules.clone());
                let lines = vec![msg!("share-rules", name = rules_title(&rules.name))];
                shared.write(Shareable {
                    lines,
                    query: Some(format!("code={}", Shared::Rules(rules))),
                });
            }
            SetupAction::Choose(rules) => editor.choose(rules),
            SetupAction::Receive(mut rules) => {
                // A file that gives no name is called Classic, whatever it changes.
                if editor.presets.all().any(|known| known.name == rules.name && known != rules) {
                    rules.name = UNSAVED.into();
                }
                editor.choose(rules);
            }
            SetupAction::SavePreset if editor.is_saved() => {}
            SetupAction::SavePreset => _ = editor.save(),
            // The rules stay set up, so a slip is undone by saving them again.
            SetupAction::DeletePreset => {
                editor.presets.own.retain(|preset| *preset != editor.setup.rules);
                editor.setup.may_drop_rules = true;
            }
        }
    }
}

impl Editor<'_> {
    fn is_saved(&self) -> bool {
        self.presets.all().any(|preset| preset == self.setup.rules)
    }

    /// Says whether there was room.
    fn save(&mut self) -> bool {
        let Some(name) = self.presets.add(&self.setup.rules, numbered_names(&self.locale)) else {
            self.toasts.push(msg!("presets-full", presets = MAX_PRESETS));
            self.setup.may_drop_rules = true;
            return false;
        };
        self.setup.rules.name = name;
        true
    }

    /// Rules that were edited or received become a preset, rather than be lost.
    fn choose(&mut self, rules: Rules) {
        if rules != self.setup.rules && self.presets.unsaved(&self.setup).is_some() {
            if !self.save() {
                return;
            }
            self.toasts.push(msg!("rules-kept", name = plain(&self.setup.rules.name)));
        }
        self.setup.0 = self.setup.with_rules(rules);
    }
}
