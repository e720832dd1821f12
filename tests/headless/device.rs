//! A phone with no screen. It runs a frame only when the real loop would.

use std::{
    collections::BTreeMap,
    ffi::OsString,
    path::Path,
    rc::Rc,
    time::{Duration, Instant},
};

use bevy::{
    input::InputPlugin,
    prelude::*,
    time::TimeUpdateStrategy,
    window::{AppLifecycle, WindowResized},
};
use temp_dir::TempDir;
use tile_rotation::{Frame, Options, Seeds};

use crate::common::Report;

const PATIENCE: Duration = Duration::from_secs(60);
const FRAME: Duration = Duration::from_millis(16);

pub struct Device {
    pub app: App,
    pub window: Entity,
    /// How many frames have run.
    pub frames: u32,
    /// A touch or a key is waiting, which wakes the real loop.
    pub has_input: bool,
    pub last_tap: Vec2,
    /// The time since the last frame.
    asleep: Duration,
    folder: Rc<TempDir>,
    has_screens: bool,
    /// Seeds its deals, and rises with each restart.
    seed: u64,
}

impl Device {
    /// The logic alone, under `MinimalPlugins`.
    pub fn bare(flags: &str) -> Self {
        Self::launch(Rc::new(TempDir::new().unwrap()), flags, false, 1, |_| {})
    }

    /// With buttons and screens, laid out but never rendered.
    pub fn new(flags: &str) -> Self {
        Self::with_seed(1, flags)
    }

    pub fn with_seed(seed: u64, flags: &str) -> Self {
        Self::launch(Rc::new(TempDir::new().unwrap()), flags, true, seed, |_| {})
    }

    /// Ends the game with no warning, and starts it again. What had not reached the disk is lost.
    pub fn kill(self, flags: &str) -> Self {
        let (mut on_disk, mut before) = (self.files(), None);
        // Two readings that agree show one moment.
        while before.as_ref() != Some(&on_disk) {
            before = Some(std::mem::replace(&mut on_disk, self.files()));
        }
        // Tests make a write fail by taking its draft's name, which must therefore be free.
        on_disk.retain(|name, _| Path::new(name).extension().is_none_or(|it| it != "new"));
        let lose_later_writes = |folder: &Path| {
            std::fs::remove_dir_all(folder).unwrap();
            std::fs::create_dir(folder).unwrap();
            on_disk
                .iter()
                .for_each(|(name, bytes)| std::fs::write(folder.join(name), bytes).unwrap());
        };
        self.restart_after(flags, lose_later_writes, |_| {})
    }

    pub fn files(&self) -> BTreeMap<OsString, Vec<u8>> {
        let entries = std::fs::read_dir(self.folder()).unwrap().map(Result::unwrap);
        entries.filter_map(|it| Some((it.file_name(), std::fs::read(it.path()).ok()?))).collect()
    }

    /// Ends the game with no further frame, once the disk has caught up, and starts it again.
    pub fn restart(self, flags: &str) -> Self {
        self.restart_after(flags, |_| {}, |_| {})
    }

    /// `meanwhile` gets the data folder, and `set_up` the new app before its first frame.
    pub fn restart_after(
        self,
        flags: &str,
        meanwhile: impl FnOnce(&Path),
        set_up: impl FnOnce(&mut App),
    ) -> Self {
        let Self { app, folder, has_screens, seed, .. } = self;
        drop(app);
        meanwhile(folder.path());
        Self::launch(folder, flags, has_screens, seed.wrapping_add(1), set_up)
    }

    /// Another copy of the game, running at the same time on the same folder.
    pub fn second_copy(&self) -> Self {
        Self::launch(self.folder.clone(), "", self.has_screens, !self.seed, |_| {})
    }

    pub fn with_settings(self, fields: &str) -> Self {
        let file = format!("(version: 1, data: ({fields}))");
        self.restart_after(
            "",
            |folder| std::fs::write(folder.join("settings.ron"), file).unwrap(),
            |_| {},
        )
    }

