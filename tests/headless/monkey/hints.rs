//! Hints of every kind: each is legal, costs what it should, and leads to the end.

use tile_rules::{Colour, Direction, Move, Square, Stones, Turn};

use super::{Monkey, acts};
use crate::{common::Report, device::Device};

/// A hint in stones takes a search.
const STONE_HINTS_IN_A_GAME: u32 = 4;

fn mode(report: &Report) -> &str {
    report["games"][0]["kind"].as_str().unwrap()
}

/// Wherever the board has scrolled to.
fn point(report: &Report, square: Square) -> (f32, f32) {
    let size = report.board().size();
    let along = |axis: usize, place: u8, length: u8| {
        let scroll = report["scroll"][axis].as_f64().unwrap() as f32;
        (f32::from(place) + 0.5 - scroll).rem_euclid(length.into())
    };
    let place = (along(0, square.column, size.columns()), along(1, square.row, size.rows()));
    report.point_in(Square::new(0, 0), place)
}

pub fn play(device: &mut Device, report: &Report, stone: Move) {
    let (key, tiles) = match stone {
        Move::Place(Colour::Black, to) => ("b", vec![to]),
        Move::Place(Colour::White, to) => ("w", vec![to]),
        Move::Shift { from, to } => ("m", vec![from, to]),
        Move::Trash(from) => ("m", vec![from]),
    };
    device.keys(key);
    tiles.into_iter().for_each(|it| device.tap_anew(point(report, it)));
    if matches!(stone, Move::Trash(_)) {
        device.keys("t");
    }
    if device.report().button_rect("confirm").is_some() {
        device.press("confirm");
    }
}

/// A clue's hint acts by itself, when it is asked for the third time.
pub fn ask_or_follow(device: &mut Device, report: &Report) {
    let Some(hint) = report["hint"].as_str().filter(|_| report["clues"].is_null()) else {
        return drop(device.keys("h"));
    };
    let Ok(turn) = hint.parse::<Turn>() else { return play(device, report, hint.parse().unwrap()) };
    let taps = 1 + usize::from(turn.direction == Direction::Anticlockwise);
    (0..taps).for_each(|_| device.tap_at(point(report, turn.square)));
    device.stall(1000);
}

impl Monkey {
    pub(super) fn check_hint(&mut self) {
        let report = &self.report;
        let Some(hint) = report["hint"].as_str() else { return };
        assert!(report["ranked"] != true && report["match"].is_null(), "a hint in {}", report.0);
        if report["review"].is_object() {
            return;
        }
        if let Ok(stone) = hint.parse() {
            assert!(is_legal(stone, report), "the hint can't be played in {}", report.0);
        }
        self.ledger.note_hint(report);
        let kind = match mode(report) {
            "stones" if report["phase"] != "place" => "hint while arranging".into(),
            mode => format!("hint in {mode}"),
        };
        if report["reason"].is_string() {
            self.reach("hint with a reason");
        }
        self.reach(kind);
    }

    pub(super) fn follow_hints(&mut self) {
        self.come_to_rest();
        self.event(|device, _, _| _ = device.keys("0"));
        self.come_to_rest();
        match mode(&self.report) {
            "stones" => self.play_stones_out(),
            "match" => {}
            _ => self.solve_by_hints(),
        }
    }

    fn solve_by_hints(&mut self) {
        let most = 6 * self.report.board().size().tiles() + 40;
        let (id, mode) = (self.report.game_id(0), mode(&self.report).to_owned());
        for step in 0..most {
            if self.report["phase"] == "solved" {
                return self.reach(format!("hints solve {mode}"));
            }
            self.event(|device, report, _| {
                // The board may glide to the hint, and a tap that misses would be a wrong stone.
                let settled = (mode == "problem").then(|| device.settle());
                ask_or_follow(device, settled.as_ref().unwrap_or(report));
            });
            assert_eq!(self.report.game_id(0), id);
            let is_wrong = self.report["problem"]["wrong"] == true;
            assert!(!is_wrong, "step {step} of the hints is refuted in {}", self.report.0);
        }
        panic!("{most} steps of hints have not solved {}", self.report.0);
    }

    fn play_stones_out(&mut self) {
        let mut hints = 0..STONE_HINTS_IN_A_GAME;
        for _ in 0..2 * self.report.board().size().tiles() {
            self.event(|device, _, _| _ = acts::wait_for_others(device));
            let is_placing = self.report["phase"] == "place";
            if self.report["phase"] == "over" {
                return self.reach("stones played out");
            }
            if !is_placing || hints.next().is_some() {
                self.event(|device, _, _| {
                    device.keys("h");
                    acts::wait_for_others(device);
                });
                assert!(!is_placing || self.report["hint"].is_string(), "{}", self.report.0);
            }
            self.event(|device, report, _| match report["hint"].is_string() {
                true => ask_or_follow(device, report),
                false if is_placing => {
                    let (colour, square) = report.next_stone();
                    play(device, report, Move::Place(colour.parse().unwrap(), square));
                }
                false if device.press("done")["screen"] != "board" => _ = device.press("finish"),
                false => {}
            });
        }
    }
}

fn is_legal(stone: Move, report: &Report) -> bool {
    let stones: Stones = report.text("stones").parse().unwrap();
    let is_free = |to| {
        stones.get(to).is_none()
            && !stones.is_blocked(to)
            && !report.squares("masked").contains(&to)
    };
    let is_turn_of =
        |colour: Colour| ["either", &colour.to_string()].contains(&report.text("to_move"));
    match stone {
        Move::Place(colour, to) => is_turn_of(colour) && is_free(to),
        Move::Shift { from, to } => stones.get(from).is_some() && is_free(to),
        Move::Trash(from) => stones.get(from).is_some(),
    }
}
