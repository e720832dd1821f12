//! What a board costs while it is left alone, and how soon it then answers a tap.

use std::{
    io::{BufRead, BufReader},
    ops::Range,
    thread::sleep,
    time::{Duration, Instant},
};

use serde_json::Value;
use temp_dir::TempDir;
use tile_rules::Size;

use crate::{
    display::{Display, is_blank},
    games::{self, CLUES, aligning, match_to_join, stones_after},
    launch::{self, MOST_MEMORY},
    program::Program,
    row::{self, median, millis},
    server::Server,
};

/// Long enough for the clock over a puzzle, and any message, to have gone.
const SETTLING: Duration = Duration::from_secs(10);
const MINUTE: Duration = Duration::from_secs(60);
const TAPS: usize = 21;
/// A point on a tile, in both games, and the rows round it.
const POINTING: &str = "mousemove 120 300";
const WATCHED: Range<u32> = 280..320;

/// A program with a display to itself.
struct Seat {
    program: Program,
    display: Display,
    _folder: Option<TempDir>,
}

pub fn measure() {
    let mut server = Server::start();
    let mut remote =
        Seat::game(&match_to_join(&server), "", |it| it["match"]["opponent"].is_string());
    let mut phases = [
        ("match", "--seed 1".into()),
        ("align", aligning(Size::STANDARD, [1, 2])),
        ("solved", aligning(Size::STANDARD, [1, 1])),
        ("place", stones_after("match", 40, 0)),
        ("arrange", stones_after("match", 80, 0)),
        ("over", stones_after("match", 80, 2)),
    ]
    .map(|(phase, flags)| Seat::game(&flags, "", |it| it["phase"] == phase));
    let mut clues = Seat::game(CLUES, "", |it| it["clues"].is_array());
    let mut review = Seat::game(&stones_after("match", 80, 2), "watch pause", |it| {
        it["review"]["playing"] == false && it["review"]["key_moves"].is_array()
    });
    let mut problem = Seat::game("--problem 30", "", |it| it["problem"].is_object());
    let mut home = Seat::game("--seed 1", "menu", |it| it["screen"] == "menu");
    let mut net = Seat::net();

    let seats = [&mut net, &mut remote, &mut clues, &mut review, &mut problem, &mut home];
    let seats = seats.into_iter().chain(&mut phases);
    let costs = rest_for_a_minute(seats.collect());
    let judge = |figure, costs: &[Cost], net: &Cost| {
        let percent = costs.iter().map(|cost| cost.percent).fold(0.0, f64::max);
        let wakings = costs.iter().map(|cost| cost.wakings).max().unwrap();
        row::judged(
            figure,
            &format!("{percent:.3}% of a core, {wakings} wakings"),
            &format!("Net {:.3}%, {}", net.percent, net.wakings),
            "1%, no frame",
            percent <= 1.0 && wakings == 0,
        );
    };
    judge("a minute untouched, the worst of six phases", &costs[6..], &costs[0]);
    judge("the same in clues, a paused review, a problem and at home", &costs[2..6], &costs[0]);
    judge("a minute waiting for a remote move", &costs[1..2], &costs[0]);
    compare_memory([&clues, &review, &remote, &problem]);

    let [first, first_of_net] = [phases[0].tap(), net.tap()];
    let taps = [(); TAPS].map(|()| [phases[0].tap(), net.tap()]);
    let [usual, usual_of_net] = [0, 1].map(|seat| median(taps.map(|tap| tap[seat])));
    server.while_down(|| {
        let costs = rest_for_a_minute(vec![&mut net, &mut remote]);
        judge("the same with the server down", &costs[1..], &costs[0]);
    });
    for (figure, ours, net) in [
        ("tap to first changed pixel", usual, usual_of_net),
        ("the same after a minute asleep, once", first, first_of_net),
    ] {
        row::noted(figure, &format!("{ours:.0} ms"), &format!("Net {net:.0} ms"));
    }
}

fn compare_memory(seats: [&Seat; 4]) {
    let display = Display::open();
    let mut bare = display.start(&mut launch::bare(launch::BARE_APPS[0].0));
    display.wait_until(WATCHED, |pixels| !is_blank(pixels));
    bare.wait_until_asleep();
    let bare = bare.resident_megabytes();
    let sizes = seats.map(|seat| seat.program.resident_megabytes());
    row::judged(
        "resident memory in clues; a review; an online match; a problem",
        &format!("{} MB", sizes.map(|size| format!("{size:.0}")).join("; ")),
        &format!("bare window {bare:.0}"),
        &format!("{MOST_MEMORY} × bare window"),
        sizes.iter().all(|&size| size <= MOST_MEMORY * bare),
    );
}

struct Cost {
    percent: f64,
    wakings: u64,
}

fn rest_for_a_minute(mut seats: Vec<&mut Seat>) -> Vec<Cost> {
    let read = |seat: &mut &mut Seat| (seat.program.cpu_time(), seat.program.wakings());
    sleep(SETTLING);
    let before: Vec<_> = seats.iter_mut().map(read).collect();
    sleep(MINUTE);
    let costs = seats.iter_mut().map(read).zip(before).map(|(after, before)| Cost {
        percent: 100.0 * after.0.saturating_sub(before.0).div_duration_f64(MINUTE),
        wakings: after.1 - before.1,
    });
    costs.collect()
}

impl Seat {
    /// Clicks each of the `buttons` once it shows, and waits until the game is ready.
    fn game(flags: &str, buttons: &str, is_ready: impl Fn(&Value) -> bool) -> Self {
        let (mut display, folder) = (Display::open(), games::new_folder());
        display.input(POINTING);
        let mut program = display.start(games::game(folder.path(), flags).arg("--report"));
        let lines = BufReader::new(program.output()).lines();
        let mut reports = lines.map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
        for button in buttons.split_whitespace() {
            let place =
                reports.find_map(|it| serde_json::from_value(it["buttons"][button].clone()).ok());
            let [x, y, width, height]: [f32; 4] = place.expect("the button shows");
            display.input(&format!(
                "mousemove {:.0} {:.0} click 1",
                x + width / 2.0,
                y + height / 2.0
            ));
        }
        let found = reports.any(|report| is_ready(&report));
        drop(reports);
        assert!(found, "the game ended, given {flags}");
        Self { program, display, _folder: Some(folder) }
    }

    fn net() -> Self {
        let mut display = Display::open();
        display.input(POINTING);
        let program = display.start(&mut games::net());
        display.wait_until(WATCHED, |pixels| !is_blank(pixels));
        Self { program, display, _folder: None }
    }

    /// Milliseconds to the first changed pixel.
    fn tap(&mut self) -> f64 {
        let before = self.display.rows(WATCHED);
        let began = Instant::now();
        self.display.input("mousedown 1 mouseup 1");
        self.display.wait_until(WATCHED, |pixels| pixels != before);
        let taken = began.elapsed();
        self.program.wait_until_asleep();
        millis(taken)
    }
}