    fn launch(
        folder: Rc<TempDir>,
        flags: &str,
        has_screens: bool,
        seed: u64,
        set_up: impl FnOnce(&mut App),
    ) -> Self {
        let mut app = App::new();
        let window = Window { resolution: (390, 844).into(), ..default() };
        if has_screens {
            app.add_plugins(tile_rotation::headless_plugins(window));
        } else {
            let windows = WindowPlugin { primary_window: Some(window), ..default() };
            app.add_plugins((MinimalPlugins, InputPlugin, windows));
        }
        let folder_flags = ["tile-rotation".into(), "--data-dir".into(), folder.path().into()];
        let arguments =
            folder_flags.into_iter().chain(flags.split_whitespace().map(OsString::from));
        app.insert_resource(Seeds::seeded(seed));
        tile_rotation::add_logic(&mut app, Options::parse(arguments).unwrap());
        if has_screens {
            tile_rotation::add_view(&mut app);
        }
        set_up(&mut app);
        app.finish();
        app.cleanup();
        let window =
            app.world_mut().query_filtered::<Entity, With<Window>>().single(app.world()).unwrap();
        let mut device = Self {
            app,
            window,
            frames: 0,
            has_input: false,
            last_tap: Vec2::MIN,
            asleep: Duration::ZERO,
            folder,
            has_screens,
            seed,
        };
        device.step(Duration::ZERO);
        device.step(Duration::ZERO);
        device
    }

    /// The name of the file of the game on the board.
    pub fn game_file(&mut self) -> String {
        format!("game-{}.ron", self.report().game_id(0))
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn report(&mut self) -> Report {
        Report(tile_rotation::report(self.app.world_mut()))
    }

    /// A frame that the game didn't ask for, as when the system sends an event.
    pub fn frame(&mut self) {
        self.step(FRAME);
    }

    /// The same, after this much more time.
    pub fn step(&mut self, time: Duration) {
        let since_last = std::mem::take(&mut self.asleep) + time;
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(since_last));
        self.app.update();
        (self.frames, self.has_input) = (self.frames + 1, false);
    }

    /// Lets time pass, with the frames that the game asks for and no others.
    pub fn wait(&mut self, millis: u64) {
        let mut left = Duration::from_millis(millis);
        while let Some(next) = self.next_frame().filter(|next| *next <= left) {
            self.step(next);
            left -= next;
        }
        self.asleep += left;
    }

    /// As [`Self::wait`], on a device so slow that it draws at most one frame, at the end.
    pub fn stall(&mut self, millis: u64) {
        let time = Duration::from_millis(millis);
        match self.next_frame() {
            Some(next) if next <= time => self.step(time),
            _ => self.asleep += time,
        }
    }

    /// Long enough for any burst to end and any tile to stop.
    pub fn settle(&mut self) -> Report {
        self.wait(1000);
        self.report()
    }

    /// `None` while the game would sleep until it is touched or woken.
    pub fn next_frame(&self) -> Option<Duration> {
        let frame = self.app.world().resource::<Frame>();
        let wanted = if self.has_input || frame.is_moving() { Some(FRAME) } else { frame.sleep() };
        wanted.map(|after_last| after_last.saturating_sub(self.asleep))
    }

    /// For what other threads do: the computer, the disk and the network. They must wake the game.
    pub fn until(&mut self, is_met: impl Fn(&Report) -> bool) -> Report {
        self.until_device(|device| is_met(&device.report()));
        self.report()
    }

    pub fn until_device(&mut self, mut is_met: impl FnMut(&mut Self) -> bool) {
        let began = Instant::now();
        self.stall(50);
        while !is_met(self) {
            assert!(began.elapsed() < PATIENCE, "gave up waiting at {}", self.report().0);
            std::thread::sleep(Duration::from_millis(5));
            self.stall(50);
        }
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        let (window, world) = (self.window, self.app.world_mut());
        world.get_mut::<Window>(window).unwrap().resolution.set(width, height);
        world.write_message(WindowResized { window, width, height });
        self.frame();
        self.wait(16);
    }

    /// Goes to the background, where no frames run, and returns.
    pub fn suspend_for(&mut self, time: Duration) {
        self.app.world_mut().write_message(AppLifecycle::Suspended);
        self.step(Duration::ZERO);
        self.app.world_mut().write_message(AppLifecycle::Running);
        self.step(time);
    }
}
