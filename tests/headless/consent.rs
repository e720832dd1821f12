//! Nothing goes to the server until the player has agreed.

use crate::{common::Server, device::Device};

/// Slowly enough for the server to believe it, and with time for the question to come.
fn solve_ranked(device: &mut Device) -> String {
    device.wait(60_000);
    device.solve();
    device.wait(2000);
    device.report().text("screen").into()
}

fn has_player(device: &Device) -> bool {
    device.folder().join("players.ron").exists()
}

/// How many scores the server lists. It ends on the board.
fn listed(device: &mut Device) -> usize {
    device.press("menu leaderboards leaderboard-everyone");
    let count =
        device.until(|it| it["standings"].is_array())["standings"].as_array().unwrap().len();
    device.press("back back");
    count
}

fn wait_until_listed(device: &mut Device) {
    assert!((0..1000).any(|_| listed(device) == 1));
}

fn launch(server: &Server) -> Device {
    Device::new(&format!("--design arcs {}", server.flag()))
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
    device.wait(2000);
    device.press("post-scores");
    wait_until_listed(&mut device);
    device.press("new");
    assert_eq!(solve_ranked(&mut device), "board");
}

#[test]
fn after_a_no_nothing_is_asked_or_sent_until_the_setting_is_turned_on() {
    let server = Server::start();
    let mut device = launch(&server);
    solve_ranked(&mut device);
    device.press("keep-private new");
    let mut device = device.restart(&server.flag());
    assert_eq!(solve_ranked(&mut device), "board");
    device.press("menu settings post-my-scores back back");
    assert_eq!(listed(&mut device), 0, "what was solved in private stays so");
    let mut device = device.restart(&server.flag());
    assert!(!has_player(&device));

    device.press("new");
    assert_eq!(solve_ranked(&mut device), "board");
    wait_until_listed(&mut device);
}

#[test]
fn someone_who_has_a_player_has_agreed_until_it_is_deleted() {
    let server = Server::start();
    let mut device = launch(&server);
    solve_ranked(&mut device);
    device.press("post-scores");
    wait_until_listed(&mut device);
    // As the first release left it: a player, and no such setting.
    let forget_answer =
        |folder: &std::path::Path| std::fs::remove_file(folder.join("settings.ron")).unwrap();
    let mut device = device.restart_after(&server.flag(), forget_answer, |_| {});
    device.press("new");
    assert_eq!(solve_ranked(&mut device), "board");

    device.press("menu settings post-my-scores post-my-scores back online delete-my-player delete");
    device.until(|it| it["toast"].is_string());
    device.press("toast back back new");
    assert_eq!(solve_ranked(&mut device), "ask-to-post");
}

#[test]
fn without_a_server_nothing_is_asked_and_about_has_the_credit_the_version_and_the_policy() {
    let mut device = Device::new("--design arcs");
    assert_eq!(solve_ranked(&mut device), "board");
    assert!(device.press("menu settings").button_rect("post-my-scores").is_none());
    device.press("back about");
    device.assert_shows("Invented by Victor Engel");
    device.assert_shows(concat!("Version ", env!("CARGO_PKG_VERSION")));
    device.press("privacy");
    let policy = include_str!("../../docs/privacy.md").split("\n\n");
    assert_eq!(device.texts().len(), policy.clone().count());
    for block in policy {
        device.assert_shows(&block.trim_start_matches('#').trim().replace('\n', " "));
    }
}
