//! Links, codes, rule files and flags that come in. What goes out is tested with a real clipboard.

use bevy::window::FileDragAndDrop;
use tile_rotation::Options;
use tile_rules::{Deal, Shared};

use crate::{common::Report, device::Device};

pub fn drop_file(device: &mut Device, bytes: &[u8]) -> Report {
    let (window, path_buf) = (device.window, device.folder().join("dropped.ron"));
    std::fs::write(&path_buf, bytes).unwrap();
    device.app.world_mut().write_message(FileDragAndDrop::DroppedFile { window, path_buf });
    device.frame();
    device.report()
}

#[test]
fn a_shared_deal_opens_unranked() {
    let size = "8x10".parse().unwrap();
    let opened = Device::bare(&format!(
        "--code https://tiles.example/?code={}",
        Shared::Deal { size, seed: 9 }
    ))
    .report();
    assert!(opened.board() == Deal::from_seed(size, 9).board && opened["ranked"] == false);
}

#[test]
fn a_rule_file_as_notepad_saves_it_opens_in_the_set_up() {
    let mut device = Device::new("--seed 1");
    let file = "\u{feff}// Mine\r\n(\r\n\tname: \"Small\",\r\n\tsize: (4, 6),\r\n)\r\n";
    assert_eq!(drop_file(&mut device, file.as_bytes())["screen"], "setup");
    let started = device.press("start");
    assert_eq!((started.text("rules"), started.board().size().tiles()), ("Small", 24));
}

#[test]
fn a_dropped_file_is_told_by_what_it_holds_however_it_was_saved() {
    let mut device = Device::bare("--seed 1");
    assert_eq!(drop_file(&mut device, b"// For short games:\n(size: (4, 4))")["screen"], "setup");
    let backup = include_str!("../formats/version-1-backup.ron");
    let utf16 = "\u{feff}".encode_utf16().chain(backup.encode_utf16()).flat_map(u16::to_le_bytes);
    let noted = format!("// {}\r\n{backup}\r\n", "From my old phone. ".repeat(9));
    for file in [utf16.collect(), noted.into_bytes()] {
        let told = crate::backup::drop_backup(&mut Device::bare("--seed 1"), &file);
        assert!(told.text("toast").contains("3 more games"), "{}", told.0);
    }
}

#[test]
fn a_rule_file_in_an_old_code_page_is_refused_with_the_cure() {
    let report = drop_file(&mut Device::bare("--seed 1"), b"(name: \"Caf\xe9\")");
    assert!(report.text("toast").contains("not saved as UTF-8"), "{}", report.text("toast"));
}

#[test]
fn changed_rules_do_not_pass_for_the_preset_of_their_name() {
    let mut device = Device::new("--seed 1");
    drop_file(&mut device, b"(size: (4, 4))");
    assert_eq!(device.press("start")["rules"], "Custom");
    assert_eq!(device.press("menu stones friend rules-classic start").board().size().tiles(), 80);
}

#[test]
fn a_rule_file_with_a_mistake_gets_its_line_field_and_cause() {
    let report =
        drop_file(&mut Device::bare("--seed 1"), b"(\n  name: \"x\",\n  scoring: Power(1),\n)");
    let message = report.text("toast").to_lowercase();
    assert!(
        message.contains("line 3") && message.contains("scoring") && message.contains('2'),
        "{message}"
    );
}

#[test]
fn bad_flags_are_refused_with_the_value_and_the_cause() {
    let refusals = [
        ("--size 7x10", ["7x10", "even"]),
        ("--seed -1", ["-1", "--seed"]),
        ("--design plaid", ["plaid", "wavy"]),
        ("--window 10x10", ["10x10", "240"]),
        ("--board 3202/1320/2003/0231", ["3202/1320/2003/0231", "--solution"]),
        (
            "--board 3202/1320/2003/0231 --solution 3202/1320/2003/0231",
            ["3202/1320/2003/0231", "matched"],
        ),
        ("--stones --size 14x14", ["14x14", "12"]),
        ("--stones --rules nowhere.ron", ["nowhere.ron", "classic"]),
        ("--code nonsense", ["nonsense", "code"]),
        ("--join 123", ["123", "9 digits"]),
    ];
    for (flags, expected) in refusals {
        let error =
            Options::parse(["tile-rotation"].into_iter().chain(flags.split(' ')).map(Into::into))
                .unwrap_err();
        assert!(expected.iter().all(|word| error.to_string().contains(word)), "{flags}: {error}");
        assert_eq!(error.exit_code(), 2);
    }
}

#[test]
fn a_tapped_rules_link_opens_the_rules_and_starts_nothing() {
    let rules = Shared::Rules(tile_rules::Rules::preset("duel").unwrap());
    let mut device = Device::new(&format!("--code {rules}"));
    assert_eq!(
        (device.report().text("screen"), device.report().games()),
        ("setup", vec!["puzzle 0".into()])
    );
    assert_eq!(device.press("back computer start")["rules"], "Duel");
}

#[test]
fn a_code_shows_no_name_that_its_sender_wrote_and_still_leads_back_to_their_game() {
    let file = "(name: \"Rude words\", size: (4, 4))";
    let rules = tile_rules::Rules::from_ron(file).unwrap();
    let mut sender = Device::new("--seed 1");
    drop_file(&mut sender, file.as_bytes());
    let own = sender.press("start");
    let game = Shared::Game { rules: rules.clone(), board: own.board(), events: Vec::new() };
    sender.place_next_stone();
    assert_eq!(sender.restart(&format!("--code {game}")).report().game_id(0), own.game_id(0));

    for (code, way) in [(game, "more"), (Shared::Rules(rules), "change-the-rules save-as-preset")] {
        let mut device = Device::new(&format!("--code {code}"));
        device.press(way);
        assert!(!device.texts().concat().contains("Rude"), "{way}");
        let stored = device.restart("").files().into_values().flatten().collect::<Vec<_>>();
        let stored = String::from_utf8(stored).unwrap();
        assert!(stored.contains("mask_turns") && !stored.contains("Rude"), "{way}");
    }
}

#[test]
fn chosen_rules_outlast_the_choice_of_opponent_and_are_what_start_in_stones_starts() {
    let mut device = Device::new("--seed 1").restart("");
    assert_eq!(device.press("menu stones computer start")["rules"], "Tournament");
    assert_eq!(
        device.press("menu stones friend rules-classic back computer opponent-7 start")["rules"],
        "Classic"
    );
    device.press("menu stones friend change-the-rules rules-duel back back back puzzle deal menu settings start-in-stones");
    assert_eq!(device.restart("").report()["rules"], "Duel");
}

#[test]
fn a_preset_named_like_one_of_the_games_can_be_chosen() {
    let mut device = Device::new("--seed 1");
    drop_file(&mut device, b"(name: \"duel\", size: (4, 6))");
    device.press("change-the-rules save-as-preset rules-classic rules-my-rules-1 back");
    assert_eq!(device.press("start").board().size().tiles(), 24);
}
