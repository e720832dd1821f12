//! Online play when answers come late or never, and when a player goes.

use serde_json::json;
use temp_dir::TempDir;

use crate::{
    common::Server,
    device::Device,
    online::{my_turn, start_match},
    proxy::{Fault, Proxy},
};

impl Device {
    /// The codes in the list of matches, from the top.
    pub fn listed(&mut self) -> Vec<String> {
        let report = self.report();
        let ids =
            report["buttons"].as_object().unwrap().keys().filter(|id| id.starts_with("match-"));
        let mut rows: Vec<_> =
            ids.map(|id| (report.button(id).1 as i32, id["match-".len()..].to_owned())).collect();
        rows.sort();
        rows.into_iter().map(|(_, code)| code).collect()
    }

    /// Creates a match from the board, and returns its code once its invitation shows.
    pub fn invite(&mut self) -> String {
        self.press("menu stones online new-match");
        let code =
            self.until(|it| it["screen"] == "match")["match"]["code"].as_str().unwrap().to_owned();
        self.keys("Back");
        code
    }

    pub fn until_toast(&mut self, words: &str) {
        self.until_device(|device| {
            let toast = device.report()["toast"].to_string();
            toast.contains(words)
                || toast != "null" && device.press("toast")["toast"].to_string().contains(words)
        });
    }
}

fn tall(flags: &str) -> Device {
    let mut device = Device::new(&format!("--seed 1 {flags}"));
    device.resize(390.0, 1500.0);
    device
}

#[test]
fn a_match_that_could_not_connect_never_takes_the_place_of_the_one_that_is_resigned() {
    let server = Server::start();
    let proxy = Proxy::to(&server);
    let mut device = tall(&proxy.flag());
    let far = device.invite();
    let far_game = device.report().game_id(0);
    let near = device.invite();
    device.press(&format!("menu you games more-{far_game} delete-game back back stones online"));
    proxy.set(Fault::NoSockets);
    device.until_device(|device| device.listed().len() == 2);
    device.press(&format!("match-{far} back back back match cancel-match"));
    proxy.set(Fault::None);
    (0..100).for_each(|_| device.until_device(|_| true));
    device.press("end-it");
    assert_eq!(device.until(|it| it["phase"] == "over")["match"]["code"], near);
    device.press(&format!("menu stones online match-{far}"));
    assert_eq!(
        device.until(|it| it["match"]["code"] == far && it["screen"] == "match")["phase"],
        "place"
    );
}

#[test]
fn three_taps_make_one_match_and_its_late_answer_leaves_the_board_alone() {
    let server = Server::start();
    let proxy = Proxy::to(&server);
    let mut device = tall(&proxy.flag());
    device.invite();
    device.press("menu puzzle resume-the-puzzle menu stones online");
    proxy.set(Fault::LateAnswers);
    device.press("new-match new-match back online new-match back back back");
    let played = device.turn("1,1+");
    proxy.set(Fault::None);
    device.until_toast("Your game is ready");
    assert_eq!(device.settle()["board"], played["board"]);
    let mut device = device.restart(&proxy.flag());
    device.resize(390.0, 1500.0);
    device.press("menu stones online");
    device.until_device(|device| device.listed().len() >= 2);
    device.wait(6000);
    assert_eq!(device.listed().len(), 2);
}

#[test]
fn a_deletion_whose_answer_is_lost_is_finished_later_and_registers_nobody() {
    let server = Server::start();
    let proxy = Proxy::to(&server);
    let mut device = tall(&proxy.flag());
    let code = device.invite();
    let mut other = tall(&format!("--join {code} {}", server.flag()));
    other.until(|it| it["match"]["opponent"].is_string());
    device.until(my_turn);
    device.press("menu stones online delete-my-player");
    proxy.set(Fault::LostAnswers);
    device.press("delete");
    device.until_toast("yet to confirm");
    let ended =
        other.until(|it| it["match"]["opponent"] == "Deleted player" && it["phase"] == "over");
    assert_eq!(ended.button_rect("again"), None);

    let mut device = device.restart(&proxy.flag());
    proxy.set(Fault::None);
    device.until_toast("are gone");
    let board = device.settle();
    assert_eq!((board.text("phase"), board.text("status")), ("over", "You resigned."));
    device.resize(390.0, 1500.0);
    device.press("menu stones online");
    (0..200).for_each(|_| device.until_device(|_| true));
    assert!(
        device.report().button_rect("delete-my-player").is_none() && device.listed().is_empty()
    );
}

#[test]
fn a_waiting_score_goes_soon_after_the_network_returns_and_the_open_list_shows_it() {
    let mut server = Server::start();
    let mut device = Device::new(&format!("--design arcs {}", server.flag()));
    server.while_down(|| {
        device.solve();
        device.press("new post-scores menu you leaderboards leaderboard-everyone");
        for _ in 0..30 {
            device.stall(60_000);
            device.until_device(|_| true);
        }
    });
    let mut waited = 0;
    device.until_device(|device| {
        waited += 50;
        device.report()["standings"].as_array().is_some_and(|it| it.len() == 1)
    });
    assert!(waited < 120_000, "{waited} ms");
    device.wait(50);
    device.assert_shows("Your place");
}

