//! `--report`: the state of the game as a line of JSON, for bug reports and for tests.

use bevy::{ecs::system::SystemParam, prelude::*};
use serde_json::{Map, Value, json};
use tile_client::protocol::Pace;
use tile_model::{ClueSession, Kind, PuzzleSession, Session, StonesSession, Summary};
use tile_rules::{Line, Square, ToMove};

use crate::{
    app::{hosts, options::Options, pace::PlanNextFrame, renderer::Graphics},
    base::{frame::Frame, presence::Presence, storage::Storage, toasts::Toasts},
    features::{
        clues::Dealer,
        lessons::Lesson,
        online::{Matches, Seeks, Transfer},
        review::Review,
        rule_test::RuleTrial,
        screens::{Screen, Screens},
        standings::StandingsQuery,
        stone_hint::StoneHint,
    },
    game::{BestArrangements, Game, Prospects},
    interaction::{
        clue_focus::ClueFocus,
        input::{Buttons, Touching, handle_id},
        layout::{Layout, Viewport},
        selection::{CARRY_LIFT, StoneSelection},
        status::Status,
    },
};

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
}

#[derive(SystemParam)]
struct Searches<'w> {
    dealer: Res<'w, Dealer>,
    prospects: Res<'w, Prospects>,
    best_arrangements: Res<'w, BestArrangements>,
    stone_hint: Res<'w, StoneHint>,
    trial: Res<'w, RuleTrial>,
}

/// None of them is there without a server.
#[derive(SystemParam)]
struct Online<'w> {
    matches: Option<Res<'w, Matches>>,
    seeks: Option<Res<'w, Seeks>>,
    transfer: Option<Res<'w, Transfer>>,
}

impl Online<'_> {
    fn describe(&self) -> Option<Value> {
        let (matches, seeks) = (self.matches.as_ref()?, self.seeks.as_ref()?);
        let seeking: Vec<_> = [Pace::Live, Pace::Slow]
            .into_iter()
            .filter(|&it| seeks.is_seeking(it, matches))
            .collect();
        let transfer =
            self.transfer.as_ref()?.shown.as_ref().and_then(|it| Some(it.as_ref().ok()?.0));
        Some(json!({
            "your_move": matches.due(),
            "seeking": seeking,
            "transfer_code": transfer,
            "push": matches.push_endpoint.is_some(),
        }))
    }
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

fn squares(squares: Vec<Square>) -> Value {
    squares.into_iter().map(|square| json!([square.column + 1, square.row + 1])).collect()
}

fn describe_summary(game: &Summary) -> Value {
    let kind = match game.kind {
        Kind::Puzzle { .. } => "puzzle",
        Kind::Clues { .. } => "clues",
        Kind::Stones { .. } => "stones",
        Kind::Match { .. } => "match",
    };
    json!({ "id": game.id.to_string(), "kind": kind, "moves": game.moves, "finished": game.is_finished() })
}

fn describe_puzzle(session: &PuzzleSession) -> Value {
    let puzzle = session.puzzle();
    let mut report = json!({
        "red": squares(puzzle.red()),
        "yellow": squares(puzzle.yellow()),
        "moves": puzzle.moves(),
        "par": puzzle.par(),
        "score": session.score(),
        "seed": session.seed().map(|seed| seed.to_string()),
        "ranked": session.is_ranked(),
    });
    if let Some(hint) = session.hint() {
        report["hint"] = json!(hint);
    }
    report
}

fn describe_clues(session: &ClueSession, focus: &ClueFocus) -> Value {
    let locked = Line::all(session.board().size()).filter(|&line| session.is_locked(line));
    let mut report = json!({
        "clues": session.clues().list(),
        "broken": session.clues().broken(session.board()),
        "locked": locked.map(handle_id).collect::<Vec<_>>(),
        "marked": session.has_mark(),
        "lit": focus.lit(),
        "red": [],
        "yellow": [],
        "moves": session.moves(),
        "par": null,
        "score": null,
        "seed": session.origin().recipe().map(|recipe| recipe.seed.to_string()),
        "ranked": false,
    });
    if let Some(hint) = session.hint() {
        report["hint"] = json!(hint.turn);
    }
    report
}

fn describe_stones(session: &StonesSession, density: f32) -> Value {
    let (placing, scores) = (session.placing(), session.scores());
    let mut report = json!({
        "stones": placing.stones(),
        "masked": squares(placing.masked()),
        "to_move": session.to_move().map(|to_move| match to_move {
            ToMove::Either => json!("either"),
            ToMove::Only(colour) => json!(colour),
        }),
        "black": scores.black,
        "white": scores.white,
        "prisoners": placing.prisoners(),
        "rules": session.rules().name,
        "carry_lift": (CARRY_LIFT * density).round() as i32,
    });
    if let Some(seat) = session.seat() {
        report["match"] =
            json!({ "code": seat.code, "colour": seat.colour, "opponent": seat.opponent });
        report["rated"] = json!(seat.is_rated);
    }
    if let Some(outcome) = session.game().outcome() {
        report["result"] = json!({
            "winner": outcome.winner,
            "black": outcome.scores.black,
            "white": outcome.scores.white,
        });
    }
    report
}
