//! A virtual display, with the game on it.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    rc::Rc,
    sync::{
        Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver},
    },
    time::Duration,
};

use temp_dir::TempDir;
use tile_rules::{Direction, Turn};

use crate::common::Report;

const PATIENCE: Duration = Duration::from_secs(90);
const MISSING: &str = "`cargo xtask test` installs Xvfb, xdotool and ImageMagick";

/// wgpu would take desktop OpenGL 3.3 if Mesa offered it.
const OLD_DRIVERS: [(&str, &str); 4] = [
    ("VK_DRIVER_FILES", "/dev/null"),
    ("VK_ICD_FILENAMES", "/dev/null"),
    ("MESA_GL_VERSION_OVERRIDE", "2.1"),
    ("MESA_GLES_VERSION_OVERRIDE", "3.0"),
];

/// Rendering in software takes every core, and a starved game would misread the gestures' timing.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

type Point = (f32, f32);

/// Ends its process when it is dropped.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Display {
    game: Option<(Running, Receiver<Report>)>,
    /// The latest.
    pub report: Report,
    /// In logical pixels.
    pub window: (u32, u32),
    /// No Vulkan, OpenGL ES 3.0 and no more, and the 1 MB that iOS gives its main thread.
    pub is_old_phone: bool,
    /// Variables for the game, over those of an English desktop in UTC with no session bus.
    pub environment: Vec<(&'static str, String)>,
    density: u32,
    folder: Rc<TempDir>,
    display: String,
    _xvfb: Running,
    _turn: Option<MutexGuard<'static, ()>>,
}

impl Display {
    pub fn phone() -> Self {
        Self::new((390, 844), 1)
    }

