//! One file that carries everything to another device.

mod file;
mod merge;

use std::collections::VecDeque;

use tile_model::Stored;

use super::{
    online::Players,
    screens::{Screen, Screens},
};
use crate::base::{calendar::date_of, prelude::*};
pub(crate) use file::Backup;
use merge::update;
pub(crate) use merge::{Differences, Merge};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<BackupAction>()
        .init_resource::<Differences>()
        .init_resource::<Imports>()
        .add_systems(Update, (queue_actions, follow_imports).chain().in_set(GameSystems::Features));
}

/// One at a time, since each builds on the one before.
#[derive(Resource, Default)]
struct Imports {
    being_stored: Option<Merge>,
    waiting: VecDeque<Backup>,
}

#[derive(Message, Clone, Debug, PartialEq)]
pub(crate) enum BackupAction {
    Export,
    ChooseFile,
    Import(std::sync::Arc<[u8]>),
    /// Whether to take the backup's in place of this device's.
    TakeSettings(bool),
    TakePlayer(bool),
}

/// A backup spans nearly every resource, so each action gets the whole world.
fn queue_actions(mut actions: MessageReader<BackupAction>, mut commands: Commands) {
    for action in actions.read().cloned() {
        commands.queue(move |world: &mut World| carry_out(action, world));
    }
}

fn carry_out(action: BackupAction, world: &mut World) {
    let may_ask = matches!(action, BackupAction::TakeSettings(_) | BackupAction::TakePlayer(_));
    match action {
        BackupAction::Export => export(world),
        BackupAction::ChooseFile => _ = world.write_message(Request::OpenFile),
        BackupAction::Import(bytes) => match Backup::read(&bytes) {
            Ok(backup) => world.resource_mut::<Imports>().waiting.push_back(backup),
            Err(why) => world.resource_mut::<Toasts>().push(why),
        },
        BackupAction::TakeSettings(is_taken) => {
            let theirs = world.resource_mut::<Differences>().settings.take().filter(|_| is_taken);
            theirs.into_iter().for_each(|theirs| update(world, |own| *own = theirs));
        }
        BackupAction::TakePlayer(is_taken) => {
            let theirs = world.resource_mut::<Differences>().players.take().filter(|_| is_taken);
            theirs.into_iter().for_each(|it| update(world, |own: &mut Players| own.replace(&it)));
        }
    }
    if may_ask {
        ask_next(world);
    }
}

fn follow_imports(world: &mut World) {
    loop {
        let mut imports = world.resource_mut::<Imports>();
        let merge = imports.being_stored.take();
        let backup = merge.is_none().then(|| imports.waiting.pop_front()).flatten();
        let Some(merge) = merge.or_else(|| Some(Merge::begin(backup?, world))) else { return };
        if !merge.has_been_tried() {
            world.resource_mut::<Imports>().being_stored = Some(merge);
            return;
        }
        let words = merge.finish(world).inspect(|_| ask_next(world));
        world.resource_mut::<Toasts>().push(words.unwrap_or_else(|why| why));
    }
}

fn ask_next(world: &mut World) {
    let question = match world.resource::<Differences>() {
        Differences { settings: Some(_), .. } => Some(Screen::WhichSettings),
        Differences { players, .. } => players.as_ref().map(|_| Screen::WhichPlayer),
    };
    let mut screens = world.resource_mut::<Screens>();
    screens.close_dialog();
    question.into_iter().for_each(|question| screens.open(question));
}

fn export(world: &mut World) {
    let date = date_of(world.resource::<Today>().0);
    let name = Backup::FILE.replace('.', &format!("-{date}."));
    match Backup::of(world).text() {
        Ok(text) => {
            _ = world.write_message(Request::SaveFile { name, bytes: text.into_bytes().into() })
        }
        Err(why) => world.resource_mut::<Toasts>().push(why),
    }
}
