//! Random play across every mode, screen and language, with all that can befall its storage.
//!
//! `TILE_MONKEY_EVENTS` and `TILE_MONKEY_SEED` make a longer or another run. It is played in rounds,
//! each from a fresh install with the next seed, so a fault can be sought again from its own round.
//! All is seeded but the frame in which the computer, the disk or the server answers.

mod acts;
mod hints;
mod home;
mod ledger;
mod mishaps;

use std::{collections::BTreeMap, panic::catch_unwind, time::Instant};

use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, IteratorRandom},
};
use rand_chacha::ChaCha8Rng;
use tile_rotation::Today;
use tile_rules::{journey, problems};

use crate::{
    common::{Report, Server},
    device::Device,
    games::link,
    languages,
    sharing::drop_file,
};
use ledger::Ledger;
use mishaps::MISHAPS;

const LONGEST_ROUND: u64 = 5_000;
/// A stint is a start, play and a mishap. Two rounds of these have every start and every mishap.
const FEWEST_STINTS: u64 = 6;
const RANDOM_EVENTS_IN_A_STINT: u32 = 120;

/// A run that misses one of these has tested less than it claims.
const MUST_REACH: [&str; 25] = [
    "screen menu",
    "screen course",
    "hint in puzzle",
    "hint in clues",
    "hint in problem",
    "hint in stones",
    "hint with a reason",
    "hint while arranging",
    "hints solve puzzle",
    "hints solve clues",
    "hints solve problem",
    "stars of a level",
    "stars of a problem",
    "stars after a hint",
    "practice game",
    "solved date",
    "tick on the home",
    "home leads to the next lesson",
    "relaunch",
    "kill",
    "failed write",
    "second copy",
    "two places",
    "dropped backup",
    "own link",
];

/// How often each thing has happened.
type Reached = BTreeMap<String, u64>;

pub fn number(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |text| text.parse().unwrap())
}

struct Monkey {
    device: Device,
    /// As of the last event or launch.
    report: Report,
    chance: ChaCha8Rng,
    /// The flag of the round's server, if it has one.
    online: String,
    today: u32,
    events: u64,
    ledger: Ledger,
    backups: Vec<Vec<u8>>,
    reached: Reached,
}

impl Monkey {
    fn new(seed: u64, online: String) -> Self {
        let mut chance = ChaCha8Rng::seed_from_u64(seed);
        let mut device = Device::with_seed(chance.random(), &online);
        let (report, today) = (device.report(), chance.random_range(20_000..20_400));
        let (ledger, backups, reached) = Default::default();
        Self { device, report, chance, online, today, events: 0, ledger, backups, reached }
    }

    fn reach(&mut self, what: impl Into<String>) {
        *self.reached.entry(what.into()).or_default() += 1;
    }

    /// Does one thing, and checks all that must hold afterwards.
    fn event(&mut self, act: impl FnOnce(&mut Device, &Report, &mut ChaCha8Rng)) {
        let may_delete = acts::can_delete(&self.report);
        act(&mut self.device, &self.report, &mut self.chance);
        self.events += 1;
        if self.report["access_tree"].is_object() && self.device.next_frame().is_none() {
            self.device.assert_can_be_heard(self.report.text("screen"));
        }
        self.look(may_delete);
    }

    fn look(&mut self, may_have_deleted: bool) {
        self.report = self.device.assert_entities_equal_rules();
        self.ledger.assert_no_game_is_lost(&self.report, may_have_deleted);
        self.check_hint();
        self.reach(format!("screen {}", self.report.text("screen")));
    }

    /// `launch` gets the server's flag. The date is the monkey's, so that a run can be repeated.
    fn relaunch(mut self, launch: impl FnOnce(Device, &str) -> Device) -> Self {
        self.device = launch(self.device, &self.online);
        self.device.app.insert_resource(Today(self.today));
        self.look(false);
        self
    }

    fn play_at_random(&mut self, events: u32) {
        for _ in 0..events {
            let backup = self.backups.choose(&mut self.chance).cloned();
            match backup.filter(|_| self.chance.random_bool(0.01)) {
                Some(backup) => self.event(|device, _, _| _ = drop_file(device, &backup)),
                None => self.event(acts::anything),
            }
        }
    }

