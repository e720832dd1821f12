//! The browser. The page in `web/` loads the game, and is the other half of this.

mod language;
mod page;
mod requests;
mod screen_reader;
mod sound;
mod storage;
mod surroundings;

use std::{ffi::OsString, sync::Arc};

use clap::error::ErrorKind;

use super::inbox;
use crate::{
    app::options::Options,
    base::{platform::Site, prelude::*, storage::Store, threads::browser},
    features::{language::LanguageChoice, online::HomeServer},
};
pub(super) use language::languages;
pub(super) use page::note_step;

/// What a sentence may leave on the end of a link.
const SENTENCE_ENDS: [char; 7] = ['.', ',', '!', '?', ';', ')', ']'];

pub(super) fn plugin(app: &mut App) {
    inbox::install(app);
    let location = browser().location();
    let here = location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default();
    app.world_mut().resource_mut::<Site>().0.get_or_insert(here);
    if let Some(server) = page::own_server() {
        app.insert_resource(HomeServer(server.parse().ok()));
    }
    app.add_plugins((
        language::plugin,
        requests::plugin,
        screen_reader::plugin,
        storage::plugin,
        surroundings::plugin,
    ))
    .add_systems(Last, signal_ready.run_if(is_ready.and_then(run_once)));
}

/// The query as a command line. If that will be refused, the page says why.
pub(crate) fn arguments() -> Vec<OsString> {
    note_step(concat!("Tile Rotation ", env!("CARGO_PKG_VERSION"), ": Starting"));
    let program = OsString::from("tile-rotation");
    // Links pick up parameters on their way, so those that aren't the game's are dropped.
    let is_known = |flag: &OsString| {
        let refusal = Options::parse([program.clone(), flag.clone()]).err();
        refusal.is_none_or(|error| error.kind() != ErrorKind::UnknownArgument)
    };
    let parameters = page::take_parameters().into_iter();
    let flags = parameters
        .map(|parameter| format!("--{}", parameter.trim_end_matches(SENTENCE_ENDS)).into())
        .filter(is_known);
    let line: Vec<_> = std::iter::once(program.clone()).chain(flags).collect();
    if let Err(error) = Options::parse(line.clone()) {
        page::refuse(&Options::explain(&error));
    }
    line
}

pub(crate) fn open_store(_: &Options) -> Arc<dyn Store> {
    Arc::new(storage::PageStore)
}

pub(crate) fn window(_: Option<UVec2>) -> Window {
    Window {
        title: "Tile Rotation".into(),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // The page stops the browser's gestures, and leaves it its keys, such as reload.
        prevent_default_event_handling: false,
        ..default()
    }
}

pub(crate) fn print_report(line: &str) {
    web_sys::console::log_1(&line.into());
}

fn is_ready(presence: Res<Presence>, language: Res<LanguageChoice>) -> bool {
    !presence.starting && !language.is_fetching()
}

fn signal_ready() {
    page::ready();
}