#[test]
fn a_match_that_ended_out_of_sight_stays_over_offline_and_so_does_the_list() {
    let mut server = Server::start();
    let [mut black, mut white] = start_match(&server);
    let code = black.report()["match"]["code"].as_str().unwrap().to_owned();
    let mut black = {
        black.place_next_stone();
        white.until(my_turn);
        black.restart(&format!("--seed 1 {}", server.flag()))
    };
    white.press("match resign end-it");
    black.press("menu");
    black.until(|it| it["games"][1]["finished"] == true);
    let flag = server.flag();
    server.while_down(|| {
        let mut black = black.restart(&flag);
        let opened = black.press(&format!("menu stones online match-{code}"));
        assert!(
            opened["phase"] == "over" && opened.text("status").contains("resigned"),
            "{}",
            opened.0
        );
        black.press("menu you");
        black.assert_shows("Won 1 · lost 0 · drawn 0");
    });
}

#[test]
fn undo_does_not_leave_a_match_that_was_just_opened() {
    let server = Server::start();
    let [_, mut white] = start_match(&server);
    assert!(white.report().button_rect("undo").is_none() && white.keys("z")["match"].is_object());
}

#[test]
fn an_invitation_opened_while_the_server_is_down_is_kept_across_a_restart() {
    let mut server = Server::start();
    let flag = server.flag();
    let code = tall(&flag).invite();
    let mut guest = None;
    server.while_down(|| {
        let mut device = Device::new(&format!("--join {code} {flag}"));
        device.until_toast("The invitation is kept");
        guest = Some(device.restart(&flag));
    });
    assert_eq!(guest.unwrap().until(|it| it["match"].is_object())["match"]["code"], json!(code));
}

impl Device {
    /// The line that names the player, from the board and back to it.
    fn player(&mut self) -> String {
        self.press("menu stones online");
        let name = self.texts().into_iter().find(|it| it.starts_with("You are"));
        self.keys("Back Back Back");
        name.expect("there is a player")
    }
}

#[test]
fn a_server_on_the_wrong_database_costs_neither_the_player_nor_their_match() {
    let (mut server, mut other) = (Server::start(), TempDir::new().unwrap());
    let mut device = tall(&server.flag());
    let (code, player) = (device.invite(), device.player());
    server.swap_database(&mut other);
    device.press("menu stones online new-match");
    device.until_toast("know");
    device.keys("Back Back Back");
    let mut device = device.restart(&server.flag());
    device.resize(390.0, 1500.0);
    device.until(|it| it.text("status").contains("know this player"));
    assert_eq!(device.player(), player);

    server.swap_database(&mut other);
    let mut guest = tall(&format!("--join {code} {}", server.flag()));
    guest.until(|it| it["match"]["opponent"].is_string());
    device.until(my_turn);
}

#[test]
fn someone_who_started_afresh_is_their_old_player_again_once_the_server_knows_it() {
    let (mut server, mut other) = (Server::start(), TempDir::new().unwrap());
    let mut device = tall(&server.flag());
    let (code, old) = (device.invite(), device.player());
    server.swap_database(&mut other);
    device.press("menu stones online");
    device.until(|it| it.button_rect("start-afresh").is_some());
    device.press("start-afresh");
    device.until(|it| it.button_rect("start-afresh").is_none());
    device.keys("Back Back Back");
    let (fresh_code, fresh) = (device.invite(), device.player());
    assert_ne!(fresh, old);

    for (code, player) in [(code, old), (fresh_code, fresh)] {
        server.swap_database(&mut other);
        device = device.restart(&format!("--seed 1 {}", server.flag()));
        device.resize(390.0, 1500.0);
        device.until_toast(&player);
        device.press("menu stones online");
        device.until_device(|it| it.listed().contains(&code));
    }
}

#[test]
fn a_score_waits_while_the_server_does_not_know_the_player_and_the_list_still_shows() {
    let (mut server, mut other) = (Server::start(), TempDir::new().unwrap());
    let mut device = tall(&server.flag());
    device.invite();
    let player = device.player();
    device.press("menu settings post-my-scores");
    server.swap_database(&mut other);
    let mut device = device.restart(&format!("--design arcs {}", server.flag()));
    device.wait(60_000);
    device.solve();
    device.press("menu you leaderboards leaderboard-everyone");
    assert_eq!(device.until(|it| it["standings"].is_array())["standings"], json!([]));
    device.assert_shows("Waiting to be sent: 1 score.");

    server.swap_database(&mut other);
    let listed = device.until(|it| it["standings"][0].is_object());
    assert!(player.ends_with(listed["standings"][0]["name"].as_str().unwrap()));
}

#[test]
fn a_player_whom_a_code_has_replaced_is_kept() {
    let server = Server::start();
    let [mut here, mut there] = [1, 2].map(|_| tall(&server.flag()));
    let (code, own) = (here.invite(), here.player());
    there.invite();
    there.press("menu stones online transfer-player");
    let shown = there.until(|it| it["online"]["transfer_code"].is_string());
    here.press("menu stones online enter-transfer-code");
    for digit in shown["online"]["transfer_code"].as_str().unwrap().chars() {
        here.keys(&digit.to_string());
    }
    here.press("take-over replace-player");
    here.until_toast("You are");
    here.press("play-as-1");
    here.until_device(|it| it.listed().contains(&code));
    here.assert_shows(&own);
}
