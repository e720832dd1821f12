//! No game with a move in it is lost, whatever is opened next.

use serde_json::{Value, json};
use tile_rules::{Shared, Size};

use crate::{EXAMPLE, EXAMPLE_MATCHED, common::Report, device::Device};

impl Report {
    /// Each game's kind and moves, the latest first.
    pub fn games(&self) -> Vec<String> {
        let line = |game: &Value| format!("{} {}", game["kind"].as_str().unwrap(), game["moves"]);
        self["games"].as_array().unwrap().iter().map(line).collect()
    }

    pub fn game_id(&self, place: usize) -> String {
        self["games"][place]["id"].as_str().unwrap().to_owned()
    }
}

pub fn link(seed: u64) -> String {
    format!(
        "--code https://tiles.example/?design=wavy&code={}.",
        Shared::Deal { size: Size::STANDARD, seed }
    )
}

#[test]
fn the_daily_deal_outlasts_a_friends_link_and_is_still_ranked() {
    let mut device = Device::new("--seed 1");
    device.press("menu daily-deal");
    let daily = device.turn("1,1+ 2,2+ 3,3-");
    let mut device = device.restart(&link(9));
    assert_eq!(device.turn("1,1+")["design"], "wavy");
    let mut device = device.restart("");
    assert_eq!(device.report().games(), ["puzzle 1", "puzzle 3"]);
    let back = device.press("menu daily-deal");
    assert_eq!((&back["board"], &back["ranked"]), (&daily["board"], &json!(true)));
}

#[test]
fn a_long_press_into_stones_keeps_the_stone_game_before_it() {
    let mut device = Device::new("--stones --size 4x4").restart("");
    let stones = device.place_next_stone();
    let mut device = device.restart(EXAMPLE_MATCHED);
    device.turn("1,1+");
    assert!(device.hold("1,1", 600).text("toast").contains("is kept"));
    assert_eq!(device.press("toast menu puzzle resume-the-puzzle")["moves"], 1);
    let back = device.press(&format!("menu you games game-{}", stones.game_id(0)));
    assert_eq!((&back["stones"], back.text("screen")), (&stones["stones"], "board"));
}

#[test]
fn a_game_is_watched_deleted_and_brought_back_from_the_list() {
    let mut device = Device::new(EXAMPLE);
    let solved = device.turn("2,1- 3,3+ 1,2- 3,1-");
    device.press("new");
    let both = device.turn("1,1+");
    assert_eq!(
        both["games"][1],
        json!({ "id": solved.game_id(0), "kind": "puzzle", "moves": 4, "finished": true })
    );

    device.press(&format!("menu you games more-{} watch", both.game_id(1)));
    assert_eq!(device.until(|it| it["phase"] == "solved")["score"], solved["score"]);
    assert_eq!(device.press("stop")["board"], both["board"]);

    let deleted = device.press(&format!("menu you games more-{} delete-game", both.game_id(0)));
    assert_eq!((deleted.games(), &deleted["board"]), (vec!["puzzle 4".into()], &solved["board"]));
    let none = device.press(&format!("more-{} delete-game", both.game_id(1)));
    assert_eq!(none.games(), ["puzzle 0"]);
    device.press("undo-delete undo-delete");
    assert_eq!(device.restart("").report().games(), ["puzzle 0", "puzzle 1", "puzzle 4"]);
}

#[test]
fn past_the_limit_the_player_is_asked_and_the_whole_list_can_be_reached() {
    let mut device = Device::new("--size 4x4");
    (0..100).for_each(|_| _ = device.keys("Space n"));
    let full = device.keys("Space");
    assert_eq!((full.games().len(), full.text("screen")), (101, "board"));
    assert_eq!(device.keys("n")["screen"], "too-many-games");
    assert_eq!(device.press("keep-all").games().len(), 102);

    let mut device = device.restart("");
    assert_eq!(device.keys("Space n")["screen"], "too-many-games");
    assert_eq!(device.press("delete-oldest").games().len(), 101);
    assert_eq!(device.press("undo-delete").games().len(), 103);
    let last = format!("game-{}", device.report().game_id(102));
    while device.report().button_rect(&last).is_none() {
        device.drag((5.0, 700.0), (5.0, 200.0));
        assert!(device.texts().len() < 80, "only the rows in view are built");
    }
    assert_eq!(device.press(&last)["moves"], 1);
}

#[test]
fn a_restart_unranks_the_first_try_once_it_is_played_and_not_before() {
    let mut device = Device::new("--design arcs");
    let first = device.turn("1,1+");
    assert_eq!(device.press("menu puzzle restart undo")["ranked"], true);
    device.press("menu puzzle restart");
    device.turn("2,2+");
    let back = device.press(&format!("menu you games game-{}", first.game_id(0)));
    assert_eq!((&back["board"], &back["ranked"]), (&first["board"], &json!(false)));
}

#[test]
fn the_whole_menu_is_in_view_on_a_small_phone_in_every_language() {
    let mut device = Device::new("--seed 1").restart("--level 6");
    let ids = "back-to-the-board calendar daily-deal daily-clues daily-problem puzzle stones you settings";
    for tag in crate::languages::tags() {
        device = device.restart(&format!("--stones --language {tag} --server http://127.0.0.1:1"));
        device.resize(360.0, 640.0);
        device.press("menu");
        let menu = device.settle();
        for id in ids.split(' ') {
            let height = menu.button_rect(id).map_or(0.0, |[.., height]| height);
            assert!(height >= 44.0, "{id} is {height} high in {tag}");
        }
    }
}
