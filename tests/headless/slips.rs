//! A slip of the finger costs nothing.

use std::time::Duration;

use bevy::{
    input::{
        mouse::{MouseScrollUnit, MouseWheel},
        touch::TouchPhase::{self, *},
    },
    prelude::*,
    window::WindowEvent,
};
use serde_json::{Value, json};

use crate::{
    EXAMPLE, EXAMPLE_MATCHED,
    common::{Report, Server, rect},
    device::Device,
    files::with_samples,
    sharing::drop_file,
};

const STONES: &str = "--stones --size 4x4 --rules match";

/// What a tap has done, apart from the time that it took.
fn outcome(device: &mut Device) -> (Value, Vec<String>) {
    let Report(mut report) = device.report();
    // A failed request brings one in its own time.
    let buttons = report["buttons"].as_object_mut().unwrap();
    buttons.remove("toast");
    // The handles go with a board that is still sliding to show a string.
    let is_handle = |id: &str| id.starts_with("row-") || id.starts_with("column-");
    buttons.iter_mut().filter(|it| is_handle(it.0)).for_each(|it| *it.1 = Value::Null);
    let fields = "screen board stones design phase moves seed buttons zoom".split(' ');
    let mut texts = device.texts();
    // Nor what the clock or a failed request has changed.
    texts.retain(|text| {
        ![":", "…", "server", "connection", "Tap to stop"].iter().any(|it| text.contains(it))
    });
    texts.sort();
    (fields.map(|field| report[field].take()).collect(), texts)
}

/// Each is the flags, what is played, and the buttons that lead to a screen. `?` waits for one.
const SCREENS: [(&str, &str, &str); 48] = [
    ("--design arcs", "1,1+", ""),
    ("--design arcs", "1,1+", "hint"),
    ("--design arcs", "1,1+", "design"),
    ("--design arcs", "", "design help-arcs"),
    ("--design arcs", "1,1+", "menu"),
    ("--design arcs", "1,1+", "menu you games"),
    ("--design arcs", "1,1+", "menu you games more"),
    ("--design arcs", "1,1+", "menu puzzle"),
    ("--design arcs", "1,1+", "menu stones"),
    ("--design arcs", "", "menu stones friend change-the-rules move-none"),
    ("--design arcs", "", "menu you leaderboards"),
    ("--design arcs", "", "menu you"),
    ("--design arcs", "", "menu puzzle how-to-play"),
    ("", "", ""),
    ("--problem 1", "", ""),
    ("--problem 1", "", "course"),
    ("--problem 1", "", "course first-game"),
    ("--design arcs", "", "menu puzzle deal-options"),
    ("--design arcs", "", "menu stones computer"),
    ("--design arcs", "", "menu settings"),
    ("--design arcs", "", "menu settings about"),
    ("--design arcs", "", "menu stones online join-with-a-code"),
    ("--design arcs", "", "menu stones online enter-transfer-code"),
    ("--design arcs", "", "menu stones online ladder"),
    ("--design arcs", "", "menu settings about privacy"),
    ("--design arcs", "", "menu stones online"),
    ("--design arcs", "", "menu stones online new-match ?match"),
    ("--design arcs", "", "menu stones online new-match ?match cancel-match"),
    ("--design arcs", "", "menu stones online new-match ?match back"),
    (
        "--design arcs",
        "",
        "menu stones online new-match ?match back menu stones online delete-my-player",
    ),
    ("--design arcs", "solve", "new ?ask-to-post"),
    ("--size 4x4", "many", ""),
    ("--design arcs", "", "menu settings sound backup"),
    ("--size 32x32", "", ""),
    (EXAMPLE, "2,1- 3,3+ 1,2- 3,1-", ""),
    (EXAMPLE, "2,1- 3,3+ 1,2- 3,1-", "watch pause"),
    ("--level 11", "", ""),
    ("--level 60", "", "mark"),
    ("--level 11", "", "menu puzzle clues"),
    ("--level 2", "", "journey"),
    ("--level 2", "", "menu calendar"),
    (STONES, "3", ""),
    (STONES, "3", "longest-black score-black"),
    (STONES, "16", ""),
    (STONES, "16", "done"),
    (STONES, "16", "done finish done finish watch pause"),
    (STONES, "", "menu stones friend change-the-rules test"),
    (STONES, "16", "done finish done finish"),
];

