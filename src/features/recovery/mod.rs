//! No stored game can stop every start, and a fault leaves something to put in a bug report.

mod note;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tile_model::GameId;

use super::screens::{Screen, Screens};
use crate::{base::storage::Store, game::prelude::*};
use note::{Note, Step, Trace};

/// Where a host that outlives the game leaves the step and the stack. Only the web page does.
const TRAP_FILE: &str = "trap.txt";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_game.in_set(GameSystems::Saving));
}

/// The launch inserts it, and tells it of each step before taking that step.
#[derive(Resource)]
pub(crate) struct Recovery {
    steps: Steps,
    /// The note as this run found it.
    found: Note,
    /// The file of a game that was read, but stopped two starts before it was on screen.
    shunned: Option<String>,
    /// What became of a game that this start left out.
    outcome: Option<Phrase>,
}

#[derive(Clone)]
pub(crate) struct Steps {
    note: Arc<Mutex<Note>>,
    store: Arc<dyn Store>,
    tell_host: fn(&str),
}

impl Recovery {
    /// Call it before any game is read. `tell_host` gets each step in words.
    pub fn begin(store: Arc<dyn Store>, tell_host: fn(&str)) -> Self {
        let mut found = Note::read(&*store);
        found.put_back(&*store);
        let (mut shunned, mut outcome) = (None, None);
        match found.repeated_failure() {
            Some(Trace { step: Step::Reading, file, .. }) => {
                let kept_as = found.set_aside(&file, &*store);
                outcome = kept_as.map(|name| msg!("left-out-aside", name = plain(name)));
            }
            failure => shunned = failure.map(|it| it.file),
        }
        let failed_start = found.unfinished_start().cloned();
        let trap = store.read(TRAP_FILE).ok().flatten().and_then(|it| String::from_utf8(it).ok());
        let fault = trap.or(failed_start.as_ref().map(Trace::to_string)).or(found.fault.clone());
        let note = Note { run: None, failed_start, fault, aside: found.aside.clone() };
        let steps = Steps { note: Arc::new(Mutex::new(note)), store, tell_host };
        Self { steps, found, shunned, outcome }
    }

    pub fn steps(&self) -> Steps {
        self.steps.clone()
    }

    /// Whether the launch must put another game on the board in place of this one.
    pub fn leaves_out(&mut self, id: GameId) -> bool {
        let is_shunned = self.shunned == Some(id.file());
        if is_shunned {
            self.outcome = Some(msg!("game-kept"));
        }
        is_shunned
    }

    /// For a command that shows no game, and so is neither a failed start nor a finished one.
    pub fn withdraw(&self) {
        self.steps.note().run = Some(Trace::new(Step::Playing, String::new()));
        self.found.jot(&*self.steps.store);
    }

    pub fn outcome(&self) -> Option<Phrase> {
        self.outcome.clone()
    }

    /// How far the run before this one got.
    pub fn last_run(&self) -> Option<String> {
        self.found.run.as_ref().map(Trace::to_string)
    }

    /// For a bug report. On a phone nothing tells a fault in play from a kill, so the last run is
    /// named however it ended.
    pub fn details(&self) -> String {
        let note = self.steps.note();
        let parts = [
            ("This run", note.run.as_ref().map(Trace::to_string)),
            ("Last run", self.last_run()),
            ("Last fault", note.fault.clone()),
        ];
        parts.into_iter().filter_map(|(name, text)| Some(format!("{name}: {}\n", text?))).collect()
    }
}

impl Steps {
    /// It does nothing once the files that the launch needs have been read.
    pub fn reading(&self, file: String) {
        if self.note().run.as_ref().is_none_or(|run| run.step == Step::Reading) {
            self.take(Step::Reading, file).jot(&*self.store);
        }
    }

    pub fn showing(&self, id: GameId) {
        self.take(Step::Showing, id.file()).jot(&*self.store);
    }

    fn take(&self, step: Step, file: String) -> Note {
        let (mut note, trace) = (self.note(), Trace::new(step, file));
        (self.tell_host)(&trace.to_string());
        note.run = Some(trace);
        note.clone()
    }

    fn note(&self) -> MutexGuard<'_, Note> {
        self.note.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn follow_game(
    recovery: Res<Recovery>,
    game: Res<Game>,
    presence: Res<Presence>,
    storage: Res<Storage>,
    mut screens: ResMut<Screens>,
    mut noted: Local<Option<GameId>>,
) {
    let id = game.saved().current().id;
    let is_starting = presence.starting && !presence.closing && !presence.suspended;
    if is_starting || *noted == Some(id) {
        return;
    }
    let Steps { store, .. } = &recovery.steps;
    let note = recovery.steps.take(Step::Playing, id.file());
    if noted.replace(id).is_some() {
        return storage.save(note);
    }
    // Not in the queue, behind which a kill would make this a failed start.
    note.jot(&**store);
    let _ = store.remove(TRAP_FILE);
    if recovery.outcome.is_some() {
        screens.open(Screen::LeftOut);
    }
}
