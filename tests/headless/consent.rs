//! Nothing goes to the server until the player has agreed.

use std::{fs, path::Path};

use tile_rotation::HomeServer;

use crate::{
    backup::{export, import},
    common::Server,
    device::Device,
    files::{samples, samples_in, with_samples},
};

/// Slowly enough for the server to believe it. Returns the screen that the next puzzle brings.
fn solve_ranked(device: &mut Device) -> String {
    device.wait(60_000);
    device.solve();
    device.wait(2000);
    assert_eq!(device.report()["screen"], "board");
    device.press("new").text("screen").into()
}

fn has_player(device: &Device) -> bool {
    device.folder().join("players.ron").exists()
}

/// How many scores the server lists. It ends on the board.
fn listed(device: &mut Device) -> usize {
    device.press("menu you leaderboards leaderboard-everyone");
    let count =
        device.until(|it| it["standings"].is_array())["standings"].as_array().unwrap().len();
    device.press("back back back");
    count
}

fn wait_until_listed(device: &mut Device) {
    assert!((0..1000).any(|_| listed(device) == 1));
}

fn launch(server: &Server) -> Device {
    Device::new(&format!("--design arcs {}", server.flag()))
}

/// Solves a puzzle, agrees, and sees the score arrive.
fn post_one(server: &Server) -> Device {
    let mut device = launch(server);
    solve_ranked(&mut device);
    device.press("post-scores");
    wait_until_listed(&mut device);
    device
}

fn switch_on(device: &mut Device) {
    device.press("menu settings post-my-scores back back");
}

/// With time for a score to be sent, if it were going to be.
fn assert_nothing_is_posted(device: &mut Device) {
    assert!((0..5).all(|_| listed(device) == 0));
}

/// The answer and the waiting score that release 61809b0 stored, for no server in particular.
fn store_old_answer(folder: &Path, answer: bool) {
    let settings = format!("(version: 1, data: (post_scores: Some({answer})))");
    fs::write(folder.join("settings.ron"), settings).unwrap();
    let (_, outbox) = samples().into_iter().find(|(name, _)| name == "outbox.ron").unwrap();
    fs::write(folder.join("outbox.ron"), outbox).unwrap();
}

#[test]
fn the_question_comes_after_the_result_and_costs_the_next_puzzle_no_time() {
    let server = Server::start();
    let mut device = launch(&server);
    device.solve();
    device.wait(60_000);
    assert_eq!(device.report()["screen"], "board");
    assert_eq!(device.press("watch stop")["screen"], "board");
    assert_eq!(device.press("new")["screen"], "ask-to-post");
    device.assert_shows(server.flag().trim_start_matches("--server "));
    device.wait(60_000);
    assert!(device.press("keep-private")["millis"].as_u64().unwrap() < 2000);
}

#[test]
fn the_first_ranked_score_waits_for_a_yes_and_the_next_is_not_asked_about() {
    let server = Server::start();
    let mut device = launch(&server);
    assert_eq!(solve_ranked(&mut device), "ask-to-post");
    assert_eq!(device.keys("Enter")["screen"], "ask-to-post", "a stray key agrees to nothing");
    device.press("privacy");
    device.assert_shows("Online play");
    assert_eq!(device.keys("Back Back")["screen"], "board");
    device.wait(60_000);
    assert_eq!(listed(&mut device), 0);

    let mut device = device.restart(&server.flag());
    assert!(!has_player(&device));
    assert_eq!(solve_ranked(&mut device), "ask-to-post");
    device.press("post-scores");
    wait_until_listed(&mut device);
    assert_eq!(solve_ranked(&mut device), "board");
}

#[test]
fn after_a_no_nothing_is_asked_or_sent_until_the_setting_is_turned_on() {
    let server = Server::start();
    let mut device = launch(&server);
    solve_ranked(&mut device);
    device.press("keep-private");
    let mut device = device.restart(&server.flag());
    assert_eq!(solve_ranked(&mut device), "board");
    switch_on(&mut device);
    assert_eq!(listed(&mut device), 0, "what was solved in private stays so");
    let mut device = device.restart(&server.flag());
    assert!(!has_player(&device));

    assert_eq!(solve_ranked(&mut device), "board");
    wait_until_listed(&mut device);
}

#[test]
fn having_played_a_match_is_no_yes() {
    let server = Server::start();
    let mut device = launch(&server);
    device.invite();
    let mut device = device.restart(&format!("--design arcs {}", server.flag()));
    assert_eq!(solve_ranked(&mut device), "ask-to-post");
    device.keys("Back");
    assert_nothing_is_posted(&mut device);
}

#[test]
fn a_yes_ends_when_the_player_is_deleted() {
    let server = Server::start();
    let mut device = post_one(&server);
    device.press("menu stones online delete-my-player delete");
    device.until(|it| it["toast"].is_string());
    device.press("toast back back back");
    assert_eq!(solve_ranked(&mut device), "ask-to-post");
}

#[test]
fn a_yes_and_a_no_are_only_for_the_server_that_asked() {
    let (own, linked) = (Server::start(), Server::start());
    let mut device = post_one(&own).restart(&linked.flag());
    assert_eq!(solve_ranked(&mut device), "ask-to-post");
    device.press("keep-private");
    assert_nothing_is_posted(&mut device);

    let mut device = device.restart(&format!("--design wavy {}", own.flag()));
    assert_eq!(solve_ranked(&mut device), "board");
    wait_until_listed(&mut device);
}

