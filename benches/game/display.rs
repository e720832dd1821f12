//! A virtual display, whose pixels are read straight from its memory.

use std::{
    fs::File,
    io::{BufRead, BufReader, Read, Seek, SeekFrom, Write},
    ops::Range,
    process::{Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use temp_dir::TempDir;

use crate::program::Program;

pub const SCREEN: (u32, u32) = (390, 844);
const ROW_BYTES: u32 = 4 * SCREEN.0;
const PATIENCE: Duration = Duration::from_secs(90);

pub struct Display {
    name: String,
    /// One xdotool for all input, so that starting it is no part of any figure.
    pointer: Program,
    memory: File,
    _xvfb: Program,
    folder: TempDir,
}

impl Display {
    pub fn open() -> Self {
        let folder = TempDir::new().unwrap();
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-nocursor"]);
        xvfb.args(["-screen", "0", &format!("{}x{}x24", SCREEN.0, SCREEN.1)]);
        let mut xvfb = Program::start(xvfb.arg("-fbdir").arg(folder.path()).stderr(Stdio::null()));
        let mut number = String::new();
        BufReader::new(xvfb.output()).read_line(&mut number).unwrap();
        let name = format!(":{}", number.trim());
        let pointer = Program::start(Command::new("xdotool").arg("-").env("DISPLAY", &name));
        let memory = File::open(folder.path().join("Xvfb_screen0")).unwrap();
        Self { name, pointer, memory, _xvfb: xvfb, folder }
    }

    pub fn start(&self, command: &mut Command) -> Program {
        command.env("DISPLAY", &self.name).env_remove("WAYLAND_DISPLAY");
        command.env("WINIT_X11_SCALE_FACTOR", "1").env("RUST_LOG", "error");
        Program::start(command.env("XDG_RUNTIME_DIR", self.folder.path()).env("NO_AT_BRIDGE", "1"))
    }

    /// Runs xdotool commands.
    pub fn input(&mut self, commands: &str) {
        self.pointer.input().write_all(format!("{commands}\n").as_bytes()).unwrap();
    }

    pub fn rows(&self, rows: Range<u32>) -> Vec<u8> {
        let mut pixels = vec![0; rows.len() * ROW_BYTES as usize];
        let from_end = i64::from((SCREEN.1 - rows.start) * ROW_BYTES);
        (&self.memory).seek(SeekFrom::End(-from_end)).unwrap();
        (&self.memory).read_exact(&mut pixels).unwrap();
        pixels
    }

    pub fn wait_until(&self, rows: Range<u32>, is_met: impl Fn(&[u8]) -> bool) {
        let began = Instant::now();
        while !is_met(&self.rows(rows.clone())) {
            assert!(began.elapsed() < PATIENCE, "the picture never came");
            sleep(Duration::from_micros(500));
        }
    }
}

pub fn is_blank(pixels: &[u8]) -> bool {
    pixels.iter().all(|&byte| byte == 0)
}
