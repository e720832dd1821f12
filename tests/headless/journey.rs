//! The journey: its order, its map and its stars.

use tile_model::{Course, Lesson};
use tile_rules::{Deal, Puzzle, journey};

use crate::{common::Report, device::Device};

fn order() -> Vec<u16> {
    Course::Journey
        .lessons()
        .map(|it| if let Lesson::Level(number) = it { number } else { 0 })
        .collect()
}

impl Device {
    /// What a screen reader says of a button, which for a lesson ends in its stars.
    pub fn button_label(&mut self, id: &str) -> String {
        self.use_screen_reader().label(id).as_str().unwrap().to_owned()
    }
}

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
fn its_levels_lead_on_to_each_other_and_the_map_keeps_the_place() {
    let (mut device, order) = (Device::new(""), order());
    device.press("puzzle");
    for &level in &order[..12] {
        assert_eq!(device.report()["level"], level);
        assert_eq!(solve_level(&mut device)["phase"], "solved");
        device.press("next-level");
    }
    let mut device = device.restart("--seed 1");
    device.press("menu puzzle journey");
    let first = Course::Journey.chapters()[0].lessons.len();
    device.assert_shows(&format!("{first} of {first}"));
    assert_eq!(device.press("play-level")["level"], order[12]);
}

#[test]
fn a_stuck_player_skips_ahead_and_finds_the_level_as_it_was_left() {
    let mut device = Device::new("--level 22");
    let left = device.press("row-1");
    let next = order().into_iter().skip_while(|&it| it != 22).nth(1).unwrap();
    assert_eq!(device.keys("n")["level"], next);
    let chapter = Lesson::Level(22).place().unwrap().chapter + 1;
    device.resize(390.0, 2000.0);
    let back = device.press(&format!("menu puzzle journey chapter-{chapter} level-22"));
    assert_eq!((&back["board"], back.game_id(0)), (&left["board"], left.game_id(0)));
}

#[test]
fn the_map_opens_at_the_level_to_go_on_with_and_the_last_leads_back_to_the_first_unsolved() {
    let (first, last) = (order()[0], order().pop().unwrap());
    let mut device = Device::new(&format!("--level {last}"));
    device.press("menu puzzle journey");
    assert!(device.settle().button_rect(&format!("level-{last}")).is_some());
    for chapter in 1..=Course::Journey.chapters().len() {
        assert!(device.button_label(&format!("chapter-{chapter}")).contains("0 of"));
    }
    device.press("play-level");
    solve_level(&mut device);
    assert_eq!(device.press("next-level")["level"], first);
}

#[test]
fn a_level_played_again_is_a_new_try_and_its_best_stars_stay() {
    let mut device = Device::new("--level 1");
    let chapter = Lesson::Level(1).place().unwrap().chapter + 1;
    for (before, best) in
        [("h", "1 star"), ("Space z", "2 stars"), ("0", "3 stars"), ("h", "3 stars")]
    {
        assert_eq!(device.report()["moves"], 0);
        device.keys(before);
        solve_level(&mut device);
        device = device.restart("");
        device.resize(390.0, 2000.0);
        device.press(&format!("menu puzzle journey chapter-{chapter}"));
        assert!(device.button_label("level-1").ends_with(best), "after {before}");
        device.press("level-1");
    }
}

#[test]
fn a_level_solved_before_there_were_stars_has_one_or_what_its_kept_game_shows() {
    let mut device = Device::new("--level 1");
    solve_level(&mut device);
    let old = "(version: 1, data: (solved: [1, 2]))";
    let write = |folder: &std::path::Path| std::fs::write(folder.join("journey.ron"), old).unwrap();
    let mut device = device.restart_after("", write, |_| {}).restart("");
    device.resize(390.0, 2000.0);
    device.press("menu puzzle journey");
    for (level, stars) in [(1, "3 stars"), (2, "1 star")] {
        device.press(&format!("chapter-{}", Lesson::Level(level).place().unwrap().chapter + 1));
        assert!(device.button_label(&format!("level-{level}")).ends_with(stars), "{level}");
    }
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
