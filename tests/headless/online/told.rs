//! What a player is told online, and what the game does for one who is looking elsewhere.

use std::{fs, thread::sleep, time::Duration};

use serde_json::json;

use super::{my_turn, start_match};
use crate::{
    common::{Report, Server},
    device::Device,
    files::with_samples,
    proxy::{Fault, Proxy},
    seeking::online,
    sharing::drop_file,
};

impl Device {
    pub fn until_shown(&mut self, words: &str) {
        self.until_device(|it| it.texts().iter().any(|text| text.contains(words)));
    }

    pub fn until_stored(&mut self, words: &str) {
        let file = self.folder().join("matches.ron");
        self.until_device(|_| fs::read_to_string(&file).is_ok_and(|it| it.contains(words)));
    }

    /// Becomes the player of `other`. Both are on the online page, and stay there.
    pub fn take_over_from(&mut self, other: &mut Self) {
        other.press("transfer-player");
        let shown = other.until(|it| it["online"]["transfer_code"].is_string());
        other.press("back");
        self.press("enter-transfer-code");
        let code = shown["online"]["transfer_code"].as_str().unwrap();
        code.chars().for_each(|digit| _ = self.keys(&digit.to_string()));
        if self.press("take-over")["screen"] == "confirm-take-over" {
            self.press("replace-player");
        }
        self.until_toast("You are");
    }
}

pub fn code_of(report: &Report) -> String {
    report["match"]["code"].as_str().unwrap().to_owned()
}

/// On the online page again, in a window that shows all of it.
pub fn back_online(device: Device, flags: &str) -> Device {
    let mut device = device.restart(flags);
    device.resize(390.0, 1500.0);
    device.press("menu stones online");
    device
}

/// The host's, with its code. Nobody has joined.
fn live_invitation(server: &Server) -> (Device, String) {
    let mut host = online(1, server);
    host.press("clock-live new-match");
    let code = code_of(&host.until(|it| it["screen"] == "match"));
    (host, code)
}

/// The host is to move, and the clocks run.
fn live_game(server: &Server) -> [Device; 2] {
    let (mut host, code) = live_invitation(server);
    let mut guest = Device::new(&format!("--join {code} {}", server.flag()));
    guest.until(|it| it.text("status").ends_with("’s turn."));
    host.until(|it| my_turn(it) && !it.text("status").contains("The clocks start"));
    [host, guest]
}

#[test]
fn a_live_invitation_starts_no_clock_until_its_host_looks_and_the_host_is_called() {
    let server = Server::start();
    let (mut host, code) = live_invitation(&server);
    host.press("back menu puzzle resume-the-puzzle");
    assert_eq!(host.settle()["online"]["awake"], false);
    let mut guest = Device::new(&format!("--join {code} {}", server.flag()));
    guest.until(|it| it.text("status").starts_with("The clocks start when"));
    host.until_toast("is waiting for you in a live game");
    assert!(guest.settle().text("status").starts_with("The clocks start when"));
    assert_eq!(guest.texts().iter().filter(|it| *it == "5:00").count(), 2);

    host.press(&format!("menu stones online match-{code}"));
    guest.until(|it| it.text("status").ends_with("’s turn."));
}

#[test]
fn a_move_in_a_live_game_that_is_off_the_board_is_noticed_with_no_wait_for_a_timer() {
    let server = Server::start();
    let [mut host, mut guest] = live_game(&server);
    host.place_next_stone();
    guest.until(my_turn);
    let mut host = host.restart(&format!("--seed 3 {}", server.flag()));
    assert_eq!(host.settle()["online"]["your_move"], 0);
    guest.place_next_stone();

    // The device's time passes only in frames that the network has asked for.
    let (began, frames) = (std::time::Instant::now(), host.frames);
    while host.report()["online"]["your_move"] == 0 {
        assert!(began.elapsed() < Duration::from_secs(60));
        match host.next_frame() {
            Some(next) if next <= Duration::from_millis(16) => host.frame(),
            _ => sleep(Duration::from_millis(5)),
        }
    }
    assert!((host.frames - frames) * 16 < 2000);
    host.until_toast("is waiting for you in a live game");
    assert!(host.report()["match"].is_null() && host.report()["online"]["awake"] == true);
    host.resize(390.0, 1500.0);
    host.press("menu stones online");
    let is_timed = |text: &String| text.starts_with("Your turn · ") && text.ends_with(" left");
    assert!(host.texts().iter().any(is_timed), "{:?}", host.texts());
}

