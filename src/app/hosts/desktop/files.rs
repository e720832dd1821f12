//! A file goes to the Downloads folder, and a backup comes from the system's file chooser.

use std::{
    path::PathBuf,
    sync::{Mutex, mpsc},
    thread,
    time::{Duration, Instant},
};

use bevy::{ecs::system::NonSendMarker, tasks::block_on};
use directories::UserDirs;

use crate::{app::hosts::backup_file::add_file, base::prelude::*, features::share::read_file};

/// A chooser that could not open answers as a cancelled one does, but sooner than a person can.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    let (sender, answers) = mpsc::channel();
    let answers = Mutex::new(answers);
    let deliver = move |mut notices: MessageWriter<Notice>| {
        notices.write_batch(answers.lock().iter().flat_map(|it| it.try_iter()).collect::<Vec<_>>());
    };
    app.insert_resource(Answers(sender)).add_systems(First, deliver).add_systems(PostUpdate, serve);
}

#[derive(Resource)]
struct Answers(mpsc::Sender<Notice>);

/// On the main thread, where macOS wants its chooser opened.
fn serve(
    _: NonSendMarker,
    mut requests: MessageReader<Request>,
    answers: Res<Answers>,
    waker: Res<Waker>,
) {
    for request in requests.read() {
        let work: Box<dyn FnOnce() -> Option<Notice> + Send> = match request.clone() {
            Request::SaveFile { name, bytes } => {
                Box::new(move || Some(Notice::Tell(add_file(&downloads(), &name, &bytes))))
            }
            Request::OpenFile => {
                let chooser = rfd::AsyncFileDialog::new().set_directory(downloads());
                let (chosen, began) = (chooser.pick_file(), Instant::now());
                Box::new(move || match block_on(chosen).map(|file| read_file(file.path())) {
                    Some(Ok(bytes)) => Some(Notice::File(bytes.into())),
                    Some(Err(why)) => Some(Notice::Tell(why.explain())),
                    None => (began.elapsed() < QUICKEST_CANCEL)
                        .then(|| Notice::Tell(msg!("backup-drop-it"))),
                })
            }
            _ => continue,
        };
        let (answers, waker) = (answers.0.clone(), waker.clone());
        thread::spawn(move || {
            if work().is_some_and(|answer| answers.send(answer).is_ok()) {
                waker.wake();
            }
        });
    }
}

fn downloads() -> PathBuf {
    UserDirs::new()
        .map(|dirs| dirs.download_dir().unwrap_or(dirs.home_dir()).into())
        .unwrap_or_default()
}
