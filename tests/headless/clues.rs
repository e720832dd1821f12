//! Clue puzzles, by touch and by key.

mod teaching;
mod tools;

use bevy::input::touch::TouchPhase::{Ended, Started};
use serde_json::json;
use tile_rotation::{Options, Today};
use tile_rules::{
    Board, Line,
    clues::{Clue, ClueDeal, Grade, Recipe, Setting, generate},
    journey,
};

use crate::{common::Report, device::Device};

const MEDIUM: &str = "--clues medium --size 6x6 --seed 1";

fn medium() -> ClueDeal {
    generate("6x6".parse().unwrap(), Grade::Medium, 1).unwrap()
}

fn level_teaching(topic: &str) -> Device {
    Device::new(&format!("--level {}", journey::since(topic).next().unwrap()))
}

pub fn handle(line: Line) -> String {
    match line {
        Line::Row(row) => format!("row-{}", row + 1),
        Line::Column(column) => format!("column-{}", column + 1),
    }
}

fn wrong_lines(board: &Board, solution: &Board) -> Vec<Line> {
    Line::all(board.size())
        .filter(|&it| Setting::on(board, it) != Setting::on(solution, it))
        .collect()
}

impl Report {
    pub fn clues(&self, field: &str) -> Vec<Clue> {
        serde_json::from_value(self[field].clone()).unwrap()
    }
}

impl Device {
    /// By the handles, towards the one board that the reported clues fit.
    pub fn solve_clues(&mut self) -> Report {
        let report = self.until(|it| {
            it["clues"].is_array() && it["phase"] == "align" && it["screen"] == "board"
        });
        let clues =
            tile_rules::clues::Clues::new(report.board().size(), report.clues("clues")).unwrap();
        let tile_rules::clues::Solutions::One { board, .. } = clues.solutions() else { panic!() };
        wrong_lines(&report.board(), &board)
            .into_iter()
            .for_each(|line| _ = self.press(&handle(line)));
        self.settle()
    }

    fn hold_button(&mut self, id: &str) -> Report {
        let at = self.report().button(id);
        self.touch(0, Started, at);
        self.wait(600);
        self.touch(0, Ended, at);
        self.settle()
    }
}

#[test]
fn the_flag_starts_the_labs_puzzle_and_it_is_solved_when_every_clue_holds() {
    let (mut device, deal) = (Device::new(MEDIUM), medium());
    let start = device.assert_entities_equal_rules();
    assert_eq!(
        (start.board(), start.clues("clues")),
        (deal.board.clone(), deal.clues.list().to_vec())
    );
    assert_eq!(start.clues("broken"), deal.clues.broken(&deal.board));
    assert_eq!(
        json!([start["phase"], start["red"], start["yellow"], start["par"]]),
        json!(["align", [], [], null])
    );
    let solved = device.solve_clues();
    assert_eq!(
        json!([solved["phase"], solved["broken"], solved["score"]]),
        json!(["solved", [], null])
    );
    assert_eq!(device.restart("").report()["games"][0]["kind"], "clues");
}

#[test]
fn flags_that_name_no_puzzle_are_refused_by_name() {
    for (flags, cause) in [
        ("--clues easy --size 14x4", "14x4"),
        ("--clues tricky", "tricky"),
        ("--level 0", "no level 0"),
        ("--level 999", "no level 999"),
    ] {
        let refusal =
            Options::parse([""].into_iter().chain(flags.split(' ')).map(Into::into)).unwrap_err();
        assert!(refusal.to_string().contains(cause), "{refusal}");
    }
}

#[test]
fn touching_a_clue_lights_it_and_turns_nothing_on_either_side_of_the_seam() {
    let mut device = Device::new("--level 14");
    let start = device.report();
    let on_seam =
        |it: &Clue| matches!(it, Clue::Corner(square, _) if square.column == 0 || square.row == 0);
    let clue = start.clues("clues").into_iter().find(on_seam).expect("the level teaches the seam");
    let (columns, rows) =
        (start.board().size().columns().into(), start.board().size().rows().into());
    for side in [(0.0, 0.0), if clue.square().column == 0 { (columns, 0.0) } else { (0.0, rows) }] {
        let at = start.point_in(clue.square(), side);
        device.tap_at(at);
        let lit = device.settle();
        assert_eq!((&lit["lit"], &lit["board"]), (&json!(clue), &start["board"]));
        assert!(lit.text("status").contains("four edges"));
        device.tap_at(at);
        assert_eq!(device.settle()["lit"], json!(null));
    }
}

#[test]
fn a_line_locks_by_a_hold_by_the_button_or_by_key_and_then_refuses_to_turn() {
    let mut device = Device::new("--level 11");
    let start = device.report();
    assert_eq!(device.hold_button("row-2")["locked"], json!(["row-2"]));
    assert!(device.press("row-2").text("status").contains("locked"));
    device.press("lock column-3 lock");
    let locked = device.keys("Shift+r");
    assert_eq!(
        (&locked["locked"], &locked["board"]),
        (&json!(["row-1", "row-2", "column-3"]), &start["board"])
    );
    let mut device = device.restart("");
    assert_eq!(device.press("undo undo")["locked"], json!(["row-2"]));
    assert_eq!(device.press("redo")["locked"], json!(["row-2", "column-3"]));
    assert_eq!(
        device.hold("4,4", 900)["games"],
        device.report()["games"],
        "a long press deals nothing"
    );
    assert_eq!(device.report()["level"], 11);
}

