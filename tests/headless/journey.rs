//! The journey, from the first lesson on.

use serde_json::json;
use tile_rules::{Deal, Puzzle, journey};

use crate::{common::Report, device::Device, learning::do_as_told};

fn solve_level(device: &mut Device) -> Report {
    let level = journey::level(device.report()["level"].as_u64().unwrap() as u16).unwrap();
    if !level.clues.is_empty() {
        return device.solve_clues();
    }
    let mut puzzle =
        Puzzle::new(Deal { board: level.board.clone(), solution: level.solution.clone() }).unwrap();
    device.play(std::iter::from_fn(|| puzzle.hint().inspect(|turn| puzzle.turn(*turn).unwrap())))
}

#[test]
fn the_lesson_leads_into_the_journey_and_its_levels_lead_on_to_clues() {
    let mut device = Device::new("");
    do_as_told(&mut device);
    device.press("play");
    for level in 1..=7 {
        assert_eq!(
            (&device.report()["level"], device.report().button_rect("learn")),
            (&json!(level), None)
        );
        assert_eq!(solve_level(&mut device)["phase"], "solved");
        device.press("next-level");
    }
    let mut device = device.restart("");
    device.press("menu puzzle journey");
    device.assert_shows("5 of 5");
    device.assert_shows("2 of 5");
    assert_eq!(device.press("play-level")["level"], 8);
}

#[test]
fn a_stuck_player_skips_ahead_and_finds_the_level_as_it_was_left() {
    let mut device = Device::new("--level 22");
    let left = device.press("row-1");
    assert_eq!(device.press("skip-level")["level"], 23);
    let back = device.press("menu puzzle journey level-22");
    assert_eq!((&back["board"], back.game_id(0)), (&left["board"], left.game_id(0)));
}

#[test]
fn the_map_opens_at_the_level_to_go_on_with_and_the_last_leads_back_to_the_first_unsolved() {
    let last = journey::levels().len();
    let mut device = Device::new(&format!("--level {last}"));
    device.press("menu puzzle journey");
    assert!(device.settle().button_rect(&format!("level-{last}")).is_some());
    device.press("play-level");
    solve_level(&mut device);
    assert_eq!(device.press("next-level")["level"], 1);
}

#[test]
fn every_chapter_and_every_lesson_has_words_of_its_own() {
    let text = concat!(
        include_str!("../../assets/locales/en/clues.ftl"),
        include_str!("../../assets/locales/en/puzzle.ftl"),
        include_str!("../../assets/locales/en/journey.ftl"),
    );
    for id in
        journey::levels().iter().flat_map(|it| [Some(&it.chapter), it.teaches.as_ref()]).flatten()
    {
        assert!(text.contains(&format!("[{id}] ")), "{id}");
    }
    for (number, level) in (1..).zip(journey::levels()).filter(|(_, it)| it.teaches.is_some()) {
        let status = Device::bare(&format!("--level {number}")).report().text("status").to_owned();
        assert!(
            text.contains(&format!("[{}] {status}", level.teaches.as_ref().unwrap())),
            "{status}"
        );
    }
}
