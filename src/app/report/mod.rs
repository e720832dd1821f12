//! `--report`: the state of the game as a line of JSON, for bug reports and for tests.

mod games;
mod online;

use bevy::{ecs::system::SystemParam, prelude::*};
use serde_json::{Map, Value, json};
use tile_model::Session;

use crate::{
    app::{hosts, options::Options, pace::PlanNextFrame, renderer::Graphics},
    base::{frame::Frame, presence::Presence, storage::Storage, text::Locale, toasts::Toasts},
    features::{
        clues::Dealer,
        language::LanguageChoice,
        lessons::Lesson,
        review::Review,
        rule_test::RuleTrial,
        screens::{Screen, Screens},
        standings::StandingsQuery,
        stone_hint::StoneHint,
    },
    game::{BestArrangements, Game, Prospects},
    interaction::{
        clue_focus::ClueFocus,
        input::{Buttons, Touching},
        layout::{Layout, Viewport},
        selection::StoneSelection,
        status::Status,
    },
    view::access_tree::AccessTree,
};
use games::{describe_clues, describe_puzzle, describe_stones, describe_summary};
use online::Online;

pub(super) fn plugin(app: &mut App) {
    if app.world().resource::<Options>().report {
        app.add_systems(Last, print_when_settled.before(PlanNextFrame));
    }
}

/// What `--report` would print now.
pub fn report(world: &mut World) -> Value {
    world.run_system_cached(|state: State| state.with_time(state.describe())).unwrap_or_default()
}

#[derive(SystemParam)]
struct State<'w> {
    game: Res<'w, Game>,
    layout: Res<'w, Layout>,
    viewport: Res<'w, Viewport>,
    screens: Res<'w, Screens>,
    buttons: Res<'w, Buttons>,
    status: Res<'w, Status>,
    toasts: Res<'w, Toasts>,
    query: Res<'w, StandingsQuery>,
    lesson: Option<Res<'w, Lesson>>,
    review: Option<Res<'w, Review>>,
    focus: Res<'w, ClueFocus>,
    searches: Searches<'w>,
    online: Online<'w>,
    graphics: Graphics<'w>,
    reading: Reading<'w>,
}

#[derive(SystemParam)]
struct Reading<'w> {
    locale: Res<'w, Locale>,
    language: Res<'w, LanguageChoice>,
    /// Only while a screen reader is in use.
    tree: Option<Res<'w, AccessTree>>,
}

#[derive(SystemParam)]
struct Searches<'w> {
    dealer: Res<'w, Dealer>,
    prospects: Res<'w, Prospects>,
    best_arrangements: Res<'w, BestArrangements>,
    stone_hint: Res<'w, StoneHint>,
    trial: Res<'w, RuleTrial>,
}

fn print_when_settled(
    state: State,
    mut frame: ResMut<Frame>,
    (storage, presence, selection): (Res<Storage>, Res<Presence>, Res<StoneSelection>),
    touching: Res<Touching>,
    mut drawn: Local<Value>,
    mut printed: Local<Value>,
) {
    let is_busy = frame.is_animating()
        || !frame.has_reached(touching.guarded_until)
        || presence.starting
        || state.reading.language.is_fetching()
        || state.is_searching()
        || state.game.session().burst().is_some()
        || state.viewport.held
        || selection.carried_at.is_some();
    if is_busy || !storage.has_caught_up() {
        return;
    }
    let report = state.describe();
    if report == *printed {
        return;
    }
    // This frame isn't on screen yet. By the next one it is.
    if report == *drawn {
        hosts::print_report(&state.with_time(report.clone()).to_string());
        *printed = report;
    } else {
        *drawn = report;
        frame.keep_drawing();
    }
}

impl State<'_> {
    /// For something that is about to change the screen.
    fn is_searching(&self) -> bool {
        let analysis = self.review.as_ref().and_then(|review| review.analysis.as_ref());
        self.searches.dealer.is_busy()
            || self.searches.prospects.is_searching()
            || self.searches.stone_hint.is_searching()
            || self.searches.best_arrangements.is_searching()
            || analysis.is_some_and(|job| job.answer().is_none())
    }

    fn describe(&self) -> Value {
        let session = self.game.session();
        let buttons =
            self.buttons.0.iter().filter(|it| it.action.is_some() && !it.visible.is_empty());
        let mut report = match session {
            Session::Puzzle(session) => describe_puzzle(session),
            Session::Clues(session) => describe_clues(session, &self.focus),
            Session::Stones(session) => describe_stones(session, self.layout.density),
        };
        report["phase"] = json!(self.game.phase().name());
        report["design"] = json!(session.design());
        report["board"] = json!(session.board());
        report["board_rect"] = self.pixels(self.layout.board);
        report["scroll"] = json!(self.viewport.corner.to_array());
        report["zoom"] = json!(self.viewport.zoom);
        report["screen"] = json!(self.screens.top().map_or("board", |screen| screen.name()));
        report["status"] = json!(self.status.line());
        report["language"] = json!(self.reading.locale.language().tag());
        report["buttons"] = buttons
            .map(|it| (it.id.clone(), self.pixels(it.visible)))
            .collect::<Map<_, _>>()
            .into();
        report["games"] = self.game.saved().summaries().map(|it| describe_summary(&it)).collect();
        if let Some(Screen::Leaderboard(listing)) = self.screens.top() {
            report["listing"] = json!(listing.design);
        }
        if let Some(found) = self.searches.prospects.current() {
            report["longest"] = json!({ "black": found.black.length, "white": found.white.length });
        }
        if let Some(hint) = self.searches.stone_hint.found() {
            report["hint"] = json!(hint.to_string());
        }
        if let Some(findings) = self.searches.trial.job().and_then(|job| job.answer()) {
            report["findings"] = json!(findings);
        }
        if let Some(online) = self.online.describe() {
            report["online"] = online;
        }
        if self.is_searching() {
            report["searching"] = json!(true);
        }
        if let Some(level) = session.level() {
            report["level"] = json!(level);
        }
        if let Some(review) = &self.review {
            let (step, steps, playing) = (review.step, review.last_step(), review.is_playing());
            report["review"] = json!({ "step": step, "steps": steps, "playing": playing });
            if review.analysis.as_ref().is_some_and(|job| job.answer().is_some()) {
                report["review"]["key_moves"] = review.key_steps().collect();
                report["review"]["better"] = json!(review.key_move().map(|(_, better)| better));
            }
        }
        if let Some(graphics) = self.graphics.describe() {
            report["graphics"] = json!(graphics);
        }
        if let Some(tree) = &self.reading.tree {
            report["access_tree"] = json!(**tree);
        }
        if let Some(toast) = self.toasts.current() {
            report["toast"] = json!(toast);
        }
        if let Some(lesson) = &self.lesson {
            report["lesson"] =
                json!({ "step": lesson.step, "task": lesson.task().map(|it| it.to_string()) });
        }
        if let Some(Ok(standings)) = &self.query.standings {
            let rows = standings
                .iter()
                .map(|it| json!({ "rank": it.rank, "name": it.name, "score": it.score }));
            report["standings"] = rows.collect();
        }
        report
    }

    /// Apart from the rest, because time passing is no change to report.
    fn with_time(&self, mut report: Value) -> Value {
        report["millis"] = json!(self.game.session().millis());
        report
    }

    fn pixels(&self, rect: Rect) -> Value {
        let sides = [rect.min.x, rect.min.y, rect.width(), rect.height()];
        json!(sides.map(|side| (side * self.layout.density).round() as i32))
    }
}
