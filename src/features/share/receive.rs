//! Opens links, codes and rule files, whether pasted, dropped or sent by the system.

use std::{fs::File, io::Read};

use bevy::{ecs::system::SystemParam, prelude::*, window::FileDragAndDrop};
use tile_client::protocol::MatchCode;
use tile_rules::{Rules, Shared};

use crate::{
    base::{
        platform::Notice,
        schedule::GameSystems,
        text::{Explain, Phrase, msg},
        toasts::Toasts,
    },
    features::{
        online::{LobbyAction, Server},
        screens::{Screen, Screens},
        setup::{Presets, StonesSetup, UNSAVED},
    },
    game::{Game, Intent},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, receive.in_set(GameSystems::Gestures));
}

#[derive(SystemParam)]
struct Opener<'w> {
    game: Res<'w, Game>,
    setup: ResMut<'w, StonesSetup>,
    presets: Res<'w, Presets>,
    screens: ResMut<'w, Screens>,
    toasts: ResMut<'w, Toasts>,
    intents: MessageWriter<'w, Intent>,
    lobby: MessageWriter<'w, LobbyAction>,
    server: Option<Res<'w, Server>>,
}

fn receive(
    mut notices: MessageReader<Notice>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut opener: Opener,
) {
    for notice in notices.read() {
        match notice {
            Notice::Received(text) => match invitation(text) {
                Some(code) => opener.join(code),
                None => opener.open(read_text(text)),
            },
            Notice::Copied => opener.toasts.push(msg!("share-copied")),
            Notice::Failed(why) => opener.toasts.push(why.clone()),
            Notice::WasAway(_) | Notice::Covered(_) => {}
        }
    }
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            let bytes = read_rule_file(path_buf).map_err(|why| why.explain());
            let rules =
                bytes.and_then(|bytes| Rules::from_bytes(&bytes).map_err(|why| why.explain()));
            opener.open(rules.map(Shared::Rules));
        }
    }
}

/// A match's code, alone or in its link.
fn invitation(text: &str) -> Option<MatchCode> {
    let in_link = text
        .split_once("join=")
        .and_then(|(_, rest)| rest.split(|c: char| !c.is_ascii_digit()).next());
    in_link.unwrap_or(text).parse().ok()
}

/// A phone has no files to hand, so the text of a rule file can be pasted too.
fn read_text(text: &str) -> Result<Shared, Phrase> {
    if text.contains('(') && !text.contains("code=") {
        return Rules::from_ron(text).map(Shared::Rules).map_err(|why| why.explain());
    }
    text.parse::<Shared>().map_err(|why| why.explain())
}

impl Opener<'_> {
    fn join(&mut self, code: MatchCode) {
        if self.server.is_none() {
            return self.toasts.push(msg!("refused-no-server"));
        }
        self.lobby.write(LobbyAction::Join(code));
    }

    fn open(&mut self, shared: Result<Shared, Phrase>) {
        match shared {
            Ok(Shared::Rules(mut rules)) => {
                // A file that gives no name is called Classic, whatever it changes.
                if self.presets.all().any(|known| known.name == rules.name && known != rules) {
                    rules.name = UNSAVED.into();
                }
                self.setup.rules = rules;
                self.screens.open(Screen::Stones);
            }
            Ok(game) => {
                self.intents.write(Intent::Start(game.into(), self.game.session().design()));
                self.screens.close_all();
            }
            Err(why) => self.toasts.push(why),
        }
    }
}

/// Reads just enough for the rules to see whether the file is too long.
pub(crate) fn read_rule_file(path: &std::path::Path) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(Rules::MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