fn reach((flags, play, way): (&str, &str, &str)) -> Device {
    // It goes once the screen is reached, so that no answer of its can pass for a tap's doing.
    let server = way.contains("?match").then(Server::start);
    let online = server.as_ref().map_or("--server http://127.0.0.1:1".into(), Server::flag);
    let mut device = Device::new(&format!("{flags} {online}"));
    // So tall that nothing has to scroll.
    device.resize(
        390.0,
        if ["settings", "rules", "online"].iter().any(|it| way.contains(it)) {
            1700.0
        } else {
            844.0
        },
    );
    match play.parse::<usize>() {
        Ok(stones) => (0..stones).for_each(|_| _ = device.place_next_stone()),
        Err(_) if play.is_empty() => {}
        Err(_) if play == "solve" => _ = device.solve(),
        Err(_) if play == "many" => (0..101).for_each(|_| _ = device.keys("Space n")),
        Err(_) => _ = device.turn(play),
    }
    for button in way.split_whitespace() {
        let more = format!("more-{}", device.report().game_id(0));
        match (button, button.strip_prefix('?')) {
            (_, Some(screen)) => device.until(|it| it["screen"] == screen),
            ("backup", _) => {
                drop_file(&mut device, include_bytes!("../formats/version-1-backup.ron"))
            }
            ("more", _) => device.press(&more),
            _ => device.press(button),
        };
    }
    device.until(|it| {
        it["phase"] != "over"
            || it.button_rect("best-white").and(it.button_rect("best-black")).is_some()
    });
    if let Some(server) = server {
        drop(server);
        device.until(|it| it.text("status").contains("No connection"));
    }
    wait_for_searches(&mut device);
    device.stall(400);
    device
}

/// With the game's clock held, so that its arrival can't pass for the second tap's doing.
fn wait_for_the_list_of_matches(device: &mut Device) {
    // No list is asked for while the player is being deleted.
    let ends = ["The server can't be reached", "None yet.", "The server has yet to confirm"];
    let is_settled = |it: &String| ends.iter().any(|end| it.starts_with(end));
    for _ in 0..10_000 {
        if device.report()["screen"] != "online" || device.texts().iter().any(is_settled) {
            return;
        }
        std::thread::sleep(Duration::from_millis(5));
        device.step(Duration::ZERO);
    }
    panic!("the list never came: {:?}", device.texts());
}

/// The same for a clue puzzle that is being dealt, a hint and a review.
fn wait_for_searches(device: &mut Device) {
    while device.report()["searching"] == true {
        std::thread::sleep(Duration::from_millis(2));
        (0..2).for_each(|_| device.step(Duration::ZERO));
    }
    device.step(Duration::ZERO);
}

/// The second tap does nothing, unless the button that was tapped is still there to be tapped again.
fn assert_double_taps_fall_through_nothing(screens: &[(&str, &str, &str)]) {
    for &screen in screens {
        let mut device = reach(screen);
        let first = device.report();
        let ids = first["buttons"].as_object().unwrap().keys();
        // One of a kind stands for them all.
        let mut kinds = vec!["tile-", "level-", "problem-", "chapter-", "opponent-", "day-"];
        let alike = kinds.clone();
        let is_tried = |id: &&String| {
            let first =
                kinds.iter().position(|kind| id.starts_with(kind)).map(|place| kinds.remove(place));
            first.is_some() || !alike.iter().any(|kind| id.starts_with(kind))
        };
        for id in ids.filter(is_tried) {
            // A launch is slow, so the device serves for as long as it stays on this screen.
            if device.report()["screen"] != first["screen"]
                || device.report().button_rect(id).is_none()
            {
                device = reach(screen);
            }
            let at = device.report().button(id);
            device.tap_at(at);
            device.stall(60);
            device.stall(60);
            wait_for_the_list_of_matches(&mut device);
            wait_for_searches(&mut device);
            let (once, now) = (outcome(&mut device), device.report());
            let is_under = |sides: &Value| {
                let [x, y, width, height] = rect(sides);
                Rect::new(x, y, x + width, y + height).contains(at.into())
            };
            let stays =
                now["screen"] == first["screen"] && now["buttons"].get(id).is_some_and(is_under);
            device.tap_at(at);
            assert!(
                stays || outcome(&mut device) == once,
                "{id} on {screen:?}: {}",
                device.report().0
            );
            device.stall(400);
            if now["screen"] != first["screen"] && now["screen"] != "board" && id != "back" {
                device.keys("Back");
            }
        }
    }
}

#[test]
fn a_double_tap_on_any_button_of_the_first_screens_presses_nothing_new() {
    assert_double_taps_fall_through_nothing(&SCREENS[..9]);
}

#[test]
fn a_double_tap_on_any_button_of_the_other_screens_presses_nothing_new() {
    assert_double_taps_fall_through_nothing(&SCREENS[9..]);
}

