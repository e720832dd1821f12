//! The home, and a win.

use bevy::prelude::*;
use tile_rotation::Today;

use crate::{EXAMPLE, common::Server, device::Device};

#[test]
fn the_home_has_ten_buttons_which_all_show_without_scrolling() {
    let server = Server::start();
    for (width, height) in [(360.0, 640.0), (320.0, 568.0), (390.0, 844.0), (844.0, 390.0)] {
        let mut device = Device::new("--level 2")
            .restart("--stones")
            .restart(&format!("--seed 1 {}", server.flag()));
        device.resize(width, height);
        let home = device.press("menu");
        let ids: Vec<_> = home["buttons"].as_object().unwrap().keys().cloned().collect();
        let all = "back back-to-the-board calendar daily-clues daily-deal daily-problem puzzle settings stones you";
        assert_eq!(ids.join(" "), all);
        let dragged = device.drag((5.0, 250.0), (5.0, 150.0));
        assert_eq!(dragged["buttons"], home["buttons"], "it scrolls at {width} by {height}");
    }
}

#[test]
fn the_usual_things_take_two_taps_from_home() {
    let server = Server::start();
    for (taps, screen, kind) in [
        ("puzzle play-level", "board", "puzzle 0"),
        ("puzzle deal", "board", "puzzle 0"),
        ("puzzle deal-clues", "board", "clues 0"),
        ("stones learn-stones", "board", "problem 0"),
        ("stones online", "online", "stones 0"),
        ("you games", "games", "stones 0"),
        ("you leaderboards", "leaderboard", "stones 0"),
    ] {
        let mut device = Device::new(&format!("--stones {}", server.flag()));
        device.press(&format!("menu {taps}"));
        assert_eq!(device.until(|it| it["screen"] == screen).games()[0], kind, "{taps}");
    }
}

#[test]
fn the_list_of_games_says_design_rank_and_result() {
    let mut device = Device::new("--design arcs");
    let score = device.solve()["score"].as_u64().unwrap();
    let mut device = device.restart("--seed 1 --design wavy");
    device.press("menu you games");
    let points = format!("{},{:03} points", score / 1000, score % 1000);
    for end in ["Arcs · Ranked", "Wavy · Unranked", &points] {
        assert!(device.texts().iter().any(|it| it.ends_with(end)), "{end}: {:?}", device.texts());
    }
}

#[test]
fn a_win_covers_the_screen_and_comes_to_rest() {
    let mut device = Device::new(EXAMPLE);
    device.turn("2,1- 3,3+ 1,2- 3,1-");
    device.wait(3000);
    device.assert_shows("Solved in 4 moves");
    assert_eq!(device.next_frame(), None);
    let world = device.app.world_mut();
    let mut sprites = world.query::<(&Sprite, &Transform)>();
    let top = sprites.iter(world).map(|it| it.1.translation.z).fold(0.0, f32::max);
    let area = |(sprite, place): (&Sprite, &Transform)| {
        Rect::from_center_size(place.translation.xy(), sprite.custom_size.unwrap())
    };
    let tiles = sprites.iter(world).filter(|it| it.1.translation.z == top).map(area);
    let covered = tiles.reduce(|a, b| a.union(b)).unwrap();
    assert!(covered.contains(Vec2::ZERO) && covered.contains(Vec2::new(390.0, -844.0)));
}

#[test]
fn a_days_solution_leaves_as_no_picture() {
    let mut device = Device::new("--seed 1");
    device.app.insert_resource(Today(20_000));
    device.press("menu daily-deal");
    let solved = device.solve();
    assert!(solved.button_rect("share").is_some() && solved.button_rect("picture").is_none());
}

#[test]
fn a_toast_over_the_board_covers_no_button_and_no_tile() {
    for flags in ["--seed 1", "--stones", "--level 11", "--problem 1"] {
        for (width, height) in [(320.0, 568.0), (390.0, 844.0), (844.0, 390.0)] {
            let mut device = Device::new(flags);
            device.resize(width, height);
            let told = crate::sharing::drop_file(&mut device, b"games: no backup");
            let told = if told["toast"].is_null() {
                device.until(|it| it["toast"].is_string())
            } else {
                told
            };
            let area = |sides| {
                let [x, y, width, height] = crate::common::rect(sides);
                Rect::new(x, y, x + width, y + height).inflate(-1.0)
            };
            let buttons = told["buttons"].as_object().unwrap().iter().filter(|it| it.0 != "toast");
            for (id, sides) in buttons.chain([(&"the board".to_owned(), &told["board_rect"])]) {
                let covered = area(&told["buttons"]["toast"]).intersect(area(sides));
                assert!(covered.is_empty(), "{id} with {flags} at {width}");
            }
        }
    }
}

#[test]
fn a_large_board_fills_the_room_and_points_to_a_wrong_line_that_is_out_of_sight() {
    let solution = tile_rules::Board::matched_from_seed("32x32".parse().unwrap(), 1);
    let arrows = |column| {
        let mut board = solution.clone();
        board.turn_line(board.turn_of(tile_rules::Line::Column(column)));
        let mut device = Device::new(&format!("--board {board} --solution {solution}"));
        let [left, _, width, height] = crate::common::rect(&device.settle()["board_rect"]);
        assert!(height > 480.0, "{height}");
        let world = device.app.world_mut();
        let mut sprites = world.query::<(&Sprite, &Transform)>();
        let gold = sprites.iter(world).filter(|it| it.0.color.to_srgba().to_hex() == "#FFC91F");
        gold.map(|it| it.1.translation.x > left + width / 2.0).collect::<Vec<_>>()
    };
    assert_eq!([2, 12, 29].map(arrows), [vec![], vec![true], vec![false]]);
}

#[test]
fn the_focus_stays_in_its_place_when_its_button_becomes_another() {
    let mut device = Device::new("--clues hard --size 6x6 --seed 3");
    device.use_screen_reader();
    let mut focus_after = |key| {
        device.keys(key);
        device.settle()["access_tree"]["focus"].clone()
    };
    assert!((0..9).any(|_| focus_after("Tab") == "mark"));
    assert_eq!(focus_after("Enter"), "return-to-mark");
}

#[test]
fn after_a_lesson_continue_leads_to_the_next() {
    let mut device = Device::new("--problem 1");
    assert_eq!(device.press("menu back-to-the-board")["problem"]["number"], 1);
    device.solve_problem(tile_rules::problems::problem(1).unwrap());
    assert_eq!(device.press("menu back-to-the-board")["problem"]["number"], 2);
}
