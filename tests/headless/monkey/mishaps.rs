//! What befalls the monkey's storage. After each, the game has just started, and is audited.

use std::{fs, path::Path};

use rand::RngExt;
use serde_json::Value;
use tile_model::{ProblemOrigin, Session};
use tile_rules::{Shared, clues::Recipe};

use super::{
    Monkey, acts,
    ledger::{DAY_FILES, Progress, stored},
};
use crate::{
    backup::{contents, export, import},
    common::Report,
    device::Device,
    sharing::drop_file,
};

/// Their number shares no factor with that of the starts, so each follows each in time.
pub const MISHAPS: [fn(Monkey) -> Monkey; 7] = [
    Monkey::relaunch_at_rest,
    Monkey::kill,
    Monkey::fill_the_disk,
    Monkey::play_in_two_places,
    Monkey::open_a_second_copy,
    Monkey::open_own_link,
    Monkey::kill_on_a_full_disk,
];

const SAME_AFTER_A_RELAUNCH: &str = "design seed moves par score ranked rules stones masked to_move \
                                     match result clues locked tied marked prisoners problem level";

impl Monkey {
    fn audit(mut self, mishap: &str) -> Self {
        self.ledger.audit(&self.device, &self.report).into_iter().for_each(|it| self.reach(it));
        self.reach(mishap);
        self
    }

    pub(super) fn relaunch_at_rest(mut self) -> Self {
        self.come_to_rest();
        let before = self.report.clone();
        // Launching into stones would change the game by design.
        let forget_settings = |folder: &Path| {
            fs::write(folder.join("settings.ron"), "(version: 1, data: ())").unwrap();
        };
        self = self.relaunch(|device, flags| device.restart_after(flags, forget_settings, |_| {}));
        let after = &self.report;
        // How a match has ended is the server's to say, and a finished game shows any arrangement.
        let phase = before["match"].is_null().then_some("phase");
        let board = (before["phase"] != "over").then_some("board");
        for field in SAME_AFTER_A_RELAUNCH.split(' ').chain(phase).chain(board) {
            assert!(after[field] == before[field], "{field}: {} then {}", before.0, after.0);
        }
        self = self.audit("relaunch");
        self.assert_home_ticks_what_is_solved();
        self
    }

    fn kill(mut self) -> Self {
        self.ledger.keep_only_what_is_stored(&self.device);
        self.relaunch(Device::kill).audit("kill")
    }

    /// Plays on while no file that there is can be written. Returns what is in their way.
    fn play_on_a_full_disk(&mut self) -> Vec<std::path::PathBuf> {
        self.come_to_rest();
        let names = self.device.files().into_keys().map(|it| it.into_string().unwrap());
        let names = names.chain(DAY_FILES.map(String::from)).chain(["journey.ron".into()]);
        let names = names.chain([self.device.game_file()]).filter(|it| it.ends_with(".ron"));
        let drafts: Vec<_> = names.map(|it| self.device.folder().join(it + ".new")).collect();
        // A write that is under way has that name for a moment.
        self.device.until_device(|_| drafts.iter().all(|it| fs::create_dir_all(it).is_ok()));
        self.event(|device, _, _| {
            // Another design is something to save in any game.
            device.keys("d");
            device.until(|it| it["toast"].is_string());
        });
        self.reach("failed write");
        (0..30).for_each(|_| self.event(acts::anything_but_deleting));
        drafts
    }

    /// All that failed is written once there is room again.
    fn fill_the_disk(mut self) -> Self {
        self.play_on_a_full_disk().iter().for_each(|it| _ = fs::remove_dir(it));
        self.relaunch_at_rest()
    }

    fn kill_on_a_full_disk(mut self) -> Self {
        self = self.relaunch(Device::restart).audit("relaunch");
        self.play_on_a_full_disk();
        self.ledger.keep_only_what_is_stored(&self.device);
        self = self.relaunch(Device::kill);
        self.ledger.excuse_results(&self.report);
        self.audit("kill")
    }