#[test]
fn undo_steppers_and_keys_repeat_and_two_taps_in_one_frame_close_one_screen() {
    let mut device =
        with_samples(Device::new(EXAMPLE), |_| {}).restart("--seed 1 --server http://127.0.0.1:1");
    let double_tap = |device: &mut Device, id: &str, frames_between: bool| {
        device.stall(600);
        let at = device.report().button(id);
        for _ in 0..2 {
            [Started, Ended].into_iter().for_each(|phase| device.touch(0, phase, at));
            device.wait(if frames_between { 100 } else { 0 });
        }
        device.settle()
    };
    let dealt = device.report();
    device.play(["1,1+", "2,2+"].map(|turn| turn.parse().unwrap()));
    assert_eq!(double_tap(&mut device, "undo", true)["board"], dealt["board"]);
    device.press("menu puzzle deal-options");
    double_tap(&mut device, "columns-more", true);
    device.assert_shows("12");
    assert_eq!(double_tap(&mut device, "back", false)["screen"], "puzzles");
    device.press("back stones online join-with-a-code");
    double_tap(&mut device, "key-7", false);
    assert_eq!(device.texts().iter().filter(|text| *text == "7").count(), 3);
}

#[test]
fn a_small_pinch_and_one_from_off_the_board_turn_nothing() {
    for second in [(80.0, 0.0), (0.0, -330.0)] {
        let mut device = Device::new("--seed 1");
        let (first, apart) = (Vec2::from(device.tile("3,5")), Vec2::from(second));
        let spread = apart.normalize() * 10.0;
        for (phase, by) in [(Started, Vec2::ZERO), (Moved, spread), (Ended, spread)] {
            device.touch(1, phase, (first - by).into());
            device.touch(2, phase, (first + apart + by).into());
            device.frame();
        }
        let after = device.settle();
        assert!(after["moves"] == 0 && after["zoom"].as_f64() > Some(1.0), "{}", after.0);
    }
}

#[test]
fn a_large_board_opens_zoomed_and_a_tap_on_tiny_tiles_only_zooms() {
    let mut device = Device::new("--seed 1 --size 32x32");
    assert!(device.report()["zoom"].as_f64() > Some(3.0));
    assert_eq!(device.press("reset-view")["zoom"], 1.0);
    let at = device.tile("9,9");
    device.tap_at(at);
    device.tap_at(at);
    let zoomed = device.settle();
    assert!(zoomed["moves"] == 0 && zoomed["zoom"].as_f64() > Some(3.0), "{}", zoomed.0);
    device.tap_at(at);
    let square = crate::common::square("9,9");
    assert_ne!(device.settle().board()[square], zoomed.board()[square]);
}

#[test]
fn a_slip_on_a_stone_plays_no_move_and_the_tile_above_can_still_be_reached() {
    let mut device = Device::new("--stones");
    let placed = device.keys("b Down Down Down Space w Right Right Right Right Space");
    let slide = |device: &mut Device, tile: &str, by: Vec2| {
        let from = Vec2::from(device.tile(tile));
        [(Started, from), (Moved, from + by), (Ended, from + by)]
            .into_iter()
            .for_each(|(phase, at)| device.touch(0, phase, at.into()));
        device.settle()
    };
    for by in [Vec2::X, Vec2::NEG_Y, Vec2::Y] {
        assert_eq!(slide(&mut device, "1,4", by * 16.0)["stones"], placed["stones"]);
    }
    device.keys("b Down Down Down Space w Left Left Down Down Space");
    assert_eq!(
        slide(&mut device, "1,4", Vec2::NEG_Y * 26.0).text("stones").split('/').nth(2),
        Some("b.......")
    );
}

#[test]
fn the_tray_stays_selected_from_turn_to_turn_and_a_double_tap_places_one_stone() {
    let mut device = Device::new("--stones --size 4x4");
    let before = device.press("black");
    device.tap("1,1");
    device.tap("1,1");
    device.tap("3,3");
    let placed = device.settle();
    assert_eq!(
        (placed.text("stones"), &placed["board"]),
        ("b.../..../..w./....", &before["board"])
    );
    device.press("black");
    device.tap("1,3");
    assert_eq!(
        device.report()["stones"],
        "b.../..../b.w./....",
        "a tap on the tray from habit does no harm"
    );
    device.press("put-back");
    assert_ne!(device.turn("3,1+")["board"], before["board"]);
}

