//! The home: it has all its ways, goes on where it should, and shows what is stored.

use super::{Monkey, acts, ledger::DAY_FILES};

const BUTTONS: &str =
    "back-to-the-board calendar daily-deal daily-clues daily-problem puzzle stones you settings";

impl Monkey {
    fn press(&mut self, id: &str) {
        self.event(|device, _, _| {
            // A map opens at its latest chapter, and a press looks only further down.
            for _ in 0..10 {
                if device.report().button_rect(id).is_none_or(|[.., height]| height < 20.0) {
                    device.drag((5.0, 150.0), (5.0, 750.0));
                    device.tap_at((5.0, 150.0));
                }
            }
            device.press(id);
            acts::wait_for_others(device);
        });
    }

    fn go_home(&mut self) {
        self.come_to_rest();
        self.press("menu");
        for id in BUTTONS.split(' ') {
            assert!(self.report.button_rect(id).is_some(), "no {id} in {}", self.report.0);
        }
    }

    pub(super) fn go_from_home(&mut self, way: &str) {
        self.go_home();
        way.split(' ').for_each(|id| self.press(id));
        if self.report["screen"] == "practice" {
            self.press("play");
        }
    }

    /// Continue returns to the game on the board, unless that is a lesson which is done.
    pub(super) fn go_on_from_home(&mut self) {
        let before = self.report.clone();
        self.go_from_home("back-to-the-board");
        let is_finished = before["games"][0]["finished"] == true;
        let has_moved_on = self.report.game_id(0) != before.game_id(0);
        if is_finished && (before["level"].is_number() || before["problem"]["number"].is_number()) {
            let is_fresh = has_moved_on && self.report["games"][0]["finished"] == false;
            assert!(is_fresh, "after {} came {}", before.0, self.report.0);
            self.reach("home leads to the next lesson");
        } else if before["rules"] != "Custom" {
            assert!(!has_moved_on, "after {} came {}", before.0, self.report.0);
        }
        if self.report["games"][0]["finished"] == true {
            self.event(|device, _, _| _ = device.keys("n"));
        }
    }

    /// In English, and once the ledger has read the files.
    pub(super) fn assert_home_ticks_what_is_solved(&mut self) {
        // The latest date that has something solved, so that there is a tick to look for.
        let date = self.ledger.latest_solved_date().unwrap_or(self.today);
        self.device.app.insert_resource(tile_rotation::Today(date));
        self.go_home();
        for (file, button) in
            DAY_FILES.into_iter().zip(["daily-deal", "daily-clues", "daily-problem"])
        {
            let is_ticked = self.device.button_label(button).ends_with(", solved");
            assert_eq!(is_ticked, self.ledger.has_solved(file, date), "{button} of {date}");
            if is_ticked {
                self.reach("tick on the home");
            }
        }
        self.device.app.insert_resource(tile_rotation::Today(self.today));
        self.look(false);
    }
}
