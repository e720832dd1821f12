use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;
use tile_rules::{Colour, Design, Scoring, score};

use crate::{
    common::{Server, square},
    desk::Desk,
};

#[test]
fn whole_game_by_clicks_with_a_kill_on_the_way() {
    let mut desk = Desk::phone();
    let solution = desk.launch("--design arcs").solution();
    desk.save_picture("1-dealt");
    let (early, late) = solution.split_at(solution.len() / 2);
    let before = desk.play(early).clone();
    desk.save_picture("2-matching");

    let resumed = desk.launch("");
    assert_eq!((&resumed["board"], &resumed["moves"]), (&before["board"], &before["moves"]));
    let (late, last) = late.split_at(late.len() - 2);
    desk.play(late);
    desk.save_picture("3-aligning");
    let solved = desk.play(last).clone();
    assert_eq!((solved.text("phase"), &solved["moves"]), ("solved", &solved["par"]));
    desk.save_picture("4-solved");

    desk.launch("");
    let standings = desk.press("menu leaderboards")["standings"].as_array().unwrap();
    assert_eq!((standings.len(), &standings[0]["score"]), (1, &solved["score"]));
    desk.save_picture("5-leaderboard");
    for _ in 1..Design::ALL.len() {
        assert_eq!(desk.press("next-design")["standings"], json!([]));
    }
}

#[test]
fn stones_by_drags_with_a_kill_on_the_way() {
    let mut desk = Desk::phone();
    desk.launch("--stones --size 4x6 --seed 3");
    (0..9).for_each(|_| _ = desk.place_next_stone());
    let before = desk.report.clone();
    let resumed = desk.launch("");
    ["stones", "masked", "to_move", "board"]
        .into_iter()
        .for_each(|it| assert_eq!(resumed[it], before[it]));
    (9..24).for_each(|_| _ = desk.place_next_stone());

    let stones = desk.report.text("stones").parse().unwrap();
    let scores = Colour::ALL.map(|colour| {
        desk.click(
            desk.report.tile(square(if colour == Colour::Black { "1,1" } else { "2,3" })),
            1,
        );
        let arranged = score(&desk.next().board(), &stones, colour, Scoring::Power(10));
        desk.press("done finish");
        json!(arranged.to_string())
    });
    assert_eq!(
        [&desk.report["result"]["black"], &desk.report["result"]["white"]],
        scores.each_ref()
    );
}

#[test]
fn the_mouse_has_a_right_click_a_long_press_and_a_wheel() {
    let mut desk = Desk::phone();
    let (x, y) = desk.launch("--seed 7").tile(square("1,1"));
    let before = desk.report.board()[square("1,1")];
    desk.input(&format!("mousemove {x:.0} {y:.0} click 3"));
    assert_eq!(
        desk.next().board()[square("1,1")],
        before.turned(tile_rules::Direction::Anticlockwise)
    );
    assert_eq!(desk.key("space").board()[square("1,1")], before);
    desk.input("click 4");
    assert!(desk.next()["zoom"].as_f64() > Some(1.0) && desk.report["moves"] == 2);
    desk.input("mousedown 1");
    assert_eq!(desk.next()["design"], "side-arrow");
    desk.input("mouseup 1");
}

#[test]
fn a_deal_and_a_stone_game_go_through_the_clipboard_and_back() {
    let mut desk = Desk::phone();
    let dealt = desk.launch("--design wavy").clone();
    desk.press("menu puzzle share toast back back new");
    desk.input("key ctrl+v");
    assert_eq!(desk.until(|it| it["board"] == dealt["board"])["ranked"], false);

    desk.press("menu stones start");
    let played = desk.place_next_stone()["stones"].clone();
    desk.press("menu stones share-this-game toast start menu stones open-a-copied-link");
    desk.until(|it| it["stones"] == played && it["screen"] == "board");
}

#[test]
fn the_sleeping_window_wakes_for_the_network() {
    let (mut server, mut desk) = (Server::start(), Desk::phone());
    desk.launch(&format!("--seed 1 {}", server.flag()));
    desk.press("menu online new-match");
    desk.until(|it| it["screen"] == "match");
    server.while_down(|| _ = desk.until(|it| it.text("status").starts_with("No connection")));
    desk.until(|it| it.text("status").starts_with("Waiting for a player"));
}

/// `TILE_KILLS` makes a longer run.
#[test]
fn a_kill_at_any_moment_loses_at_most_the_move_being_made() {
    let kills = std::env::var("TILE_KILLS").map_or(5, |kills| kills.parse().unwrap());
    let (mut desk, mut chance) = (Desk::phone(), ChaCha8Rng::seed_from_u64(1));
    let mut moves = desk.launch("--seed 1")["moves"].as_u64().unwrap();
    let mut kept = 0;
    for _ in 0..kills {
        desk.key("space");
        desk.input("key --delay 0 space");
        std::thread::sleep(Duration::from_micros(chance.random_range(0..60_000)));
        let reopened = desk.launch("");
        let made = reopened["moves"].as_u64().unwrap()
            - std::mem::replace(&mut moves, reopened["moves"].as_u64().unwrap());
        assert!((1..=2).contains(&made) && reopened["toast"].is_null(), "{}", reopened.0);
        kept += made - 1;
    }
    println!("Of {kills} moves that were cut short by a kill, {kept} had been saved.");
}
