//! The way in, and games against the computer as a newcomer plays them.

use tile_rules::{Move, Square};

use crate::{common::Report, device::Device};

/// Wherever the view has scrolled it to.
fn tap_square(device: &mut Device, square: Square) {
    let report = device.settle();
    let [x, y]: [f32; 2] = serde_json::from_value(report["scroll"].clone()).unwrap();
    let size = report.board().size();
    let seen = |at: u8, by: f32, side: u8| (f32::from(at) - by).rem_euclid(side.into()) as u8;
    let place =
        Square::new(seen(square.column, x, size.columns()), seen(square.row, y, size.rows()));
    device.tap_at(report.tile(place));
}

fn own_turn(device: &mut Device) -> Report {
    device.until(|it| it["opponents_turn"] == false)
}

fn first_game() -> Device {
    let mut device = Device::new("--seed 1");
    device.press("menu stones computer rules-quick start");
    device
}

#[test]
fn hints_and_gold_handles_beat_the_first_opponent_and_the_second_is_suggested() {
    let mut device = first_game();
    while own_turn(&mut device)["phase"] == "place" {
        device.press("hint");
        let hint: Move = device.until(|it| it["hint"].is_string()).text("hint").parse().unwrap();
        device.settle();
        tap_square(&mut device, hint.landing().unwrap());
    }
    device.until(|it| it.button_rect("arrange-for-me").is_some());
    device.settle();
    let (start, gold) = (device.settle(), device.gold_handles());
    assert!(start.text("status").contains("gold dot") && !gold.is_empty(), "{}", start.0);
    let arranged = device.press(&gold.join(" "));
    assert_eq!(arranged["status"], "Nothing scores more. Press Done.");
    assert_eq!(device.settle()["scroll"], start["scroll"]);

    device.press("done");
    let over = device.until(|it| it["phase"] == "over");
    assert!(over.text("status").ends_with("Next is Rabbit."), "{}", over.0);
    device.press("next-opponent");
    device.assert_shows("Rabbit · opponent 2 of 8");
    device.press("menu stones");
    device.assert_shows("Rabbit · opponent 2 of 8");
    let mut device = device.restart("");
    device.press("menu you games");
    ["Stones · Chick", "You won"].into_iter().for_each(|text| device.assert_shows(text));
}

impl Device {
    /// Their ids, as a screen reader finds them.
    fn gold_handles(&mut self) -> Vec<String> {
        let tree = self.use_screen_reader().settle()["access_tree"].to_string();
        let is_gold = |id: &String| tree.contains(&format!("Turn {}, gold", id.replace('-', " ")));
        let ids = (1..=6).flat_map(|it| [format!("row-{it}"), format!("column-{it}")]);
        ids.filter(is_gold).collect()
    }
}

#[test]
fn against_the_computer_one_tap_places_a_stone_even_after_the_menu_or_a_restart() {
    let mut device = first_game();
    let mut moves = 0;
    for detour in ["", "Escape Escape", "restart"] {
        match detour {
            "" => {}
            "restart" => device = device.restart(""),
            keys => assert_eq!(device.keys(keys)["screen"], "board"),
        }
        let before = own_turn(&mut device);
        tap_square(&mut device, before.next_stone().1);
        moves += 2;
        let after = device.until(|it| it["games"][0]["moves"] == moves);
        assert_eq!(after["board"], before["board"], "{detour}");
    }
}

#[test]
fn restart_empties_the_same_board_and_undo_brings_the_game_back() {
    let mut device = first_game();
    let start = device.report();
    tap_square(&mut device, start.next_stone().1);
    let played = device.until(|it| it["games"][0]["moves"] == 2);
    let again = device.press("more restart");
    assert_eq!((&again["stones"], &again["board"]), (&start["stones"], &start["board"]));
    assert_eq!(device.press("undo")["stones"], played["stones"]);
}

#[test]
fn closed_tiles_are_told_of_only_under_rules_that_close_them() {
    for (rules, closes) in [("", true), ("turns-it-lasts-less turns-it-lasts-less ", false)] {
        let mut device = Device::new("--seed 1");
        device.press(&format!("menu stones computer change-the-rules {rules}play"));
        for moves in [2, 4] {
            let free = device.report().next_stone().1;
            tap_square(&mut device, free);
            device.until(|it| it["games"][0]["moves"] == moves);
        }
        assert_eq!(device.settle().text("status").contains("closed"), closes);
        device.press("more");
        assert_eq!(device.texts().contains(&"No tile is ever closed.".into()), !closes);
    }
}

#[test]
fn all_three_choices_and_all_eight_opponents_show_without_scrolling() {
    let mut device = Device::new("--seed 1");
    device.resize(360.0, 640.0);
    let shows =
        |it: &Report, id: &str| it.button_rect(id).is_some_and(|[.., height]| height >= 44.0);
    let ways = device.press("menu stones");
    assert!(["learn-stones", "computer", "friend"].iter().all(|id| shows(&ways, id)), "{}", ways.0);
    let setup = device.press("computer");
    let rules = ["quick", "tournament", "classic"].map(|it| format!("rules-{it}"));
    let mut ids = (1..=8).map(|it| format!("opponent-{it}")).chain(rules);
    assert!(ids.all(|id| shows(&setup, &id)), "{}", setup.0);
    device.press("opponent-8 start");
    device.assert_shows("Owl");
}