    /// On the board of a usual phone, with no screen, review or toast over it, and nobody thinking.
    fn come_to_rest(&mut self) {
        acts::come_to_rest(&mut self.device);
        self.look(false);
    }

    fn start(mut self, turn: u64) -> Self {
        let level = self.chance.random_range(1..=journey::levels().len());
        let problem = self.chance.random_range(1..=problems::problems().len());
        // A flag, or else a way from the home.
        let starts = [
            "--size 4x4",
            "daily-problem",
            "--stones --size 4x4",
            "puzzle play-level",
            &format!("--problem {problem}"),
            "daily-clues",
            "--clues medium --size 4x4",
            "stones learn-stones",
            &format!("--level {level}"),
            "stones course chapter-1 first-game",
            &link(self.chance.random()),
            "daily-deal",
        ];
        let start = starts[turn as usize % starts.len()];
        if start.starts_with("--") {
            let language = languages::tags().choose(&mut self.chance).unwrap();
            let flags = format!("{start} --language {language}");
            self = self.relaunch(|device, online| device.restart(&format!("{flags} {online}")));
        } else {
            self.go_from_home(start);
        }
        self.come_to_rest();
        self
    }

    /// Left to pure chance it would seldom finish a game, so some stints follow the hints.
    fn stint(mut self, turn: u64, is_guided: bool) -> Self {
        self.today += self.chance.random_range(0..3);
        self.device.app.insert_resource(Today(self.today));
        self = self.start(turn);
        if is_guided {
            (0..12).for_each(|_| self.event(acts::on_the_board));
            self.follow_hints();
            self.go_on_from_home();
        }
        if self.chance.random_bool(0.3) {
            self.device.use_screen_reader();
        }
        self.play_at_random(RANDOM_EVENTS_IN_A_STINT);
        MISHAPS[turn as usize % MISHAPS.len()](self)
    }
}

fn play_round(seed: u64, events: u64) -> (u64, Reached) {
    println!("The round of seed {seed}");
    let server = seed.is_multiple_of(2).then(Server::start);
    let mut monkey = Monkey::new(seed, server.as_ref().map(Server::flag).unwrap_or_default());
    let mut stints = 0;
    while stints < FEWEST_STINTS || monkey.events < events {
        let is_guided = stints < FEWEST_STINTS || monkey.chance.random_bool(0.4);
        monkey = monkey.stint(seed * FEWEST_STINTS + stints, is_guided);
        stints += 1;
    }
    monkey = monkey.relaunch_at_rest();
    (monkey.events, monkey.reached)
}

#[test]
fn nothing_panics_entities_equal_the_rules_hints_are_true_and_nothing_stored_is_lost() {
    let (first_seed, wanted) = (number("TILE_MONKEY_SEED", 1), number("TILE_MONKEY_EVENTS", 2000));
    // Two at the least, since every other round has a server.
    let rounds = wanted.div_ceil(LONGEST_ROUND).max(2);
    let (began, mut events, mut reached) = (Instant::now(), 0, Reached::new());
    let mut failed = Vec::new();
    for seed in first_seed..first_seed + rounds {
        // One fault is no reason to give up hours of other rounds.
        let Ok((more, counts)) = catch_unwind(|| play_round(seed, wanted.div_ceil(rounds))) else {
            failed.push(seed);
            continue;
        };
        counts.into_iter().for_each(|(what, count)| *reached.entry(what).or_default() += count);
        events += more;
    }
    println!("{events} events in {:.0?} reached {reached:?}", began.elapsed());
    assert!(failed.is_empty(), "the rounds of seeds {failed:?} failed");
    let missed: Vec<_> = MUST_REACH.iter().filter(|it| !reached.contains_key(**it)).collect();
    assert!(missed.is_empty(), "the monkey never reached {missed:?}");
    assert!(reached.keys().filter(|it| it.starts_with("screen ")).count() >= 8, "it is stuck");
}
