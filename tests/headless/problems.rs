//! Stone problems: the course, and the problem of each day.

use serde_json::json;
use tile_model::{Course, Lesson};
use tile_rotation::Today;
use tile_rules::{
    Square,
    problems::{self, Answer, Attempt, DailyProblem, Hint, Kind, Problem},
};

use crate::{
    backup::{export, import},
    common::Report,
    device::Device,
    files::with_later_samples,
};

impl Device {
    /// With no hint, and no wrong move.
    pub fn solve_problem(&mut self, problem: &Problem) -> Report {
        let mut attempt = Attempt::new(problem.clone());
        while let Some(step) = attempt.hint() {
            match step {
                Hint::Turn(turn) => (attempt.turn(turn).unwrap(), self.play([turn])),
                Hint::Place(square) => (attempt.place(square).unwrap(), self.put_stone(square)),
            };
        }
        self.report()
    }

    pub fn put_stone(&mut self, square: Square) -> Report {
        let at = self.report().tile(square);
        self.tap_anew(at);
        self.settle()
    }

    fn open_days_problem(&mut self, day: u32) -> Report {
        self.app.insert_resource(Today(day));
        self.press("menu daily-problem");
        self.until(|it| it["screen"] == "board")
    }
}

/// The first of its kind in the course, and an empty tile that doesn't solve it.
pub fn with_a_wrong_tile(kind: Kind) -> (u16, &'static Problem, Square) {
    let (number, problem) = (1..).zip(problems::problems()).find(|it| it.1.kind == kind).unwrap();
    let is_wrong =
        |&it: &Square| problem.stones.get(it).is_none() && problem.answer != Answer::Place(it);
    (number, problem, problem.stones.size().squares().find(is_wrong).unwrap())
}

#[test]
fn the_first_chapter_ends_in_a_real_game_that_the_player_starts_and_then_goes_on() {
    let mut device = Device::new("");
    device.press("stones");
    for lesson in Course::Stones.lessons() {
        let Lesson::Problem(number) = lesson else { break };
        assert_eq!(device.report()["problem"]["solved"], false);
        let solved = device.solve_problem(problems::problem(number).unwrap());
        assert_eq!(
            json!([solved["problem"]["number"], solved["problem"]["solved"]]),
            json!([number, true])
        );
        device.press("next-level");
    }
    assert_eq!(device.report()["screen"], "practice");
    assert!(
        device.texts().iter().any(|it| it.contains("for 2 turns") && it.contains("only 9 tiles"))
    );
    let mut game = device.press("play");
    assert_eq!(json!([game.board().size(), game["opponents_turn"]]), json!(["6x6", false]));
    let begun = device.put_stone(game.next_stone().1);
    assert_eq!(device.press("menu stones learn-stones").game_id(0), begun.game_id(0));
    loop {
        game = device.until(|it| it["opponents_turn"] == false);
        if game["phase"] != "place" {
            break;
        }
        device.put_stone(game.next_stone().1);
    }
    device.press("done finish");
    device.until(|it| it["phase"] == "over");
    let Lesson::Problem(next) = Course::Stones.chapters()[1].lessons[0] else { panic!() };
    assert_eq!(device.press("next-level")["problem"]["number"], next);
}

#[test]
fn a_wrong_stone_is_answered_is_taken_back_and_costs_the_third_star() {
    for (kind, said) in [(Kind::Extend, "With a stone there"), (Kind::Win, "White answers")] {
        let (number, problem, wrong) = with_a_wrong_tile(kind);
        let mut device = Device::new(&format!("--problem {number}"));
        let start = device.report();
        let refuted = device.put_stone(wrong);
        assert!(refuted.text("status").starts_with(said), "{}", refuted.0);
        let mut device = device.restart("");
        assert_eq!(device.report()["status"], refuted["status"]);
        let back = device.press("undo");
        assert_eq!((&back["stones"], back.board()), (&start["stones"], start.board()));
        device.settle();
        assert_eq!(device.solve_problem(problem)["problem"]["solved"], true);
        device.press("course");
        assert!(device.button_label(&format!("problem-{number}")).ends_with("2 stars"));
    }
}