    /// The first stands still whatever is done to it, and spoils nothing of the second's.
    fn open_a_second_copy(mut self) -> Self {
        self.ledger.keep_only_what_is_stored(&self.device);
        let mut first = None;
        self = self.relaunch(|device, _| first.insert(device).second_copy());
        let mut first = first.unwrap();
        first.frame();
        for _ in 0..15 {
            self.event(acts::anything);
            let report = first.report();
            assert_eq!(report["screen"], "other-copy");
            acts::anything(&mut first, &report, &mut self.chance);
        }
        self.reach("second copy");
        self.come_to_rest();
        first.suspend_for(std::time::Duration::from_secs(1));
        drop(first);
        self.relaunch_at_rest()
    }

    /// Plays on in a second place, and brings that back. No move of either may be missing then.
    fn play_in_two_places(mut self) -> Self {
        let backup;
        (self, backup) = self.export();
        let mut there = import(Device::bare(""), &backup, "");
        Progress::of(&there).assert_has_all_of(&Progress::of(&self.device));
        for _ in 0..15 {
            self.event(acts::anything_but_deleting);
            let report = there.report();
            acts::anything(&mut there, &report, &mut self.chance);
        }
        let (ours, merged);
        let (there, theirs) = export(there, "");
        (self, ours) = self.export();
        self.event(|device, _, _| _ = drop_file(device, &theirs));
        self.come_to_rest();
        self.reach("dropped backup");
        (self, merged) = self.export();
        Progress::of(&self.device).assert_has_all_of(&Progress::of(&there));
        let kept = histories(&merged);
        for (start, events) in [&ours, &theirs].into_iter().flat_map(|it| histories(it)) {
            let is_kept = kept.iter().any(|it| it.0 == start && it.1.starts_with(&events));
            assert!(is_kept, "the game from {start} has lost some of {events:?}");
        }
        self.backups.extend([backup, theirs]);
        self.audit("two places")
    }

    fn export(self) -> (Self, Vec<u8>) {
        let mut backup = Vec::new();
        let monkey = self.relaunch(|mut device, flags| {
            (device, backup) = export(device, flags);
            device
        });
        (monkey, backup)
    }

    fn open_own_link(mut self) -> Self {
        let link = link_to_own_game(&self.device, &self.report, self.chance.random_range(0..4));
        self.relaunch(|device, flags| device.restart(&format!("{link} {flags}"))).audit("own link")
    }
}

/// As flags, to the first game that has a link, looking from this place in the list.
fn link_to_own_game(device: &Device, report: &Report, place: usize) -> String {
    let games = report.games().len();
    let ids = (place..place + games).map(|it| report.game_id(it % games));
    let link = ids.filter_map(|id| stored(device, &id)).find_map(|it| {
        Some(format!(
            "https://tiles.example/?design={}&{}",
            it.session.design(),
            query(&it.session)?
        ))
    });
    format!("--code {}", link.expect("a game has been stored"))
}

fn query(session: &Session) -> Option<String> {
    Some(match session {
        _ if session.level().is_some() => format!("level={}", session.level()?),
        Session::Problem(it) => match it.origin() {
            ProblemOrigin::Course(number) => format!("problem={number}"),
            ProblemOrigin::Daily(day) => format!("problem-day={day}"),
        },
        Session::Puzzle(it) => {
            format!("code={}", Shared::Deal { size: it.size(), seed: it.seed()? })
        }
        Session::Clues(it) => {
            let Recipe { size, grade, seed } = it.origin().recipe()?;
            format!("size={size}&seed={seed}&clues={grade}")
        }
        Session::Stones(it) => {
            let (rules, board) = (it.rules().clone(), it.first_board().clone());
            format!(
                "code={}",
                Shared::Game { rules, board, events: it.events().cloned().collect() }
            )
        }
    })
}

/// Each kept game of a backup that is not a match, as its start and its events.
fn histories(backup: &[u8]) -> Vec<(String, Vec<Value>)> {
    let backup = contents(backup);
    let kept = backup["games"].as_array().unwrap().iter().filter(|it| it["is_kept"] == true);
    let records = kept.map(|it| &it["session"][0]).filter(|it| it["rival"][0]["server"].is_null());
    let start = |it: &Value| format!("{} {}", it["board"], it["problem"]);
    records.map(|it| (start(it), it["events"].as_array().unwrap().clone())).collect()
}
