//! Finding an opponent, clocks, ratings, the list of matches, and moving to another device.

use serde_json::json;

use crate::{common::Server, device::Device, online::my_turn};

pub fn online(seed: u64, server: &Server) -> Device {
    let device = Device::with_seed(seed, "--seed 1").restart("");
    let mut device = device.restart(&server.flag());
    device.resize(390.0, 1500.0);
    device.press("menu stones online");
    device
}

#[test]
fn a_live_seeker_plays_the_computer_until_someone_comes_and_the_match_is_timed_and_rated() {
    let server = Server::start();
    let [mut first, mut second] = [1, 2].map(|seed| online(seed, &server));
    assert_eq!(first.press("seek-live")["online"]["seeking"], json!(["live"]));
    first.until(|it| it.button_rect("delete-my-player").is_some());
    let practice = first.press("play-the-computer");
    assert!(practice["match"].is_null() && practice["rules"] == "Tournament");
    first.place_next_stone();
    second.press("seek-live");
    first.until_device(|first| {
        second.stall(50);
        [first.report(), second.report()].iter().all(|it| it["match"]["opponent"].is_string())
    });
    let paired = first.report();
    assert_eq!(
        json!([paired["rules"], paired["rated"], paired["games"][1]["kind"]]),
        json!(["Tournament", true, "stones"])
    );
    assert!(paired.button_rect("longest-black").is_none() && paired.button_rect("hint").is_none());

    let mut players =
        if paired["match"]["colour"] == "black" { [first, second] } else { [second, first] };
    for player in &mut players {
        player.until(|it| my_turn(it) && !it.text("status").contains("The clocks start"));
        assert_eq!(player.report()["online"]["awake"], true);
        assert!(player.next_frame().is_some(), "the clock ticks");
        player.wait(50);
        player.assert_shows("You");
        player.place_next_stone();
    }
    let [mut black, mut white] = players;
    black.until(my_turn);
    black.press("match resign end-it");
    assert!(
        white
            .until(|it| it["phase"] == "over")
            .text("status")
            .contains("Your rating goes from 1,500 to 1,6")
    );
    assert_eq!(white.settle()["online"]["awake"], false);
    white.press("menu stones online ladder");
    white.until_device(|it| {
        it.texts().iter().any(|text| text.contains("5 more games of at least 20 moves"))
    });
    white.assert_shows("They must be against 2 new opponents.");
    assert!(white.texts().iter().all(|text| !text.contains('?')));
}

#[test]
fn a_slow_seek_outlasts_the_game_and_its_match_then_shows_in_the_list() {
    let server = Server::start();
    let [mut first, mut second] = [1, 2].map(|seed| online(seed, &server));
    first.press("seek-slow");
    first.until_device(|it| {
        std::fs::read_to_string(it.folder().join("matches.ron"))
            .is_ok_and(|it| it.contains("slow_seek:Some"))
    });
    let mut first = first.restart(&server.flag());
    assert_eq!(first.report()["online"]["seeking"], json!(["slow"]));
    second.press("seek-slow");
    let paired = second.until(|it| it["match"]["opponent"].is_string());
    if paired["match"]["colour"] == "black" {
        second.place_next_stone();
    }
    second.until(|it| it.text("status").starts_with("The clocks start when"));
    let told = first.until(|it| it["online"]["your_move"] == 1);
    assert!(told["online"]["seeking"] == json!([]) && told["match"].is_null());
    first.until_toast("An opponent is found for your slow game");
    first.resize(390.0, 1500.0);
    first.press("menu stones online");
    first.assert_shows("Open it · 23 h left");
}

#[test]
fn a_cancelled_seek_pairs_with_nobody() {
    let server = Server::start();
    let [mut first, mut second] = [1, 2].map(|seed| online(seed, &server));
    for pace in ["live", "slow"] {
        first.press(&format!("seek-{pace}"));
        first.until(|it| it.button_rect("delete-my-player").is_some());
        assert_eq!(first.press(&format!("cancel-seek-{pace}"))["online"]["seeking"], json!([]));
    }
    first.press("back back back");
    first.until_device(|it| {
        it.next_frame().is_none()
            && (0..40).all(|_| {
                it.until_device(|_| true);
                std::thread::sleep(std::time::Duration::from_millis(5));
                it.next_frame().is_none()
            })
    });
    second.press("seek-slow");
    second.until_device(|it| {
        std::fs::read_to_string(it.folder().join("matches.ron"))
            .is_ok_and(|it| it.contains("slow_seek:Some"))
    });
}

#[test]
fn the_list_is_fresh_keeps_its_order_in_view_and_shows_a_rematch_offer() {
    let server = Server::start();
    let mut host = online(1, &server);
    host.press("back back back");
    let codes = [host.invite(), host.invite()];
    host.press("menu stones online");
    host.until_device(|it| it.listed().len() == 2);
    let order = host.listed();
    assert_eq!(order.last(), codes.first());
    let mut guest = Device::new(&format!("--join {} {}", codes[0], server.flag()));
    guest.until(|it| it["match"]["opponent"].is_string());
    host.until(|it| it["online"]["your_move"] == 1);
    assert_eq!(host.listed(), order);
    host.press("back online");
    assert_eq!(host.listed().first(), codes.first());

    guest.press("match resign end-it");
    guest.until(|it| it.button_rect("again").is_some());
    guest.press("again");
    host.until_device(|host| {
        guest.stall(50);
        host.texts().iter().any(|it| it.starts_with("Offers a rematch"))
    });
}

#[test]
fn a_code_carries_the_player_and_their_seat_to_another_device_once() {
    let server = Server::start();
    let [mut old, mut new, mut late] = [1, 2, 3].map(|seed| online(seed, &server));
    old.press("back back back");
    let seat = old.invite();
    old.press("menu stones online transfer-player");
    let code = old.until(|it| it["online"]["transfer_code"].is_string())["online"]["transfer_code"]
        .clone();
    for device in [&mut new, &mut late] {
        device.press("enter-transfer-code");
        code.as_str().unwrap().chars().for_each(|digit| _ = device.keys(&digit.to_string()));
        device.press("take-over");
        device.until(|it| it["toast"].is_string());
    }
    old.until_toast("Your code has been used");
    let put_away = old.report();
    assert!(put_away["screen"] == "online" && put_away["online"]["transfer_code"].is_null());
    assert!(late.report().text("toast").contains("used or too old"));
    new.until_device(|it| it.listed() == [seat.clone()]);
    new.press(&format!("match-{seat}"));
    assert_eq!(new.until(|it| it["match"].is_object())["match"]["colour"], "black");
}
