//! `--export` and `--import`, which need no window and run no frame.

use std::{path::Path, time::Duration};

use super::{
    Options, add_logic,
    hosts::{not_written, write_file},
    options::BackupFile,
};
use crate::{
    base::prelude::*,
    features::{
        backup::{Backup, Merge},
        recovery::Recovery,
        share::read_file,
    },
};

pub(super) fn run(transfer: &BackupFile, options: Options) -> AppExit {
    let (path, result) = match transfer {
        BackupFile::Export(path) => (path, export(path, options)),
        BackupFile::Import(path) => (path, import(path, options)),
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
    if let Some(outcome) = app.world().resource::<Recovery>().outcome() {
        let say = |words| Locale::default().say(&words);
        eprintln!("warning: {} {}", say(msg!("left-out-why")), say(outcome));
    }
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
    write_file(path, text.as_bytes()).map_err(not_written)?;
    Ok(msg!("backup-written"))
}

fn import(path: &Path, options: Options) -> Result<Phrase, Phrase> {
    let backup = Backup::read(&read_file(path).map_err(|why| why.explain())?)?;
    let mut app = open(options);
    let world = app.world_mut();
    warn_of_faults(world);
    let (merge, storage) = (Merge::begin(backup, world), world.resource::<Storage>().clone());
    storage.finish_writing(Duration::MAX);
    let words = merge.finish(world)?;
    storage.finish_writing(Duration::MAX);
    warn_of_faults(world);
    Ok(words)
}
