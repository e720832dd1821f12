//! The game in this process, a frame at a time, on a clock of ours.

use std::{ffi::OsString, path::Path, thread::sleep, time::Duration};

use bevy::{
    app::{MainScheduleOrder, PluginGroupBuilder},
    ecs::schedule::ScheduleLabel,
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
        mouse::MouseButtonInput,
        touch::TouchPhase,
    },
    prelude::*,
    time::TimeUpdateStrategy,
    window::WindowEvent,
};
use serde_json::Value;
use tile_rotation::{Frame, Options, headless_plugins};

use crate::{display::SCREEN, program::thread_time, row::millis};

pub const FRAME: Duration = Duration::from_millis(16);
/// Longer than the wait for a second tap.
pub const PAUSE: Duration = Duration::from_secs(1);

pub struct Engine {
    pub app: App,
    pub window: Entity,
}

/// In milliseconds of CPU time.
#[derive(Clone, Copy)]
pub struct FrameTime {
    /// The `Update` schedule, which holds the game's stages.
    pub ours: f64,
    pub whole: f64,
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
enum Mark {
    BeforeUpdate,
    AfterUpdate,
}

#[derive(Resource, Default)]
struct Marks(Vec<Duration>);

impl Engine {
    /// Screens are laid out and sprites are placed, but nothing is rendered.
    pub fn without_renderer(folder: &Path, flags: &str) -> Self {
        Self::start(folder, flags, headless_plugins)
    }

    pub fn start(folder: &Path, flags: &str, plugins: fn(Window) -> PluginGroupBuilder) -> Self {
        let plugins = plugins(Window { resolution: SCREEN.into(), ..default() });
        let arguments = ["tile-rotation".into(), "--data-dir".into(), folder.into()];
        let arguments = arguments.into_iter().chain(flags.split_whitespace().map(OsString::from));
        let mut app = App::new();
        app.add_plugins(plugins);
        tile_rotation::add_logic(&mut app, Options::parse(arguments).unwrap());
        tile_rotation::add_view(&mut app);
        time_updates(&mut app);
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
        let mut engine = Self { app, window };
        engine.step(FRAME);
        // The whole board, though the largest opens zoomed.
        engine.press(Key::Character("0".into()));
        engine.settle();
        engine
    }

    pub fn report(&mut self) -> Value {
        tile_rotation::report(self.app.world_mut())
    }

    /// One frame, this long after the last.
    pub fn step(&mut self, time: Duration) -> FrameTime {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(time));
        let began = thread_time();
        self.app.update();
        let whole = millis(thread_time() - began);
        let marks = std::mem::take(&mut self.app.world_mut().resource_mut::<Marks>().0);
        FrameTime { ours: millis(marks[1] - marks[0]), whole }
    }

    /// Runs a frame, and then as many as it takes for everything to stop moving.
    pub fn settle(&mut self) -> Vec<FrameTime> {
        let mut frames = vec![self.step(FRAME)];
        while self.app.world().resource::<Frame>().is_moving() {
            frames.push(self.step(FRAME));
        }
        frames
    }

    /// Presses a key and runs a frame.
    pub fn press(&mut self, logical_key: Key) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let (key_code, logical_key, window) = (KeyCode::KeyA, logical_key.clone(), self.window);
            let key =
                KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window };
            self.app.world_mut().write_message(key);
        }
        self.step(FRAME);
    }

    /// Runs frames, in real time, until the report is as wanted.
    pub fn wait_until(&mut self, is_ready: impl Fn(&Value) -> bool) {
        let is_in_time = (0..1000).any(|_| {
            sleep(FRAME);
            self.settle();
            is_ready(&self.report())
        });
        assert!(is_in_time, "the game stayed at {}", self.report());
    }

    /// Opens the review of the finished game on the board, and pauses it one move in.
    pub fn open_review(&mut self) {
        for button in ["watch", "pause", "step-forward"] {
            self.tap_button(button);
            self.settle();
            self.step(PAUSE);
        }
        self.wait_until(|it| {
            it["review"]["playing"] == false && it["review"]["key_moves"].is_array()
        });
    }

    pub fn wait_for_opponent(&mut self) {
        self.wait_until(|it| it["match"]["opponent"].is_string());
    }

    pub fn tap_button(&mut self, id: &str) {
        let [x, y, width, height]: [f32; 4] =
            serde_json::from_value(self.report()["buttons"][id].take()).expect("the button shows");
        self.tap_at(Vec2::new(x + width / 2.0, y + height / 2.0));
    }

    pub fn top_left_tile(&mut self) -> Vec2 {
        let [x, y, ..]: [f32; 4] =
            serde_json::from_value(self.report()["board_rect"].take()).unwrap();
        Vec2::new(x, y) + 4.0
    }

    /// As [`Self::tap`], but it also turns tiles that are too small for a finger.
    pub fn click(&mut self) {
        let (position, window) = (self.top_left_tile(), self.window);
        let world = self.app.world_mut();
        world.write_message(WindowEvent::from(CursorMoved { window, position, delta: None }));
        for state in [ButtonState::Pressed, ButtonState::Released] {
            world.write_message(WindowEvent::from(MouseButtonInput {
                button: MouseButton::Left,
                state,
                window,
            }));
        }
    }

    /// A tap on the top left tile, which the next frame reads.
    pub fn tap(&mut self) {
        let position = self.top_left_tile();
        self.tap_at(position);
    }

    /// Drags the open page up by so much in each of so many frames.
    pub fn scroll(&mut self, step: f32, frames: usize) -> Vec<FrameTime> {
        let window = self.window;
        let mut touch = |phase, frame: usize| {
            let position = Vec2::new(5.0, 700.0 - step * frame as f32);
            let touch = TouchInput { phase, position, window, force: None, id: 0 };
            self.app.world_mut().write_message(touch);
            self.step(FRAME)
        };
        touch(TouchPhase::Started, 0);
        let times = (1..=frames).map(|frame| touch(TouchPhase::Moved, frame)).collect();
        touch(TouchPhase::Canceled, frames);
        times
    }

    pub fn tap_at(&mut self, position: Vec2) {
        let window = self.window;
        for phase in [TouchPhase::Started, TouchPhase::Ended] {
            let touch = TouchInput { phase, position, window, force: None, id: 0 };
            self.app.world_mut().write_message(touch);
        }
    }
}

fn time_updates(app: &mut App) {
    let mut order = app.world_mut().resource_mut::<MainScheduleOrder>();
    order.insert_before(Update, Mark::BeforeUpdate);
    order.insert_after(Update, Mark::AfterUpdate);
    let mark = |mut marks: ResMut<Marks>| marks.0.push(thread_time());
    app.init_resource::<Marks>()
        .add_systems(Mark::BeforeUpdate, mark)
        .add_systems(Mark::AfterUpdate, mark);
}
