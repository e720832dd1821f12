//! Touching the device, and pressing its keys.

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKeyCode},
        touch::TouchPhase,
    },
    prelude::*,
};
use tile_rules::{Direction, Turn};

use crate::{
    common::{Report, square},
    device::Device,
};

type Point = (f32, f32);

impl Device {
    /// Sends one touch event, which the next frame reads.
    pub fn touch(&mut self, id: u64, phase: TouchPhase, at: Point) {
        let touch = TouchInput { phase, position: at.into(), window: self.window, force: None, id };
        self.app.world_mut().write_message(touch);
        self.has_input = true;
    }

    pub fn tile(&mut self, name: &str) -> Point {
        self.report().tile(square(name))
    }

    /// Down and up in one frame, which then runs.
    pub fn tap_at(&mut self, at: Point) {
        self.touch(0, TouchPhase::Started, at);
        self.touch(0, TouchPhase::Ended, at);
        self.frame();
        self.last_tap = at.into();
    }

    /// A tap that is not the second of a double-tap.
    pub fn tap_anew(&mut self, at: Point) {
        if self.last_tap.distance(at.into()) < 100.0 {
            self.stall(610);
        }
        self.tap_at(at);
    }

    pub fn tap(&mut self, tile: &str) {
        let at = self.tile(tile);
        self.tap_at(at);
    }

    /// Plays turns by taps and double-taps, each to its end.
    pub fn play(&mut self, turns: impl IntoIterator<Item = Turn>) -> Report {
        for turn in turns {
            let at = self.report().tile(turn.square);
            self.tap_at(at);
            if turn.direction == Direction::Anticlockwise {
                self.tap_at(at);
            }
            self.stall(310);
        }
        self.settle()
    }

    pub fn turn(&mut self, turns: &str) -> Report {
        self.play(turns.split(' ').map(|turn| turn.parse().unwrap()))
    }

    pub fn solve(&mut self) -> Report {
        let solution = self.report().solution();
        self.play(solution)
    }

    pub fn hold(&mut self, tile: &str, millis: u64) -> Report {
        let at = self.tile(tile);
        self.touch(0, TouchPhase::Started, at);
        self.frame();
        // Up to the first frame at or after that time.
        self.wait(millis.next_multiple_of(16));
        self.touch(0, TouchPhase::Ended, at);
        self.frame();
        self.settle()
    }

    /// Leaves the finger down.
    pub fn begin_drag(&mut self, from: Point, to: Point) {
        self.touch(0, TouchPhase::Started, from);
        self.touch(0, TouchPhase::Moved, (from.0 + 20.0, from.1 + 20.0));
        self.touch(0, TouchPhase::Moved, to);
        self.frame();
    }

    pub fn drag(&mut self, from: Point, to: Point) -> Report {
        self.begin_drag(from, to);
        self.touch(0, TouchPhase::Ended, to);
        self.frame();
        self.report()
    }

    /// Where a finger must be for the stone that it carries to be over this tile.
    pub fn under(&mut self, tile: &str) -> Point {
        let (x, y) = self.tile(tile);
        (x, y + self.report()["carry_lift"].as_f64().unwrap() as f32)
    }

    /// Taps buttons, one after another, scrolling down to those that are out of sight.
    pub fn press(&mut self, names: &str) -> Report {
        for name in names.split(' ') {
            for _ in 0..30 {
                if self.report().button_rect(name).is_none_or(|[.., height]| height < 20.0) {
                    self.drag((5.0, 250.0), (5.0, 150.0));
                    // A touch stops the page from coasting.
                    self.tap_at((5.0, 150.0));
                }
            }
            let at = self.report().button(name);
            self.tap_anew(at);
            self.wait(16);
        }
        self.report()
    }

    /// Plays the first free tile, by a tap on the tray and another on the board.
    /// Back then puts the next stone back.
    pub fn place_next_stone(&mut self) -> Report {
        let report = self.report();
        let (colour, free) = report.next_stone();
        self.tap_at(report.button(colour));
        self.tap_at(report.tile(free));
        let placed = self.report();
        if placed["phase"] == "place" { self.keys("Back") } else { placed }
    }

    /// Presses keys, one after another. `Shift+` holds Shift for one of them.
    pub fn keys(&mut self, names: &str) -> Report {
        for name in names.split(' ') {
            let chord: Vec<_> = name.split('+').collect();
            chord.iter().for_each(|key| self.key(key, ButtonState::Pressed));
            chord.iter().for_each(|key| self.key(key, ButtonState::Released));
            self.frame();
        }
        self.report()
    }

    fn key(&mut self, name: &str, state: ButtonState) {
        let logical_key = match name {
            "Left" => Key::ArrowLeft,
            "Right" => Key::ArrowRight,
            "Up" => Key::ArrowUp,
            "Down" => Key::ArrowDown,
            "Space" => Key::Space,
            "Enter" => Key::Enter,
            "Shift" => Key::Shift,
            "Escape" => Key::Escape,
            "Back" => Key::BrowserBack,
            "Tab" => Key::Tab,
            letter => Key::Character(letter.into()),
        };
        let key_code = match name {
            "Tab" => KeyCode::Tab,
            "я" => KeyCode::KeyZ,
            "&" => KeyCode::Digit1,
            "é" => KeyCode::Digit2,
            "-" => KeyCode::Digit6,
            "à" => KeyCode::Digit0,
            _ => KeyCode::Unidentified(NativeKeyCode::Unidentified),
        };
        let key = KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window: self.window,
        };
        self.app.world_mut().write_message(key);
        self.has_input = true;
    }
}
