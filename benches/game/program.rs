//! Processes, and what Linux has counted of them.

use std::{
    ffi::{c_int, c_long},
    fs,
    path::Path,
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
    thread::sleep,
    time::Duration,
};

/// Ends when it is dropped.
pub struct Program(Child);

impl Program {
    pub fn start(command: &mut Command) -> Self {
        let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        Self(child.unwrap_or_else(|why| panic!("{command:?}: {why}; try `cargo xtask bench`")))
    }

    pub fn input(&mut self) -> &mut ChildStdin {
        self.0.stdin.as_mut().unwrap()
    }

    pub fn output(&mut self) -> &mut ChildStdout {
        self.0.stdout.as_mut().unwrap()
    }

    /// Of all the threads that it has now.
    pub fn cpu_time(&self) -> Duration {
        let threads = fs::read_dir(format!("/proc/{}/task", self.0.id())).unwrap();
        let nanos = threads.filter_map(|thread| scheduling(&thread.ok()?.path(), 0));
        Duration::from_nanos(nanos.sum())
    }

    /// How often its main thread has run, which it must to draw a frame.
    pub fn wakings(&mut self) -> u64 {
        assert!(self.0.try_wait().unwrap().is_none(), "the program has ended");
        scheduling(format!("/proc/{}", self.0.id()).as_ref(), 2).unwrap()
    }

    pub fn resident_megabytes(&self) -> f64 {
        resident_megabytes(self.0.id())
    }

    pub fn wait_until_asleep(&mut self) {
        let is_asleep = (0..200).any(|_| {
            let before = self.wakings();
            sleep(Duration::from_millis(400));
            self.wakings() == before
        });
        assert!(is_asleep, "the program never sleeps");
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn scheduling(thread: &Path, field: usize) -> Option<u64> {
    fs::read_to_string(thread.join("schedstat")).ok()?.split_whitespace().nth(field)?.parse().ok()
}

pub fn resident_megabytes(process: u32) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let mut words = status.split_whitespace().skip_while(|word| *word != "VmRSS:");
    words.nth(1).unwrap().parse::<f64>().unwrap() * 1024.0 / 1e6
}

/// This thread's CPU time. `/proc` has it only to the scheduler's last tick.
#[expect(unsafe_code, reason = "a crate for this one call would be built with the game")]
pub fn thread_time() -> Duration {
    const CLOCK_THREAD_CPUTIME_ID: c_int = 3;
    unsafe extern "C" {
        safe fn clock_gettime(clock: c_int, seconds_and_nanos: &mut [c_long; 2]) -> c_int;
    }
    let mut time = [0; 2];
    assert_eq!(clock_gettime(CLOCK_THREAD_CPUTIME_ID, &mut time), 0);
    Duration::new(time[0] as u64, time[1] as u32)
}
