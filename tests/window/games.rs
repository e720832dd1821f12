use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;
use tile_rules::{Colour, Design, Scoring, score};

use crate::{
    common::{Server, square},
    display::Display,
};

#[test]
fn whole_game_by_clicks_with_a_kill_on_the_way() {
    let mut display = Display::phone();
    let solution = display.launch("--design arcs").solution();
    display.save_picture("1-dealt");
    let (early, late) = solution.split_at(solution.len() / 2);
    let before = display.play(early).clone();
    display.save_picture("2-matching");

    let resumed = display.launch("");
    assert_eq!((&resumed["board"], &resumed["moves"]), (&before["board"], &before["moves"]));
    let (late, last) = late.split_at(late.len() - 2);
    display.play(late);
    display.save_picture("3-aligning");
    let solved = display.play(last).clone();
    assert_eq!((solved.text("phase"), &solved["moves"]), ("solved", &solved["par"]));
    display.save_picture("4-solved");

    display.launch("");
    let standings = display.press("menu you leaderboards")["standings"].as_array().unwrap();
    assert_eq!((standings.len(), &standings[0]["score"]), (1, &solved["score"]));
    display.save_picture("5-leaderboard");
    for _ in 1..Design::ALL.len() {
        assert_eq!(display.press("next-design")["standings"], json!([]));
    }
}

#[test]
fn stones_by_drags_with_a_kill_on_the_way() {
    let mut display = Display::phone();
    display.launch("--stones --size 4x6 --seed 3");
    (0..9).for_each(|_| _ = display.place_next_stone());
    let before = display.report.clone();
    let resumed = display.launch("");
    ["stones", "masked", "to_move", "board"]
        .into_iter()
        .for_each(|it| assert_eq!(resumed[it], before[it]));
    (9..24).for_each(|_| _ = display.place_next_stone());

    let stones = display.report.text("stones").parse().unwrap();
    let scores = Colour::ALL.map(|colour| {
        display.click(
            display.report.tile(square(if colour == Colour::Black { "1,1" } else { "2,3" })),
            1,
        );
        let arranged = score(&display.next().board(), &stones, colour, Scoring::Power(10));
        display.press("done finish");
        json!(arranged.to_string())
    });
    assert_eq!(
        [&display.report["result"]["black"], &display.report["result"]["white"]],
        scores.each_ref()
    );
}

#[test]
fn the_mouse_has_a_right_click_a_long_press_and_a_wheel() {
    let mut display = Display::phone();
    let (x, y) = display.launch("--seed 7").tile(square("1,1"));
    let before = display.report.board()[square("1,1")];
    display.input(&format!("mousemove {x:.0} {y:.0} click 3"));
    assert_eq!(
        display.next().board()[square("1,1")],
        before.turned(tile_rules::Direction::Anticlockwise)
    );
    assert_eq!(display.key("space").board()[square("1,1")], before);
    display.input("click 4");
    assert!(display.next()["zoom"].as_f64() > Some(1.0) && display.report["moves"] == 2);
    // The board is zoomed now, so the long press acts when it ends.
    display.input("mousedown 1 sleep 2 mouseup 1");
    assert_eq!(display.next()["design"], "side-arrow");
}

#[test]
fn a_deal_and_a_stone_game_go_through_the_clipboard_and_back() {
    let mut display = Display::phone();
    let dealt = display.launch("--design wavy").clone();
    display.press("menu puzzle share toast back back new");
    display.input("key ctrl+v");
    assert_eq!(display.until(|it| it["board"] == dealt["board"])["ranked"], false);

    display.press("menu stones friend start");
    let played = display.place_next_stone()["stones"].clone();
    display.press("more share toast close menu stones friend start menu puzzle open-a-copied-link");
    display.until(|it| it["stones"] == played && it["screen"] == "board");
}

#[test]
fn the_sleeping_window_wakes_for_the_network() {
    let (mut server, mut display) = (Server::start(), Display::phone());
    display.launch(&format!("--seed 1 {}", server.flag()));
    display.press("menu stones online new-match");
    display.until(|it| it["screen"] == "match");
    server.while_down(|| _ = display.until(|it| it.text("status").starts_with("No connection")));
    display.until(|it| it.text("status").starts_with("Waiting for a player"));
}