#[test]
fn the_clocks_outlast_a_restart_offline_warn_once_when_low_and_stand_after_an_outage() {
    let mut server = Server::start();
    let [mut host, _guest] = live_game(&server);
    host.until_stored("running:true");
    let (flag, mut restarted) = (server.flag(), None);
    server.while_down(|| {
        // Told in the future, the clock stands at 20 s however slow the test is.
        let run_down = |folder: &std::path::Path| {
            let list = fs::read_to_string(folder.join("matches.ron")).unwrap();
            let ((start, _), (_, end)) =
                list.split_once("(at:").zip(list.split_once(",running:true")).unwrap();
            let list = format!("{start}(at:99000000000000,own:(millis:20900,running:true{end}");
            fs::write(folder.join("matches.ron"), list).unwrap();
        };
        let mut host = host.restart_after(&flag, run_down, |_| {});
        host.until_toast("You have under 30 seconds against");
        host.until(|it| it.text("status").contains("No connection"));
        host.assert_shows("0:20");
        host.assert_shows("5:00");
        host.wait(20_000);
        assert_eq!(host.report()["toast"], json!(null));
        // A shorter stop is no outage.
        sleep(Duration::from_secs(4));
        restarted = Some(host);
    });
    let mut host = restarted.unwrap();
    host.until(|it| it.text("status").starts_with("Your turn. The server was down"));
    host.wait(50);
    assert!(!host.texts().contains(&"0:20".into()));
}

/// It takes the server's 30 seconds.
#[test]
fn whoever_came_is_sought_another_opponent_and_whoever_did_not_is_told_why() {
    let server = Server::start();
    let [mut absent, mut came] = [1, 2].map(|seed| online(seed, &server));
    assert_eq!(absent.press("seek-live")["online"]["awake"], true);
    absent.until(|it| it.button_rect("delete-my-player").is_some());
    came.until_device(|came| {
        absent.stall(50);
        came.texts().iter().any(|text| text.contains("Others looking: 1 live, 0 slow"))
    });
    absent.until_shown("Others looking: 0 live, 0 slow");
    let mut absent = absent.restart("");
    came.press("seek-live");
    let code = code_of(&came.until(|it| it.text("status").contains("The clocks start when")));
    sleep(Duration::from_secs(25));
    came.until_toast("never came. Looking for another opponent");
    let again = came.until(|it| it["online"]["seeking"] == json!(["live"]));
    assert!(again["screen"] == "online" && again["phase"] == "over");
    assert!(came.keys("Back").text("status").ends_with("never came, so the game doesn’t count."));

    absent = back_online(absent, &server.flag());
    absent.until_shown("Not played");
    absent.press(&format!("match-{code}"));
    let told = absent.until(|it| it.text("status").starts_with("You didn’t open the game in time"));
    assert_eq!(told["online"]["seeking"], json!([]));
}

#[test]
fn a_slow_seek_says_so_when_it_waits_for_three_games_that_were_never_opened() {
    let server = Server::start();
    let mut absent = online(1, &server);
    for games in 1..=3 {
        absent.press("seek-slow");
        absent.until_stored("slow_seek:Some");
        let mut other = online(10 * games, &server);
        other.press("seek-slow");
        other.until(|it| it["match"].is_object());
        absent
            .until(|it| it["online"]["your_move"] == games && it["online"]["seeking"] == json!([]));
        absent.until_stored("slow_seek:None");
        absent.wait(10_000);
    }
    absent.press("seek-slow");
    absent.until_shown("The search begins once you have moved in the slow games");
    absent.assert_shows("On hold");
}

#[test]
fn a_live_seek_ends_with_a_word_when_another_live_game_begins() {
    let server = Server::start();
    let (mut host, code) = live_invitation(&server);
    host.until(|it| it["match"].is_object());
    let mut seeker = online(2, &server);
    seeker.press("seek-live");
    host.press("back menu stones online");
    host.until_device(|host| {
        seeker.stall(50);
        host.texts().iter().any(|text| text.contains("Others looking: 1 live"))
    });
    host.keys("Back Back Back");
    seeker.press("join-with-a-code");
    code.chars().for_each(|digit| _ = seeker.keys(&digit.to_string()));
    seeker.press("join");
    seeker.until_toast("no longer looking for a live opponent");
    assert_eq!(seeker.report()["online"]["seeking"], json!([]));
}

#[test]
fn a_slow_seek_that_is_started_or_cancelled_offline_outlasts_a_restart() {
    let mut server = Server::start();
    let (flag, mut watcher) = (server.flag(), online(2, &server));
    let mut seeker = Some(online(1, &server));
    for (button, seeking, others) in
        [("seek-slow", json!(["slow"]), 1), ("cancel-seek-slow", json!([]), 0)]
    {
        server.while_down(|| {
            let mut device = seeker.take().unwrap();
            device.press(button);
            let mut device = back_online(device, &flag);
            assert_eq!(device.report()["online"]["seeking"], seeking);
            seeker = Some(device);
        });
        let device = seeker.as_mut().unwrap();
        device.until_stored("unsent_seeks:[]");
        watcher.until_shown(&format!("Others looking: 0 live, {others} slow"));
        assert_eq!(device.settle()["online"]["seeking"], seeking);
    }
}

