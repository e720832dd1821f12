//! Opens links, codes, rule files and backups, whether pasted, dropped or sent by the system.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use bevy::window::FileDragAndDrop;
use tile_model::{Link, MAX_BACKUP_BYTES, Mode, NewGame};
use tile_rules::{Design, Rules, Shared};

use super::link::read_link;
use crate::{
    features::{
        backup::BackupAction,
        courses::OpenLesson,
        daily::OpenDaily,
        screens::{GameChosen, Screens},
    },
    game::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<OpenLink>()
        .add_systems(Update, receive.in_set(GameSystems::Gestures))
        .add_systems(Update, open_lessons.in_set(GameSystems::ModeInput));
}

/// The mode that it belongs to opens it.
#[derive(Message)]
pub(crate) struct OpenLink(pub Link);

/// What a mode needs to open its links.
#[derive(SystemParam)]
pub(crate) struct Links<'w, 's> {
    links: MessageReader<'w, 's, OpenLink>,
    game: Res<'w, Game>,
    today: Res<'w, Today>,
    pub screens: ResMut<'w, Screens>,
    pub commands: Commands<'w, 's>,
}

impl Links<'_, '_> {
    pub fn read(&mut self) -> Vec<Link> {
        self.links.read().map(|OpenLink(link)| link.clone()).collect()
    }

    /// Opens the date's puzzle or the game in progress that a link names. Says whether it did.
    pub fn return_to(&mut self, link: &Link, mode: Mode, design: Option<Design>) -> bool {
        self.commands.write_message(GameChosen);
        if let Some(day) = link.date(self.today.0) {
            self.commands.write_message(OpenDaily { mode, day, design });
        } else if let Some(id) = link.game_in_progress(self.game.saved()) {
            self.screens.close_all();
            self.commands.write_message(Intent::Resume(id));
        } else {
            return false;
        }
        true
    }

    pub fn start(&mut self, new_game: NewGame, design: Option<Design>) {
        self.screens.close_all();
        let design = design.unwrap_or(self.game.own_session().design());
        self.commands.write_message(Intent::Start(new_game, design));
    }
}

fn receive(
    mut notices: MessageReader<Notice>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut links: MessageWriter<OpenLink>,
    mut backups: MessageWriter<BackupAction>,
    mut toasts: ResMut<Toasts>,
) {
    let mut received = Vec::new();
    for notice in notices.read() {
        match notice {
            Notice::Received(text) => received.push(read_link(text)),
            Notice::File(bytes) => _ = backups.write(BackupAction::Import(bytes.clone())),
            Notice::Copied => toasts.push(msg!("share-copied")),
            Notice::Tell(words) => toasts.push(words.clone()),
            _ => {}
        }
    }
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf, .. } = drop else { continue };
        match read_file(path_buf) {
            Ok(bytes) => match Rules::from_bytes(&bytes) {
                Ok(rules) => received.push(Ok(Link::Shared(Shared::Rules(rules), None))),
                Err(_) if starts_like_a_backup(&bytes) => {
                    backups.write(BackupAction::Import(bytes.into()));
                }
                Err(why) => received.push(Err(why.explain())),
            },
            Err(why) => toasts.push(why.explain()),
        }
    }
    for link in received {
        match link {
            Ok(link) => _ = links.write(OpenLink(link)),
            Err(why) => toasts.push(why),
        }
    }
}

/// Only its letters are looked at, so that no encoding or layout hides it.
fn starts_like_a_backup(bytes: &[u8]) -> bool {
    let letters = bytes.iter().take(4096).filter(|it| it.is_ascii_alphabetic());
    letters.map(|&it| char::from(it)).collect::<String>().contains("datagames")
}

fn open_lessons(mut links: Links) {
    for link in links.read() {
        if let Link::Lesson(lesson) = link {
            links.commands.write_message(OpenLesson::This(lesson));
        }
    }
}

/// Reads no more than it takes to see that a file is too long for any use.
pub(crate) fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BACKUP_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