#[test]
fn a_kill_wins_back_little_of_the_time_since_the_last_move() {
    let mut display = Display::phone();
    display.launch("--seed 1");
    let moved = display.key("space")["millis"].as_u64().unwrap();
    let noted = || std::fs::read_to_string(display.folder().join("clock.ron")).ok();
    let millis =
        |text: String| text.split_once("millis: ")?.1.split(',').next()?.parse::<u64>().ok();
    assert!((0..600).any(|_| {
        std::thread::sleep(Duration::from_millis(100));
        noted().and_then(millis) > Some(moved + 2000)
    }));
    assert!(display.launch("")["millis"].as_u64() > Some(moved + 2000));
}

#[test]
fn the_daily_deal_goes_by_the_local_date() {
    // These two are 24 hours apart, so their dates always differ by one.
    let [behind, ahead] = ["WEST12", "EAST-12"].map(|time_zone| {
        let mut display = Display::phone();
        display.environment.push(("TZ", time_zone.into()));
        display.launch("--seed 1");
        let seed = display.press("menu daily-deal").text("seed").parse();
        (20_000..60_000).find(|&day| Ok(tile_rules::daily_seed(day)) == seed).unwrap()
    });
    assert_eq!(ahead, behind + 1);
}

#[test]
fn a_backup_is_exported_from_settings() {
    let mut display = Display::phone();
    display.launch("--seed 1");
    display.press("menu settings export");
    let toast = display.until(|it| it["toast"].is_string()).text("toast").to_owned();
    let file = std::fs::read_to_string(toast.strip_prefix("Saved as ").unwrap());
    assert!(file.unwrap().contains(display.report.text("board")));
}

#[test]
fn a_solved_pattern_is_saved_as_a_picture_of_the_screens_size() {
    let mut display = Display::new((390, 844), 2);
    display.launch("--board 3102/0231/2013/0231 --solution 3132/0201/2023/0201");
    display.press("column-3 picture");
    let toast = display.until(|it| it["toast"].is_string()).text("toast").to_owned();
    let file = std::fs::read(toast.strip_prefix("Saved as ").unwrap()).unwrap();
    let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    assert_eq!(reader.info().size(), (780, 1688));
    let mut pixels = vec![0; 3 * 780 * 1688];
    reader.next_frame(&mut pixels).unwrap();
    let tile = crate::common::rect(&display.report["board_rect"])[2] as usize / 4;
    let is_dark = |x: usize, y: usize| pixels[3 * (780 * y + x)] < 128;
    // The first tile is dark at the bottom left, the second at the top right, and all repeats.
    for top in [0, 4 * tile] {
        let top_right = [1, 2].map(|tiles| is_dark(tiles * tile - 9, top + 8));
        let bottom_left = [0, 1].map(|tiles| is_dark(tiles * tile + 8, top + tile - 9));
        assert_eq!((top_right, bottom_left), ([false, true], [true, false]));
    }
}

/// `TILE_KILLS` makes a longer run.
#[test]
fn a_kill_at_any_moment_loses_at_most_the_move_being_made() {
    let kills = std::env::var("TILE_KILLS").map_or(5, |kills| kills.parse().unwrap());
    let (mut display, mut chance) = (Display::phone(), ChaCha8Rng::seed_from_u64(1));
    let mut moves = display.launch("--seed 1")["moves"].as_u64().unwrap();
    let mut kept = 0;
    for _ in 0..kills {
        display.key("space");
        display.input("key --delay 0 space");
        std::thread::sleep(Duration::from_micros(chance.random_range(0..60_000)));
        let reopened = display.launch("");
        let made = reopened["moves"].as_u64().unwrap()
            - std::mem::replace(&mut moves, reopened["moves"].as_u64().unwrap());
        assert!((1..=2).contains(&made) && reopened["toast"].is_null(), "{}", reopened.0);
        kept += made - 1;
    }
    println!("Of {kills} moves that were cut short by a kill, {kept} had been saved.");
}
