//! Starts the program again in this one's place, so that it reads what another copy has saved.

use std::{env, io, process::Command};

use crate::{
    app::options::Options,
    base::{prelude::*, text::io_cause},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, serve);
}

fn serve(
    mut requests: MessageReader<Request>,
    mut exits: MessageWriter<AppExit>,
    mut toasts: ResMut<Toasts>,
    options: Res<Options>,
    waker: Res<Waker>,
) {
    if requests.read().filter(|it| **it == Request::Restart).count() > 0 {
        match resuming(&options).and_then(replace_with) {
            Ok(()) => _ = exits.write(AppExit::Success),
            Err(why) => toasts.push(msg!("other-copy-no-restart", why = io_cause(&why))),
        }
        waker.wake();
    }
}

/// With the flags that last, and none that start a game.
fn resuming(options: &Options) -> io::Result<Command> {
    let mut command = Command::new(env::current_exe()?);
    if let Some(folder) = &options.data_dir {
        command.arg("--data-dir").arg(std::path::absolute(folder)?);
    }
    let flags = [
        options.server.as_ref().map(|address| format!("--server={address}")),
        options.text_size.map(|size| format!("--text-size={size}")),
        options.language.as_ref().map(|tag| format!("--language={tag}")),
        options.window.map(|size| format!("--window={}x{}", size.x, size.y)),
        options.report.then(|| "--report".into()),
    ];
    command.args(flags.into_iter().flatten());
    Ok(command)
}

fn replace_with(mut command: Command) -> io::Result<()> {
    cfg_select! {
        unix => { Err(std::os::unix::process::CommandExt::exec(&mut command)) }
        _ => { command.spawn().map(drop) }
    }
}