    pub fn new(window: (u32, u32), density: u32) -> Self {
        let _turn = Some(ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner));
        Self { _turn, ..Self::beside_others(window, density) }
    }

    pub fn beside_others(window: (u32, u32), density: u32) -> Self {
        let screen = format!("{}x{}x24", window.0 * density, window.1 * density);
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", &screen]);
        let mut xvfb =
            Running(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect(MISSING));
        let mut number = String::new();
        BufReader::new(xvfb.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        let (display, folder) = (format!(":{}", number.trim()), Rc::new(TempDir::new().unwrap()));
        Self {
            game: None,
            report: Report(().into()),
            window,
            is_old_phone: false,
            environment: Vec::new(),
            density,
            folder,
            display,
            _xvfb: xvfb,
            _turn: None,
        }
    }

    /// The data folder, which is the game's home folder too.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// The game will be a second copy of the one on the `other` display.
    pub fn share_folder(&mut self, other: &Self) {
        self.folder = other.folder.clone();
    }

    pub fn set(&self, settings: &str) {
        std::fs::write(
            self.folder.path().join("settings.ron"),
            format!("(version: 1, data: ({settings}))"),
        )
        .unwrap();
    }

    /// Kills the game with SIGKILL, and returns the last report that it got out.
    pub fn kill(&mut self) -> &Report {
        if let Some((game, reports)) = self.game.take() {
            drop(game);
            self.report = reports.iter().last().unwrap_or(self.report.clone());
        }
        &self.report
    }

    pub fn launch(&mut self, flags: &str) -> &Report {
        self.kill();
        let mut game = self.command("sh");
        let limit = if self.is_old_phone { "ulimit -s 1024 && " } else { "" };
        game.args([
            "-c",
            &format!("{limit}exec \"$0\" \"$@\""),
            env!("CARGO_BIN_EXE_tile-rotation"),
        ]);
        game.envs(OLD_DRIVERS.into_iter().filter(|_| self.is_old_phone));
        game.args(["--report", "--window", &format!("{}x{}", self.window.0, self.window.1)]);
        game.arg("--data-dir").arg(self.folder.path()).args(flags.split_whitespace());
        game.env("HOME", self.folder.path())
            .env_remove("XDG_CONFIG_HOME")
            .env_remove("GTK_THEME")
            .env_remove("AT_SPI_BUS_ADDRESS")
            .envs([("TZ", "UTC0"), ("LANGUAGE", "en"), ("DBUS_SESSION_BUS_ADDRESS", "disabled:")])
            .envs(self.environment.clone());
        game.env("WINIT_X11_SCALE_FACTOR", self.density.to_string()).env("RUST_LOG", "error");
        let mut game = Running(
            game.env("XDG_RUNTIME_DIR", self.folder.path()).stdout(Stdio::piped()).spawn().unwrap(),
        );
        let (lines, (sender, reports)) =
            (BufReader::new(game.0.stdout.take().unwrap()).lines(), mpsc::channel());
        std::thread::spawn(move || {
            let mut parsed = lines.map_while(|line| serde_json::from_str(&line.ok()?).ok());
            parsed.try_for_each(|report| sender.send(Report(report)))
        });
        self.game = Some((game, reports));
        self.next();
        // There is no window manager to do it.
        self.input("search --name Tile.Rotation windowfocus");
        &self.report
    }

    pub fn next(&mut self) -> &Report {
        let next = self.game.as_ref().unwrap().1.recv_timeout(PATIENCE);
        self.report =
            next.unwrap_or_else(|why| panic!("no report ({why}) after {}", self.report.0));
        &self.report
    }

    pub fn until(&mut self, is_met: impl Fn(&Report) -> bool) -> &Report {
        while !is_met(&self.report) {
            self.next();
        }
        &self.report
    }

    /// Runs xdotool commands.
    pub fn input(&self, commands: &str) {
        assert!(
            self.command("xdotool").args(commands.split(' ')).status().expect(MISSING).success()
        );
    }

    pub fn click(&self, (x, y): Point, times: u32) {
        self.input(&format!("mousemove {x:.0} {y:.0} click --repeat {times} --delay 30 1"));
    }

    pub fn drag(&self, from: Point, (x, y): Point) {
        self.input(&format!(
            "mousemove {:.0} {:.0} mousedown 1 mousemove_relative 20 20",
            from.0, from.1
        ));
        self.input(&format!("mousemove {x:.0} {y:.0} mouseup 1"));
    }

    /// Clicks buttons that each change the report, scrolling down to those that are out of sight.
    pub fn press(&mut self, names: &str) -> &Report {
        for name in names.split(' ') {
            while self.report.button_rect(name).is_none_or(|[.., height]| height < 20.0) {
                self.input("mousemove 5 150 click 5");
                self.next();
            }
            self.click(self.report.button(name), 1);
            self.next();
        }
        &self.report
    }

    pub fn key(&mut self, key: &str) -> &Report {
        self.input(&format!("key {key}"));
        self.next()
    }

    /// By clicks and double-clicks. It pauses only where a click would add to the last one's burst.
    pub fn play(&mut self, turns: &[Turn]) -> &Report {
        for run in turns.chunk_by(|one, next| one.square != next.square) {
            let moves = self.report["moves"].as_u64().unwrap() + run.len() as u64;
            for turn in run {
                self.click(
                    self.report.tile(turn.square),
                    if turn.direction == Direction::Clockwise { 1 } else { 2 },
                );
            }
            self.until(|it| it["moves"].as_u64() >= Some(moves));
        }
        &self.report
    }

    /// Drags a stone from the tray to the first free tile.
    pub fn place_next_stone(&mut self) -> &Report {
        let (before, (colour, free)) = (self.report["stones"].clone(), self.report.next_stone());
        self.drag(self.report.button(colour), self.report.tile(free));
        self.until(|it| it["stones"] != before)
    }

    /// Red, green and blue for each pixel, row by row.
    pub fn pixels(&self) -> Vec<u8> {
        self.command("import")
            .args(["-window", "root", "-depth", "8", "rgb:-"])
            .output()
            .expect(MISSING)
            .stdout
    }

    pub fn save_picture(&self, name: &str) {
        let Some(folder) = std::env::var_os("TILE_PICTURES") else { return };
        std::fs::create_dir_all(&folder).unwrap();
        let file = Path::new(&folder).join(format!("{name}.png"));
        assert!(
            self.command("import")
                .args(["-window", "root"])
                .arg(file)
                .status()
                .expect(MISSING)
                .success()
        );
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        command
    }
}
