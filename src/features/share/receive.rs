//! Opens links, codes, rule files and backups, whether pasted, dropped or sent by the system.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use bevy::{ecs::system::SystemParam, prelude::*, window::FileDragAndDrop};
use tile_model::{ClueOrigin, MAX_STORED_BYTES};
use tile_rules::{Rules, Shared};

use super::Link;
use crate::{
    base::{
        calendar::Today,
        platform::Notice,
        schedule::GameSystems,
        text::{Explain, Phrase, msg},
        toasts::Toasts,
    },
    features::{
        backup::BackupAction,
        clues::DealClues,
        daily::{Daily, OpenDaily, date_of_clues, date_of_deal},
        journey::OpenLevel,
        online::{LobbyAction, Server},
        screens::{Screen, Screens},
        setup::SetupAction,
    },
    game::{Game, Intent},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<OpenLink>().add_systems(Update, receive.in_set(GameSystems::Gestures));
}

#[derive(Message)]
pub(crate) struct OpenLink(pub Link);

#[derive(SystemParam)]
struct Opener<'w, 's> {
    game: Res<'w, Game>,
    today: Res<'w, Today>,
    screens: ResMut<'w, Screens>,
    toasts: ResMut<'w, Toasts>,
    server: Option<Res<'w, Server>>,
    commands: Commands<'w, 's>,
}

fn receive(
    mut notices: MessageReader<Notice>,
    mut links: MessageReader<OpenLink>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut opener: Opener,
) {
    for OpenLink(link) in links.read() {
        opener.open(Ok(link.clone()));
    }
    for notice in notices.read() {
        match notice {
            Notice::Received(text) => opener.open(Link::read(text)),
            Notice::File(bytes) => {
                _ = opener.commands.write_message(BackupAction::Import(bytes.clone()))
            }
            Notice::Copied => opener.toasts.push(msg!("share-copied")),
            Notice::Tell(words) => opener.toasts.push(words.clone()),
            _ => {}
        }
    }
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            opener.open_file(path_buf);
        }
    }
}

impl Opener<'_, '_> {
    fn open_file(&mut self, path: &Path) {
        const BACKUP: &[u8] = b"games:";
        match read_file(path) {
            Ok(bytes) if bytes.windows(BACKUP.len()).take(64).any(|it| it == BACKUP) => {
                self.commands.write_message(BackupAction::Import(bytes.into()));
            }
            Ok(bytes) => {
                let rules = Rules::from_bytes(&bytes).map_err(|why| why.explain());
                self.open(rules.map(|rules| Link::Shared(Shared::Rules(rules), None)));
            }
            Err(why) => self.toasts.push(why.explain()),
        }
    }

    fn open(&mut self, link: Result<Link, Phrase>) {
        match link {
            Err(why) => self.toasts.push(why),
            Ok(Link::Invitation(_)) if self.server.is_none() => {
                self.toasts.push(msg!("refused-no-server"))
            }
            Ok(Link::Invitation(code)) => _ = self.commands.write_message(LobbyAction::Join(code)),
            Ok(Link::Shared(Shared::Rules(rules), _)) => {
                self.commands.write_message(SetupAction::Receive(rules));
                self.screens.close_dialog();
                self.screens.open(Screen::Stones);
            }
            Ok(Link::Clues(recipe, design)) => {
                let (design, origin) =
                    (design.unwrap_or(self.game.clue_design()), ClueOrigin::Seed(recipe));
                match date_of_clues(recipe, *self.today) {
                    Some(day) => {
                        self.commands.write_message(OpenDaily { daily: Daily::Clues, day, design })
                    }
                    None => self.commands.write_message(DealClues::Known {
                        origin,
                        is_first_try: false,
                        design,
                    }),
                };
                self.commands.write_message(LobbyAction::StopOpening);
            }
            Ok(Link::Level(level)) => {
                self.commands
                    .write_message(OpenLevel(level))
                    .write_message(LobbyAction::StopOpening);
                self.screens.close_all();
            }
            Ok(Link::Shared(game, design)) => {
                let design = design.unwrap_or(self.game.own_session().design());
                match date_of_deal(&game, *self.today) {
                    Some(day) => {
                        self.commands.write_message(OpenDaily { daily: Daily::Deal, day, design })
                    }
                    None => self.commands.write_message(Intent::Start(game.into(), design)),
                };
                self.commands.write_message(LobbyAction::StopOpening);
                self.screens.close_all();
            }
        }
    }
}

/// Reads no more than it takes to see that a file is too long for any use.
pub(crate) fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_STORED_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