#[test]
fn an_offer_of_a_rematch_can_be_withdrawn_offline_too_and_made_again() {
    let mut server = Server::start();
    let [mut black, mut white] = start_match(&server);
    black.press("match resign end-it");
    let is_wanted = |report: &Report| report.text("status").contains("want a rematch");
    black.until(|it| it.button_rect("again").is_some());
    black.press("again");
    white.until(is_wanted);
    black.until(|it| it.text("status").ends_with("Rematch offered."));
    black.press("withdraw-rematch");
    white.until(|it| !is_wanted(it));

    black.until(|it| it.button_rect("again").is_some());
    black.press("again");
    white.until(is_wanted);
    let (flag, mut restarted) = (server.flag(), None);
    server.while_down(|| {
        black.press("withdraw-rematch");
        restarted = Some(black.restart(&flag));
    });
    restarted.unwrap().until(|it| it.button_rect("again").is_some());
    white.until(|it| !is_wanted(it));
}

#[test]
fn a_waiting_move_that_is_overtaken_is_dropped_with_a_word() {
    for ends_the_game in [false, true] {
        let server = Server::start();
        let proxy = Proxy::to(&server);
        let mut offline = online(1, &server);
        offline = back_online(offline, &proxy.flag());
        offline.press("new-match");
        let code = code_of(&offline.until(|it| it["screen"] == "match"));
        let mut guest = Device::new(&format!("--join {code} {}", server.flag()));
        guest.until(|it| it["match"]["opponent"].is_string());
        offline.until(my_turn);
        let mut second = online(2, &server);
        second.take_over_from({
            offline.press("menu stones online");
            &mut offline
        });

        proxy.set(Fault::NoSockets);
        let mut offline = offline.restart(&proxy.flag());
        offline.until(|it| it.text("status").contains("No connection"));
        offline.press("black");
        offline.tap("8,1");
        assert!(offline.settle().text("status").contains("waiting to be sent"));
        if ends_the_game {
            guest.press("match resign end-it");
            guest.until(|it| it["phase"] == "over");
        } else {
            second.until_device(|it| it.listed() == [code.clone()]);
            second.press(&format!("match-{code}"));
            second.until(my_turn);
            second.place_next_stone();
            guest.until(my_turn);
        }
        proxy.set(Fault::None);
        offline.until_toast(if ends_the_game {
            "ended before your last move"
        } else {
            "on another device"
        });
        assert_eq!(offline.settle()["stones"], guest.report()["stones"]);
    }
}

#[test]
fn a_player_who_is_replaced_here_or_deleted_elsewhere_leaves_no_turn_behind() {
    let server = Server::start();
    let [black, white] = start_match(&server);
    let [mut black, mut white] = [black, white].map(|it| back_online(it, &server.flag()));
    let mut stranger = online(3, &server);
    stranger.press("seek-slow");
    stranger.until_stored("slow_seek:Some");
    let mut twin = online(4, &server);
    twin.take_over_from(&mut black);
    twin.until(|it| it["online"]["your_move"] == 1);

    for (other, rows) in [(&mut stranger, 0), (&mut white, 1)] {
        black.take_over_from(other);
        black.until_device(|it| it.listed().len() == rows);
        black.keys("Back Back Back");
        let left = black.until(|it| it.text("status").starts_with("This game is another player’s"));
        assert_eq!(left["online"]["your_move"], 0);
        black = back_online(black, &server.flag());
    }

    let mut third = online(5, &server);
    third.take_over_from(&mut twin);
    third.press("delete-my-player delete");
    third.until_toast("are gone");
    twin.until(|it| it["online"]["your_move"] == 0);
    assert!(twin.listed().is_empty());
}

#[test]
fn the_name_of_a_players_rules_never_reaches_the_other() {
    let server = Server::start();
    let mut host = online(1, &server);
    drop_file(&mut host, b"(name: \"Rude words\", size: (4, 4))");
    let mut host = back_online(host, &server.flag());
    host.until_shown("Rude words");
    host.press("new-match");
    let code = code_of(&host.until(|it| it["screen"] == "match"));
    let mut guest = Device::new(&format!("--join {code} {}", server.flag()));
    assert_eq!(guest.until(|it| it["match"]["opponent"].is_string())["rules"], "Custom");
    guest.press("match");
    guest.assert_shows("Custom rules");
    guest.until_stored("Custom");
    assert!(guest.files().values().all(|it| !String::from_utf8_lossy(it).contains("Rude")));
}

#[test]
fn version_two_of_the_list_opens_whole_and_shows_no_name_that_a_player_wrote() {
    let list = include_str!("../../formats/version-2-matches.ron");
    let mut device =
        with_samples(Device::new(""), |it| fs::write(it.join("matches.ron"), list).unwrap());
    device.resize(390.0, 1500.0);
    let opened = device.press("menu stones online");
    assert_eq!(json!([opened["toast"], opened["online"]["seeking"]]), json!([null, ["slow"]]));
    device.assert_shows("Your turn · 2 d 2 h left");
    device.assert_shows("876 543 210 · Custom rules");
}
