//! `--export` and `--import`, which need no window and run no frame.

use std::{path::Path, time::Duration};

use bevy::prelude::*;

use super::{Options, add_logic, options::Transfer};
use crate::{
    base::{
        storage::Storage,
        text::{Explain, Locale, Phrase, io_cause, msg},
    },
    features::{backup::Backup, share::read_file},
    game::{self, GameEvent},
};

pub(super) fn run(transfer: &Transfer, options: Options) -> AppExit {
    let (path, result) = match transfer {
        Transfer::Export(path) => (path, export(path, options)),
        Transfer::Import(path) => (path, import(path, options)),
    };
    let say = |words| format!("'{}': {}", path.display(), Locale::default().say(words));
    match &result {
        Ok(words) => println!("{}", say(words)),
        Err(why) => eprintln!("error: {}", say(why)),
    }
    AppExit::from_code(result.is_err().into())
}

fn open(options: Options) -> App {
    let mut app = App::new();
    add_logic(&mut app, options);
    app
}

fn warn_of_faults(world: &World) {
    for fault in world.resource::<Storage>().take_faults() {
        eprintln!("warning: {}", Locale::default().say(&fault));
    }
}

fn export(path: &Path, options: Options) -> Result<Phrase, Phrase> {
    let app = open(options);
    let text = Backup::of(app.world()).text()?;
    warn_of_faults(app.world());
    super::hosts::write_backup(path, &text)
        .map_err(|why| msg!("backup-not-written", why = io_cause(&why)))?;
    Ok(msg!("backup-written"))
}

fn import(path: &Path, options: Options) -> Result<Phrase, Phrase> {
    let backup = Backup::read(&read_file(path).map_err(|why| why.explain())?)?;
    let mut app = open(options);
    let world = app.world_mut();
    warn_of_faults(world);
    backup.merge_into(world);
    game::apply_and_save(world);

    let storage = world.resource::<Storage>();
    storage.finish_writing(Duration::MAX);
    if let Some(why) = storage.failure() {
        return Err(msg!("backup-not-imported", why = why));
    }
    warn_of_faults(world);
    let mut events = world.resource_mut::<Messages<GameEvent>>();
    let counts = events
        .drain()
        .map(|event| if let GameEvent::Imported { games } = event { games } else { 0 });
    Ok(msg!("backup-imported", games = counts.sum::<usize>()))
}
