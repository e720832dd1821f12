//! One file that carries everything to another device.

mod file;

use bevy::prelude::*;
use tile_model::Stored;

use crate::{
    base::{
        calendar::{Today, date_of},
        platform::Request,
        schedule::GameSystems,
        text::msg,
        toasts::Toasts,
    },
    features::{
        online::Players,
        screens::{Screen, Screens},
    },
    game::GameEvent,
};
use file::update;
pub(crate) use file::{Backup, Differences};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<BackupAction>().init_resource::<Differences>().add_systems(
        Update,
        (queue_actions.in_set(GameSystems::Features), tell_of_import.in_set(GameSystems::Scripts)),
    );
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
    let may_ask = !matches!(action, BackupAction::Export | BackupAction::ChooseFile);
    match action {
        BackupAction::Export => export(world),
        BackupAction::ChooseFile => _ = world.write_message(Request::OpenFile),
        BackupAction::Import(bytes) => match Backup::read(&bytes) {
            Ok(backup) => *world.resource_mut() = backup.merge_into(world),
            Err(why) => return world.resource_mut::<Toasts>().push(why),
        },
        BackupAction::TakeSettings(is_taken) => {
            let theirs = world.resource_mut::<Differences>().settings.take().filter(|_| is_taken);
            theirs.into_iter().for_each(|theirs| update(world, |own| *own = theirs));
        }
        BackupAction::TakePlayer(is_taken) => {
            let theirs = world.resource_mut::<Differences>().players.take().filter(|_| is_taken);
            theirs.into_iter().for_each(|it| update(world, |own: &mut Players| own.replace(it)));
        }
    }
    if may_ask {
        ask_next(world);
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
        Ok(text) => _ = world.write_message(Request::SaveFile { name, text: text.into() }),
        Err(why) => world.resource_mut::<Toasts>().push(why),
    }
}

fn tell_of_import(mut events: MessageReader<GameEvent>, mut toasts: ResMut<Toasts>) {
    for event in events.read() {
        if let &GameEvent::Imported { games } = event {
            toasts.push(msg!("backup-imported", games = games));
        }
    }
}
