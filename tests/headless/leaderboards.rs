//! Scores reach their design's leaderboard on every back end, once.

use std::sync::{Arc, Mutex, MutexGuard};

use serde_json::json;
use tile_rotation::{
    Availability, Delivery, Entry, Leaderboard, Leaderboards, Period, Phrase, Reply, Standings,
};
use tile_rules::{Deal, Design, Direction, Puzzle, Size};

use crate::device::Device;

/// A back end that answers as the test says.
#[derive(Clone)]
struct Mock(Arc<Mutex<State>>);

struct State {
    availability: Availability,
    /// `None` drops the reply.
    answer: Option<Delivery>,
    tries: Vec<Entry>,
}

const ACCEPTED: Option<Delivery> = Some(Delivery::Accepted { rank: Some(77) });

impl Mock {
    fn new(availability: Availability, answer: Option<Delivery>) -> Self {
        Self(Arc::new(Mutex::new(State { availability, answer, tries: Vec::new() })))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    fn tries(&self) -> usize {
        self.state().tries.len()
    }

    fn launch(&self, device: Device, flags: &str) -> Device {
        device.restart_after(
            flags,
            |_| {},
            |app| Leaderboards::add(app, "mock".into(), Phrase::Plain("Mock".into()), self.clone()),
        )
    }

    fn ranked_game(&self) -> Device {
        self.launch(Device::bare("--seed 1"), "--design arcs")
    }
}

impl Leaderboard for Mock {
    fn id(&self) -> &'static str {
        "mock"
    }

    fn availability(&self) -> Availability {
        self.state().availability
    }

    fn submit(&mut self, entry: &Entry, reply: Reply<Delivery>) {
        self.state().tries.push(entry.clone());
        if let Some(answer) = self.state().answer.clone() {
            reply.send(answer);
        }
    }

    fn periods(&self) -> &'static [Period] {
        &[]
    }

    fn browse(&mut self, _: Design, _: Period, _: Reply<Standings>) {}
}

#[test]
fn a_score_is_sent_once_with_turns_that_replay_to_it() {
    let mock = Mock::new(Availability::Ready, ACCEPTED);
    let mut device = mock.ranked_game();
    device.turn("1,1+");
    device.keys("z");
    let solved = device.solve();
    mock.launch(device, "").wait(3_600_000);

    let [entry] = &mock.state().tries[..] else { panic!("not sent once") };
    let mut replay = Puzzle::new(Deal::from_seed(Size::STANDARD, entry.seed)).unwrap();
    entry.turns.iter().for_each(|(turn, _)| replay.turn(*turn).unwrap());
    assert_eq!(replay.score(entry.turns.last().unwrap().1), Some(entry.score));
    assert_eq!((entry.design, json!(entry.score)), (Design::Arcs, solved["score"].clone()));
    assert_eq!(replay.moves(), replay.par() + 2);
}

#[test]
fn no_score_is_sent_for_the_first_tap_of_a_double_tap() {
    let mock = Mock::new(Availability::Ready, ACCEPTED);
    let mut device = mock.ranked_game();
    let mut solution = device.report().solution();
    let last = solution.pop().unwrap();
    // Whichever tile of the last line finishes it by turning clockwise.
    let before = device.play(solution);
    let mut solved = before.board();
    solved.turn_line(last);
    let by_one_tap = |it: &&_| before.board()[**it].turned(Direction::Clockwise) == solved[**it];
    let tile = before.squares("yellow").iter().find(by_one_tap).unwrap().to_string();

    device.tap(&tile);
    assert_eq!(device.report().board(), solved);
    device.wait(250);
    device.tap(&tile);
    assert_eq!((device.settle().text("phase"), mock.tries()), ("align", 0));
}

#[test]
fn the_outbox_retries_less_and_less_often_and_survives_a_restart() {
    let mock = Mock::new(Availability::Ready, Some(Delivery::Later));
    let mut device = mock.ranked_game();
    device.solve();
    device.wait(40_000);
    assert_eq!(mock.tries(), 4, "at once, and after 5, 15 and 35 seconds");

    mock.state().answer = None;
    device.wait(40_000);
    mock.state().answer = ACCEPTED;
    let mut device = mock.launch(device, "");
    device.wait(3_600_000);
    assert_eq!((mock.tries(), device.next_frame()), (7, None));
}

#[test]
fn a_score_waits_for_sign_in_without_waking_the_game() {
    let mock = Mock::new(Availability::SignedOut, ACCEPTED);
    let mut device = mock.ranked_game();
    device.solve();
    device.wait(60_000);
    assert_eq!((mock.tries(), device.next_frame()), (0, None));
    mock.state().availability = Availability::Ready;
    device.frame();
    assert_eq!(mock.tries(), 1);
}

#[test]
fn a_refused_score_is_explained_and_not_sent_again() {
    let mock = Mock::new(Availability::Ready, Some(Delivery::Refused("Too quick.".into())));
    let mut device = mock.ranked_game();
    assert_eq!(device.solve()["toast"], "Mock refused a score: Too quick.");
    mock.launch(device, "").wait(3_600_000);
    assert_eq!(mock.tries(), 1);
}

#[test]
fn seeded_hinted_and_odd_sized_games_are_not_ranked() {
    let mock = Mock::new(Availability::Ready, ACCEPTED);
    for flags in ["--seed 5", "--size 6x6", "--design arcs"] {
        let mut device = mock.launch(Device::new("--seed 1"), flags);
        if device.report()["ranked"] == true {
            device.press("hint show-hint");
        }
        assert_eq!((device.solve().text("phase"), mock.tries()), ("solved", 0), "{flags}");
    }
}

#[test]
fn the_device_ranks_each_design_apart_and_the_result_shows_the_rank() {
    let mut device = Device::new("--design wavy");
    device.wait(200_000);
    let slow = device.solve();
    device.press("new");
    let quick = device.solve();
    let mut device = device.restart("");
    assert!(device.texts().iter().any(|it| it.ends_with("Your best on Wavy · This device: #1")));

    let standings = device.press("menu you leaderboards")["standings"].clone();
    assert_eq!([&standings[0]["score"], &standings[1]["score"]], [&quick["score"], &slow["score"]]);
    for _ in 1..Design::ALL.len() {
        assert_eq!(device.press("next-design")["standings"], json!([]));
    }
}