#[test]
fn a_pinned_line_says_why_it_stays() {
    let pin =
        journey::level(6).unwrap().clues.iter().find(|it| matches!(it, Clue::Pin(..))).unwrap();
    let mut device = Device::new("--level 6");
    let refused = device.press(&handle(Line::Row(pin.square().row)));
    assert!(refused["moves"] == 0 && refused.text("status").contains("pin"), "{}", refused.0);
}

#[test]
fn a_mark_outlasts_a_restart_and_return_goes_back_to_it() {
    let mut device = Device::new("--level 22");
    let marked = device.press("row-1 mark");
    device.press("column-2 row-3");
    let mut device = device.restart("");
    let back = device.press("return-to-mark");
    assert_eq!((&back["board"], &back["marked"]), (&marked["board"], &json!(false)));
    let tried = device.keys("m r");
    assert_eq!(
        (&device.keys("k")["board"], &device.report()["marked"]),
        (&tried["board"], &json!(false))
    );
}

#[test]
fn a_hint_points_then_explains_and_only_then_turns() {
    let mut device = Device::new("--level 6");
    let start = device.report();
    let [pointed, explained, turned] = [(); 3].map(|()| device.press("hint"));
    assert!(
        pointed["lit"].is_string() && pointed.text("status").starts_with("Look at the lit twins")
    );
    assert!(
        explained.text("status").ends_with("must turn.") && explained["board"] == start["board"]
    );
    let mut board = start.board();
    board.turn_line(pointed.text("hint").parse().unwrap());
    assert!(turned.board() == board && turned["hint"].is_null());
}

#[test]
fn a_hint_names_a_wrong_lock() {
    let (mut device, deal) = (Device::new(MEDIUM), medium());
    let id = handle(wrong_lines(&deal.board, &deal.solution)[0]);
    device.hold_button(&id);
    let said = format!("You have locked {}, but it is wrong.", id.replace('-', " "));
    assert!(device.keys("h").text("status").starts_with(&said));
}

#[test]
fn every_kind_of_hint_fits_the_smallest_phone_and_hints_alone_solve() {
    for level in [34, 40, 79] {
        let mut device = Device::new(&format!("--level {level}"));
        device.resize(320.0, 568.0);
        while device.keys("h")["phase"] != "solved" {
            let status = device.report().text("status").to_owned();
            assert!(device.assert_text_fits(&status) >= 12.0, "{status}");
        }
    }
}

#[test]
fn the_design_changes_under_the_same_puzzle_and_only_to_one_that_clues_can_be_read_on() {
    let mut device = Device::new(&format!("{MEDIUM} --design gradient"));
    let start = device.report();
    assert!(start["design"] == "basic" && device.press("design").button_rect("gradient").is_none());
    let changed = device.press("wavy");
    assert_eq!((changed.text("design"), &changed["board"]), ("wavy", &start["board"]));
    device.press("new");
    assert_eq!(device.until(|it| it["seed"] != start["seed"])["design"], "wavy");
}

#[test]
fn statistics_keep_the_times_of_first_tries_without_hints() {
    let mut device = Device::new("--seed 1");
    device.press("menu puzzle clues size-4-×-4 deal");
    for (seconds, hints) in [(100, false), (40, false), (1, true)] {
        device.until(|it| it["clues"].is_array() && it["phase"] == "align");
        device.stall(1000 * seconds);
        if hints {
            device.keys("h");
        }
        device.solve_clues();
        device.press("new");
    }
    device.until(|it| it["phase"] == "align");
    let mut device = device.restart("");
    device.press("menu you");
    let texts = device.texts();
    let has = |start: &str| texts.iter().any(|it| it.starts_with(start));
    assert!(has("Easy, 4") && has("3") && has("0:4") && has("1:1") && !has("0:0"), "{texts:?}");
    device.assert_shows("Your latest times, oldest first");
}

#[test]
fn either_daily_puzzle_keeps_the_streak_and_a_past_one_only_marks_the_calendar() {
    // 20,003 was Monday, 7 October 2024.
    let mut device = Device::new("--seed 1");
    device.app.insert_resource(Today(20_002));
    device.press("menu daily-deal");
    device.solve();
    device.app.insert_resource(Today(20_003));
    device.press("menu daily-clues");
    let daily = device.until(|it| it["clues"].is_array());
    assert_eq!(daily.text("seed"), Recipe::daily(20_003).seed.to_string());
    device.press("new");
    device.until(|it| it["seed"] != daily["seed"]);
    assert_eq!(device.press("menu daily-clues").game_id(0), daily.game_id(0));
    device.solve_clues();
    device.press("menu calendar day-2024-10-05 open-clues");
    device.solve_clues();
    assert!(device.press("menu calendar").button_rect("day-2024-10-08").is_none());
    device.assert_shows("Your streak is 2 days. Any of the three keeps it.");
    device.press("day-2024-10-05");
    device.assert_shows("Hard, 6\u{a0}×\u{a0}6 · Solved");
    assert!(device.press("previous-month").button_rect("day-2024-09-30").is_some());
}

#[test]
fn a_link_to_todays_clues_opens_as_todays() {
    let today = Device::bare("").app.world().resource::<Today>().0;
    let Recipe { size, grade, seed } = Recipe::daily(today);
    let mut device = Device::new(&format!(
        "--code https://tiles.example/?design=wavy&size={size}&seed={seed}&clues={grade}."
    ));
    assert_eq!(device.solve_clues()["design"], "wavy");
    device.press("menu");
    device.assert_shows("1 day in a row");
}
