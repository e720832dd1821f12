//! Changing the rules of stones, and trying them.

use crate::{
    backup::{export, import},
    device::Device,
    sharing::drop_file,
};

#[test]
fn captures_are_chosen_played_from_the_editor_and_kept() {
    let mut device = Device::new("--seed 1");
    device
        .press("menu stones friend rules-quick change-the-rules capture-surround captured-flipped");
    let played = device.press("play");
    assert_eq!((played.text("screen"), played.board().size().tiles()), ("board", 36));
    let mut device = device.restart("");
    device.assert_shows("0 taken");
}

#[test]
fn a_test_shows_its_progress_and_says_when_rules_make_no_game() {
    let mut device = Device::new("--seed 1");
    drop_file(&mut device, b"size: 4x4\nscoring: Links\ntrash: False\nmove-stones: never");
    assert_eq!(device.press("change-the-rules test")["screen"], "rule-test");
    let findings = device.until(|it| it["findings"].is_object())["findings"].clone();
    assert_eq!(findings["draws"], 100);
    device.wait(50);
    device.assert_shows("These rules make no game: it doesn’t matter where a stone goes.");
    device.assert_shows("Not decisive: 100 games were drawn.");
    device.assert_shows("Finite: every game must end.");
    let changed = device.press("close scoring-a-power");
    assert!(changed["findings"].is_null() && changed.button_rect("scoring-its-links").is_none());
}

#[test]
fn every_blocked_tiles_cell_is_large_enough_to_hit() {
    for (width, rules) in [(320.0, "size: 12x4"), (360.0, "size: 8x10"), (240.0, "size: 10x4")] {
        let mut device = Device::new("--seed 1");
        device.resize(width, 4000.0);
        drop_file(&mut device, rules.as_bytes());
        let report = device.press("change-the-rules");
        let cells =
            report["buttons"].as_object().unwrap().keys().filter(|id| id.starts_with("tile-"));
        let rects: Vec<_> = cells.map(|id| report.button_rect(id).unwrap()).collect();
        assert_eq!(rects.len(), tile_rules::Rules::from_ron(rules).unwrap().size.tiles());
        assert!(
            rects
                .iter()
                .all(|[x, _, across, down]| across.min(*down) >= 44.0 && x + across <= width),
            "{rects:?}"
        );
    }
}

#[test]
fn unsaved_rules_are_kept_when_others_take_their_place() {
    let mut device = Device::new("--seed 1").restart("");
    let edited = device
        .press("menu stones friend change-the-rules columns-less back change-the-rules rules-duel");
    assert_eq!(edited["toast"], "Your rules are kept as “My rules 1”.");
    drop_file(&mut device, b"(name: \"Gift\", size: (4, 4))");
    drop_file(&mut device, b"(size: (4, 6))");
    device.press("toast toast rules-classic");
    let mut device = device.restart("");
    for (card, name, tiles) in [(1, "My rules 1", 60), (2, "Gift", 16), (3, "My rules 2", 24)] {
        let started = device
            .press(&format!("menu stones friend change-the-rules rules-my-rules-{card} play"));
        assert_eq!(started.text("rules"), name);
        assert_eq!(started.board().size().tiles(), tiles, "{card}");
    }
}

#[test]
fn a_deleted_preset_stays_deleted() {
    let mut device = Device::new("--seed 1");
    device.press(
        "menu stones friend change-the-rules columns-less save-as-preset delete-preset back",
    );
    let mut device = device.restart("");
    let chosen = device.press("menu stones friend change-the-rules rules-duel");
    assert!(chosen["toast"].is_null() && chosen.button_rect("rules-my-rules-1").is_none());
}

#[test]
fn a_backups_unsaved_rules_are_kept_beside_the_devices_own() {
    let [mut here, mut there] = [1, 2].map(|seed| Device::with_seed(seed, "--seed 1"));
    here.press("menu stones friend change-the-rules rules-duel");
    there.press("menu stones friend change-the-rules columns-less");
    let backup = export(there, "").1;
    let mut here = import(import(here, &backup, "--seed 1"), &backup, "--seed 1");
    assert!(
        here.press("menu stones friend change-the-rules").button_rect("rules-my-rules-2").is_none()
    );
    assert_eq!(here.press("rules-my-rules-1 play").board().size().tiles(), 60);
}
