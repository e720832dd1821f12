//! The daily deal, its streak, and personal bests.

use tile_rotation::Today;
use tile_rules::daily_seed;

use crate::device::Device;

fn on_day(device: &mut Device, day: u32) {
    device.app.insert_resource(Today(day));
}

#[test]
fn the_first_try_is_kept_with_its_clock_until_it_is_solved_or_restarted() {
    let mut device = Device::new("--seed 1");
    on_day(&mut device, 20_000);
    let daily = device.press("menu daily-deal");
    assert_eq!(daily.text("seed"), daily_seed(20_000).to_string());
    device.wait(5000);
    device.press("design wavy");
    device.turn("1,1+");
    let mut device = device.restart("");
    on_day(&mut device, 20_000);
    let resumed = device.press("menu daily-deal");
    assert!(resumed["ranked"] == true && resumed["millis"].as_u64() >= Some(5000), "{}", resumed.0);

    device.press("menu puzzle restart");
    device.turn("1,1+");
    let again = device.press("new menu daily-deal");
    assert!(again["ranked"] == false && again["moves"] == 1, "{}", again.0);
    device.press("undo");
    device.stall(610);
    device.solve();
    let replayed = device.press("menu daily-deal");
    assert!(replayed["ranked"] == false && replayed["board"] == daily["board"]);
}

#[test]
fn a_look_with_the_clock_a_year_ahead_costs_no_day_not_even_that_one() {
    let mut device = Device::new("--seed 1");
    for day in [20_365, 20_000, 20_001, 20_365] {
        on_day(&mut device, day);
        assert_eq!(device.press("menu daily-deal")["ranked"], true, "{day}");
    }
}

#[test]
fn a_link_opens_as_its_dates_deal_and_only_today_and_tomorrow_count() {
    let today = Device::bare("").app.world().resource::<Today>().0;
    let days =
        [(today - 2, false, 0), (today, true, 1), (today + 1, true, 1), (today + 5, false, 0)];
    for (day, is_ranked, streak) in days {
        let mut device = Device::new(&crate::games::link(daily_seed(day)));
        let opened = device.report();
        assert_eq!(
            (&opened["ranked"], opened.text("design")),
            (&is_ranked.into(), "wavy"),
            "{day}"
        );
        device.solve();
        on_day(&mut device, day);
        device.press("menu");
        assert_eq!(device.texts().iter().filter(|it| *it == "1 day in a row").count(), streak);
        assert_eq!(device.button_label("daily-deal").ends_with("solved"), day <= today + 1);
        assert_eq!(device.press("daily-deal")["ranked"], day > today + 1, "a look ahead is no try");
    }
}

#[test]
fn a_streak_in_statistics_of_version_1_carries_on() {
    let old = "(version: 1, data: (tallies: [], daily_dealt: Some(20365), daily_solved: Some(20000), streak: 3, longest_streak: 9))";
    let write =
        |folder: &std::path::Path| std::fs::write(folder.join("statistics.ron"), old).unwrap();
    let mut device = Device::new("--seed 1").restart_after("", write, |_| {});
    on_day(&mut device, 20_001);
    assert_eq!(device.press("menu daily-deal")["ranked"], true);
    device.solve();
    device.press("menu");
    device.assert_shows("4 days in a row");
    device.press("you");
    device.assert_shows("9");
}

#[test]
fn a_streak_grows_day_by_day_and_ends_after_a_day_missed() {
    let mut device = Device::new("--seed 1");
    for day in [20_000, 20_001] {
        on_day(&mut device, day);
        device.press("menu daily-deal");
        device.solve();
    }
    device.press("menu");
    for (day, line) in [
        (20_001, "2 days in a row"),
        (20_002, "2 days in a row"),
        (20_003, "Mend your streak"),
        (20_004, "Calendar"),
    ] {
        on_day(&mut device, day);
        device.frame();
        device.assert_shows(line);
        assert_eq!(device.button_label("daily-deal").ends_with("solved"), day == 20_001);
    }
}

#[test]
fn a_missed_day_is_mended_by_any_of_its_puzzles_on_the_next_day_and_on_no_later_one() {
    let problem = |day| tile_rules::problems::DailyProblem::new(day).finish();
    for (puzzle, late, streak) in [
        ("open-deal", 1, "2 days in a row"),
        ("open-clues", 1, "2 days in a row"),
        ("open-problem", 1, "2 days in a row"),
        ("open-problem", 2, "Calendar"),
    ] {
        let mut device = Device::new("--seed 1");
        on_day(&mut device, 20_002);
        device.press("menu daily-problem");
        device.until(|it| it["problem"].is_object());
        device.solve_problem(&problem(20_002));
        on_day(&mut device, 20_003 + late);
        device.press(&format!("menu calendar day-2024-10-07 {puzzle}"));
        device.until(|it| it["screen"] == "board");
        assert!(device.texts().iter().any(|it| it.contains("7 Oct 2024")), "{:?}", device.texts());
        match puzzle {
            "open-deal" => device.solve(),
            "open-clues" => device.solve_clues(),
            _ => device.solve_problem(&problem(20_003)),
        };
        device.press("menu");
        device.assert_shows(streak);
    }
}

#[test]
fn the_old_board_never_shows_between_the_home_and_a_puzzle_that_takes_a_moment() {
    for (button, kind) in [("daily-clues", "clues"), ("daily-problem", "problem")] {
        let mut device = Device::new("--seed 1");
        let at = device.press("menu").button(button);
        device.tap_anew(at);
        let mut first = device.report();
        if first["screen"] != "board" {
            first = device.until(|it| it["screen"] == "board");
        }
        assert_eq!(first["games"][0]["kind"], kind);
    }
}

#[test]
fn other_sizes_keep_personal_bests() {
    let mut device = Device::new("--design arcs");
    device.press("menu puzzle deal-options size-4-×-4 columns-more deal");
    let score = device.solve()["score"].as_u64().unwrap();
    assert!(device.texts().iter().any(|it| it.ends_with("points · Your best on Arcs")));
    let mut device = device.restart("");
    device.press("menu you");
    device.assert_shows("6\u{a0}×\u{a0}4 · 1 solved");
    device.assert_shows(&format!("{},{:03}", score / 1000, score % 1000));
}
