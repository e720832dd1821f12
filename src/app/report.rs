//! `--report`: the state of the game as a line of JSON, for bug reports and for tests.

use serde_json::{Map, Value, json};
use tile_model::Listed;

use super::{hosts, options::Options, pace::PlanNextFrame, renderer::Graphics};
use crate::{
    features::{
        language::LanguageChoice,
        review::Review,
        screens::{Screen, Screens},
        standings::StandingsQuery,
    },
    game::prelude::*,
    interaction::{
        input::{Buttons, Touching},
        layout::{Layout, Viewport},
        status::Status,
    },
    modes,
    view::ui::access_tree::AccessTree,
};

pub(super) fn plugin(app: &mut App) {
    if app.world().resource::<Options>().report {
        app.add_systems(Last, is_settled.pipe(print).before(PlanNextFrame));
    }
}

/// What `--report` would print now.
pub fn report(world: &mut World) -> Value {
    with_time(describe(world), world)
}

fn describe(world: &mut World) -> Value {
    let mut report = world.run_system_cached(|state: State| state.describe()).unwrap_or_default();
    modes::add_to_report(world, &mut report);
    report
}

/// Apart from the rest, because time passing is no change to report.
fn with_time(mut report: Value, world: &World) -> Value {
    report["millis"] = json!(world.resource::<Game>().session().millis());
    report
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
    review: Option<Res<'w, Review>>,

    graphics: Graphics<'w>,
    reading: Reading<'w>,
}

#[derive(SystemParam)]
struct Reading<'w> {
    locale: Res<'w, Locale>,

    /// Only while a screen reader is in use.
    tree: Option<Res<'w, AccessTree>>,
}

fn is_settled(
    mut frame: ResMut<Frame>,
    game: Res<Game>,
    viewport: Res<Viewport>,
    touching: Res<Touching>,
    storage: Res<Storage>,
    presence: Res<Presence>,
    language: Res<LanguageChoice>,
) -> bool {
    let is_busy = frame.is_animating()
        || !frame.has_reached(touching.guarded_until)
        || presence.starting
        || language.is_fetching()
        || game.session().burst().is_some()
        || viewport.held
        || touching.is_carrying;
    !is_busy && storage.has_caught_up()
}

fn print(
    In(is_settled): In<bool>,
    world: &mut World,
    mut drawn: Local<Value>,
    mut printed: Local<Value>,
) {
    let Some(report) = is_settled.then(|| describe(world)) else { return };
    // A search is about to change the screen.
    if report == *printed || report["searching"] == true {
        return;
    }
    // This frame isn't on screen yet. By the next one it is.
    if report == *drawn {
        hosts::print_report(&with_time(report.clone(), world).to_string());
        *printed = report;
    } else {
        *drawn = report;
        world.resource_mut::<Frame>().keep_drawing();
    }
}

fn describe_listed(Listed { id, sort, moves, is_finished, .. }: Listed) -> Value {
    json!({ "id": id.to_string(), "kind": sort.name(), "moves": moves, "finished": is_finished })
}

impl State<'_> {
    fn describe(&self) -> Value {
        let session = self.game.session();
        let buttons =
            self.buttons.0.iter().filter(|it| it.action.is_some() && !it.visible.is_empty());
        let mut report = json!({
            "phase": session.phase().name(),
            "design": session.design(),
            "board": session.board(),
            "board_rect": self.pixels(self.layout.board),
            "scroll": self.viewport.corner.to_array(),
            "tile": (self.viewport.tile(&self.layout) * self.layout.density).round(),
            "zoom": self.viewport.zoom,
            "screen": self.screens.name(),
            "status": self.status.line(),
            "language": self.reading.locale.language().tag(),
        });
        report["buttons"] = buttons
            .map(|it| (it.id.clone(), self.pixels(it.visible)))
            .collect::<Map<_, _>>()
            .into();
        report["games"] = self.game.saved().listed().map(describe_listed).collect();
        if let Some(Screen::Leaderboard(listing)) = self.screens.top() {
            report["listing"] = json!(listing.design);
        }
        if let Some(level) = session.level() {
            report["level"] = json!(level);
        }
        if let Some(review) = &self.review {
            let (step, steps, playing) = (review.step, review.last_step(), review.is_playing());
            report["review"] = json!({ "step": step, "steps": steps, "playing": playing });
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
        if let Some(Ok(standings)) = &self.query.standings {
            let rows = standings
                .iter()
                .map(|it| json!({ "rank": it.rank, "name": it.name, "score": it.score }));
            report["standings"] = rows.collect();
        }
        report
    }

    fn pixels(&self, rect: Rect) -> Value {
        let sides = [rect.min.x, rect.min.y, rect.width(), rect.height()];
        json!(sides.map(|side| (side * self.layout.density).round() as i32))
    }
}