#[test]
fn a_score_waits_only_for_the_server_that_it_was_made_with() {
    let (own, linked) = (Server::start(), Server::start());
    let mut device = launch(&own);
    solve_ranked(&mut device);
    let mut device = device.restart(&format!("--design arcs {}", linked.flag()));
    switch_on(&mut device);
    assert_nothing_is_posted(&mut device);

    let mut device = device.restart(&own.flag());
    switch_on(&mut device);
    wait_until_listed(&mut device);
}

#[test]
fn an_old_yes_is_none_for_a_named_server_and_old_scores_go_to_the_first_that_gets_one() {
    let (first, second) = (Server::start(), Server::start());
    let flags = format!("--design gender {}", first.flag());
    let mut device = Device::new("").restart_after(&flags, |it| store_old_answer(it, true), |_| {});
    assert_nothing_is_posted(&mut device);
    let mut device = device.restart(&second.flag());
    switch_on(&mut device);
    wait_until_listed(&mut device);

    let mut device = device.restart(&first.flag());
    switch_on(&mut device);
    assert_nothing_is_posted(&mut device);
}

#[test]
fn an_old_yes_stands_for_the_games_own_server_even_if_a_link_names_another_first() {
    let (own, linked) = (Server::start(), Server::start());
    let home = HomeServer(own.flag().trim_start_matches("--server ").parse().ok());
    let mut device = Device::new("").restart_after(
        &format!("--design gender {}", linked.flag()),
        |folder| store_old_answer(folder, true),
        |app| _ = app.insert_resource(home),
    );
    switch_on(&mut device);
    assert_nothing_is_posted(&mut device);
    wait_until_listed(&mut device.restart(&own.flag()));
}

#[test]
fn the_files_with_answers_scores_and_players_for_each_server_open_whole() {
    let mut device = with_samples(Device::new(""), |folder| {
        for (name, bytes) in samples_in("version-2-players") {
            fs::write(folder.join(name), bytes).unwrap();
        }
    });
    device.press("menu you leaderboards leaderboard-everyone");
    device.assert_shows("Waiting to be sent: 1 score.");
    assert!(!device.texts().iter().any(|text| text.contains("not posted")));
    device.press("back back stones online");
    device.assert_shows("You are Calm Stoat 7");
    device.assert_shows("Play as Quiet Heron 42");

    let mut device = device.restart("--server http://127.0.0.1:1/other");
    device.press("menu you leaderboards leaderboard-everyone");
    assert!(device.texts().iter().any(|text| text.contains("not posted")));
    device.until(|it| it["toast"].to_string().contains("yet to confirm"));
}

#[test]
fn a_deletion_that_the_list_of_matches_stored_is_still_asked_for() {
    let (_, list) =
        samples_in("version-1-clues").into_iter().find(|it| it.0 == "matches.ron").unwrap();
    let list = String::from_utf8(list).unwrap().replace("is_leaving:false", "is_leaving:true");
    let device = with_samples(Device::new(""), |folder| {
        fs::write(folder.join("matches.ron"), list).unwrap()
    });
    let mut device = device.restart("--server http://127.0.0.1:1");
    device.until(|it| it["toast"].to_string().contains("yet to confirm"));
}

#[test]
fn a_backup_carries_a_yes_and_a_waiting_score_only_to_their_own_server() {
    let (mut own, linked) = (Server::start(), Server::start());
    let (mut old, mut backup) = (launch(&own), Vec::new());
    own.while_down(|| {
        solve_ranked(&mut old);
        old.press("post-scores");
        backup = export(old, "").1;
    });
    let flags = format!("--design arcs {}", linked.flag());
    let mut new = import(Device::with_seed(7, ""), &backup, &flags);
    assert_eq!(solve_ranked(&mut new), "ask-to-post");
    new.press("keep-private");
    assert_nothing_is_posted(&mut new);
    wait_until_listed(&mut new.restart(&own.flag()));
}

#[test]
fn an_old_no_stands_for_every_server_until_one_gets_a_yes() {
    let (first, second) = (Server::start(), Server::start());
    let flags = format!("--design arcs {}", first.flag());
    let mut device =
        Device::new("").restart_after(&flags, |it| store_old_answer(it, false), |_| {});
    assert_eq!(solve_ranked(&mut device), "board");
    switch_on(&mut device);
    let mut device = device.restart(&second.flag());
    assert_eq!(solve_ranked(&mut device), "board");
    assert_nothing_is_posted(&mut device);
}

#[test]
fn without_a_server_nothing_is_asked_and_about_has_the_credit_the_version_and_the_policy() {
    let mut device = Device::new("--design arcs");
    assert_eq!(solve_ranked(&mut device), "board");
    assert!(device.press("menu settings").button_rect("post-my-scores").is_none());
    device.press("about");
    device.assert_shows("Invented by Victor Engel");
    device.assert_shows(concat!("Version ", env!("CARGO_PKG_VERSION")));
    device.press("privacy");
    let policy = include_str!("../../docs/privacy.md").split("\n\n");
    assert_eq!(device.texts().len(), policy.clone().count());
    for block in policy {
        device.assert_shows(&block.trim_start_matches('#').trim().replace('\n', " "));
    }
}
