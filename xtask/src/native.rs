//! Playing and testing on this machine.

use std::{
    env,
    ffi::OsString,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};

use crate::{
    paths,
    shell::{Cmd, cargo, sh},
    system::{self, ACCESSIBILITY_BUS, DATABASE, OPENGL, SOUND, VIRTUAL_DISPLAY, WINDOW},
};

/// Every `task` has the same features, and so the same build. On Windows Bevy is linked statically:
/// unless it is fully optimised, it has more symbols than a DLL can hold.
fn game(task: &str) -> Cmd<'static> {
    let features = if cfg!(windows) { "sound" } else { "dev" };
    cargo(&format!("{task} -p tile-rotation --features {features}"))
}

pub fn play(options: &[OsString]) -> Result<()> {
    if cfg!(target_os = "linux") && env::var_os("DISPLAY").is_none_or(|name| name.is_empty()) {
        eprintln!("There is no display, so a whole game will be played under a virtual one.");
        return take_pictures("pictures", &["whole_game"]);
    }
    system::provide(&[WINDOW, SOUND])?;
    Ok(game("run").arg("--").args(options).run()?)
}

pub fn test(filter: Option<&str>) -> Result<()> {
    system::provide(&[WINDOW, SOUND, VIRTUAL_DISPLAY, OPENGL, DATABASE, ACCESSIBILITY_BUS])?;
    system::provide(&[system::JAVA, if system::is_debian() { system::SMALI } else { &[] }])?;
    let mut passed = 0;
    for tests in [cargo("test-crates"), game("test --locked")] {
        match filter {
            None => tests.run()?,
            // Examples and doc tests take long to build, whether or not they match.
            Some(filter) => passed += count_passed(tests.args(["--tests", "--", filter]))?,
        }
    }
    let Some(filter) = filter else { return Ok(()) };
    ensure!(passed > 0, "no test ran: none that is not ignored has {filter:?} in its name");
    println!("{passed} passed in all.");
    Ok(())
}

/// Those that take too long for every change.
pub fn slow_tests() -> Result<()> {
    system::provide(&[SOUND])?;
    let passed = count_passed(game("test --locked --test headless").args(["--", "--ignored"]))?;
    ensure!(passed > 0, "no slow test ran");
    Ok(())
}

/// Shows the tests as they run.
fn count_passed(tests: Cmd) -> Result<u32> {
    let mut tests = Command::from(tests).stdout(Stdio::piped()).spawn()?;
    let mut passed = 0;
    for line in BufReader::new(tests.stdout.take().context("no pipe")?).split(b'\n') {
        let line = String::from_utf8_lossy(&line?).into_owned();
        let result = line.strip_prefix("test result: ok. ");
        match result.and_then(|rest| rest.split(' ').next()?.parse::<u32>().ok()) {
            Some(count) => passed += count,
            None if ["", "running 0 tests"].contains(&line.trim()) => {}
            None => println!("{line}"),
        }
    }
    ensure!(tests.wait()?.success(), "the tests failed");
    Ok(passed)
}

pub fn screenshots() -> Result<()> {
    take_pictures("screenshots", &["--ignored", "--test-threads=1", "screenshots"])
}

fn take_pictures(folder: &str, test: &[&str]) -> Result<()> {
    system::provide(&[WINDOW, SOUND, VIRTUAL_DISPLAY])?;
    let folder = paths::emptied(paths::dist().join(folder))?;
    let window = game("test --test window").args(["--", "--nocapture"]);
    window.args(test).env("TILE_PICTURES", &folder).run()?;
    let count = sh().read_dir(&folder)?.len();
    ensure!(count > 0, "the test saved no picture in {}", folder.display());
    println!("{count} pictures are in {}", folder.display());
    Ok(())
}

#[test]
fn only_tests_that_ran_are_counted_and_a_failure_is_an_error() {
    let run = |words: &[&str]| count_passed(sh().cmd(env::current_exe().unwrap()).args(words));
    assert_eq!(run(&["a_byte_too_many_is_refused"]).unwrap(), 1);
    assert_eq!(run(&["no such test"]).unwrap(), 0);
    assert!(run(&["--no-such-flag"]).is_err());
}