#[test]
fn a_double_tap_places_one_stone_and_leaves_its_answer_in_view() {
    let (number, _, wrong) = with_a_wrong_tile(Kind::Win);
    let mut device = Device::new(&format!("--problem {number}"));
    let at = device.report().tile(wrong);
    device.tap_at(at);
    device.tap_at(at);
    assert_eq!(device.settle()["problem"]["wrong"], true);
}

#[test]
fn hints_and_keys_alone_solve_each_kind_for_one_star_and_then_no_frame_is_drawn() {
    for kind in [Kind::Arrange, Kind::Extend, Kind::Win] {
        let number = with_a_wrong_tile(kind).0;
        let (mut device, mut cursor) =
            (Device::new(&format!("--problem {number}")), Square::new(0, 0));
        while let Some(hint) = device.keys("h")["hint"].as_str() {
            let square: Square = hint.trim_matches(['b', '+', '-']).parse().unwrap();
            let size = device.report().board().size();
            (0..size.columns() + square.column - cursor.column)
                .for_each(|_| _ = device.keys("Right"));
            (0..size.rows() + square.row - cursor.row).for_each(|_| _ = device.keys("Down"));
            device.keys(if hint.ends_with('-') { "Shift+Space" } else { "Space" });
            cursor = square;
        }
        device.wait(3000);
        assert_eq!((device.report().text("phase"), device.next_frame()), ("solved", None));
        device.press("course");
        assert!(device.button_label(&format!("problem-{number}")).ends_with("1 star"));
    }
}

#[test]
fn a_days_problem_keeps_the_streak_shows_its_result_again_and_travels_in_a_backup() {
    let (mut device, problem) = (Device::new("--seed 1"), DailyProblem::new(20_003).finish());
    let dealt = device.open_days_problem(20_003);
    assert_eq!(json!([dealt["problem"]["number"], dealt["stones"]]), json!([null, problem.stones]));
    let solved = device.solve_problem(&problem);
    device.press("menu puzzle deal");
    let mut other = import(Device::with_seed(7, ""), &export(device, "").1, "");
    assert_eq!(other.open_days_problem(20_003).game_id(0), solved.game_id(0));
    other.press("menu");
    other.assert_shows("1 day in a row");
}

#[test]
fn a_link_opens_a_problem_and_returns_to_the_try_under_way() {
    let (number, _, wrong) = with_a_wrong_tile(Kind::Win);
    let mut device = Device::new(&format!("--problem {number}"));
    let tried = device.put_stone(wrong);
    let link = format!("--code https://tiles.example/?problem={number}");
    assert_eq!(device.restart("--seed 1").restart(&link).report().game_id(0), tried.game_id(0));
    let day = Device::new("--problem-day 20000").until(|it| it["problem"].is_object());
    assert_eq!(day["stones"], json!(DailyProblem::new(20_000).finish().stones));
}

#[test]
fn the_files_of_the_courses_and_of_a_days_problem_open_whole() {
    let mut device = with_later_samples("version-2-courses");
    let report = device.report();
    assert_eq!(json!([report["problem"]["wrong"], report["toast"]]), json!([true, null]));
    device.app.insert_resource(Today(20_004));
    device.resize(390.0, 1500.0);
    device.press("menu");
    device.assert_shows("1 day in a row");
    device.press("stones course chapter-1");
    assert!(device.button_label("problem-1").ends_with("3 stars"));
}

#[test]
fn every_chapter_has_a_name_and_an_idea_of_its_own() {
    let names = include_str!("../../assets/locales/en/home.ftl");
    let ideas = include_str!("../../assets/locales/en/problems.ftl");
    for chapter in Course::Stones.chapters() {
        assert!([names, ideas].iter().all(|it| it.contains(&format!("[{}] ", chapter.id))));
    }
}
