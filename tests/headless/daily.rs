//! The daily deal, its streak, and personal bests.

use tile_rotation::Today;
use tile_rules::daily_seed;

use crate::device::Device;

fn on_day(device: &mut Device, day: u32) {
    device.app.insert_resource(Today(day));
}

#[test]
fn only_the_first_try_at_the_daily_deal_is_ranked() {
    let mut device = Device::new("--seed 1");
    on_day(&mut device, 20_000);
    let daily = device.press("menu daily-deal");
    assert_eq!(daily.text("seed"), daily_seed(20_000).to_string());
    device.turn("1,1+");
    let resumed = device.press("menu daily-deal");
    assert!(resumed["ranked"] == true && resumed["moves"] == 1);

    device.press("new");
    let mut device = device.restart("");
    on_day(&mut device, 20_000);
    let again = device.press("menu daily-deal");
    assert!(again["ranked"] == false && again["board"] == daily["board"]);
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
        (20_001, "Solved · 2-day streak"),
        (20_002, "6 Oct 2024 · 2-day streak"),
        (20_003, "7 Oct 2024"),
    ] {
        on_day(&mut device, day);
        device.frame();
        device.assert_shows(line);
    }
}

#[test]
fn other_sizes_keep_personal_bests() {
    let mut device = Device::new("--design arcs");
    device.press("menu puzzle size-4-×-4 columns-more deal");
    let score = device.solve()["score"].as_u64().unwrap();
    let mut device = device.restart("");
    device.press("menu statistics");
    device.assert_shows("6 × 4 · 1 solved");
    device.assert_shows(&format!("{},{:03}", score / 1000, score % 1000));
}