#[test]
fn a_trackpad_scrolls_both_ways_and_a_wheel_zooms() {
    let mut device = Device::new(EXAMPLE);
    let mut roll = |unit, x, y| {
        for _ in 0..10 {
            let wheel = MouseWheel { unit, x, y, window: device.window, phase: TouchPhase::Moved };
            device.app.world_mut().write_message(WindowEvent::MouseWheel(wheel));
            device.frame();
        }
        device.settle()
    };
    let scrolled = roll(MouseScrollUnit::Pixel, -9.0, 17.0);
    assert_eq!((&scrolled["scroll"], &scrolled["zoom"]), (&json!([1.0, -2.0]), &json!(1.0)));
    assert!(roll(MouseScrollUnit::Line, 0.0, 1.0)["zoom"].as_f64() > Some(1.0));
}

#[test]
fn shortcuts_go_by_their_place_on_a_cyrillic_keyboard() {
    let mut device = Device::new(EXAMPLE);
    assert_eq!(device.keys("Space я")["board"], "3202/1320/2003/0231");
}

#[test]
fn a_double_tap_on_undo_brings_the_old_game_back_and_undoes_none_of_its_moves() {
    for (flags, gap) in [(EXAMPLE, 100), (EXAMPLE, 0), (EXAMPLE_MATCHED, 100), (EXAMPLE_MATCHED, 0)]
    {
        let mut device = Device::new(flags).restart("");
        let played = device.turn("1,1+");
        assert_ne!(device.hold("1,1", 600).game_id(0), played.game_id(0));
        let at = device.report().button("undo");
        for _ in 0..2 {
            [Started, Ended].into_iter().for_each(|phase| device.touch(0, phase, at));
            device.wait(gap);
        }
        let back = device.settle();
        assert_eq!(
            (&back["board"], &back["moves"]),
            (&played["board"], &json!(1)),
            "{flags} {gap}"
        );
    }
}

#[test]
fn on_a_zoomed_board_two_fingers_that_land_and_lift_together_turn_nothing() {
    // After the first lands: until the second does, until the first lifts, and until the second does.
    for (waits, moves) in [([0, 0, 0], 0), ([32, 200, 32], 0), ([160, 32, 160], 2)] {
        let mut device = Device::new("--seed 1 --size 32x32");
        let (first, second) = (device.tile("10,10"), device.tile("20,20"));
        device.touch(1, Started, first);
        let rest = [(2, Started, second), (1, Ended, first), (2, Ended, second)];
        for (wait, (id, phase, at)) in waits.into_iter().zip(rest) {
            device.wait(wait);
            device.touch(id, phase, at);
        }
        assert_eq!(device.settle()["moves"], moves, "{waits:?}");
    }
}

#[test]
fn on_a_zoomed_board_a_finger_may_rest_before_it_scrolls_and_a_long_press_acts_on_lift() {
    let mut device = Device::new("--seed 1 --size 32x32");
    let (start, from, to) = (device.report(), device.tile("20,20"), device.tile("10,10"));
    device.touch(0, Started, from);
    device.wait(2000);
    assert_eq!(device.report().game_id(0), start.game_id(0));
    device.touch(0, Moved, to);
    device.touch(0, Ended, to);
    let scrolled = device.settle();
    assert!(scrolled["board"] == start["board"] && scrolled["scroll"] != start["scroll"]);
    assert_eq!(device.hold("20,20", 600)["design"], "side-arrow");
}

#[test]
fn a_game_comes_back_scrolled_and_zoomed_as_it_was_left() {
    let mut device = Device::new("--seed 1");
    let (from, to) = (device.tile("6,6"), device.tile("3,4"));
    assert!(device.keys("=")["zoom"].as_f64() > Some(1.0));
    device.drag(from, to);
    let left = device.turn("4,4+");
    let view = |it: &Report| json!([it["scroll"], it["zoom"]]);
    assert_eq!(view(&device.hold("4,4", 600)), json!([[0.0, 0.0], 1.0]));
    assert_eq!(view(&device.press("undo")), view(&left));
    let id = left.game_id(0);
    assert_eq!(view(&device.press(&format!("menu you games more-{id} watch stop"))), view(&left));
}

#[test]
fn put_back_stays_after_undo_and_so_does_the_selection() {
    let mut device = Device::new("--stones --size 4x4").restart("");
    let selected = device.press("white");
    ["1,1", "3,3"].into_iter().for_each(|tile| device.tap(tile));
    for _ in 0..2 {
        let undone = device.press("undo");
        assert!(undone.button_rect("redo").is_some());
        assert_eq!(undone.button_rect("put-back"), selected.button_rect("put-back"));
    }
    device.tap("2,2");
    assert_eq!(device.report()["stones"], "..../.w../..../....");
}
