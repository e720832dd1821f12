//! A button has an id of its own on its screen, and keeps the one that a release gave it.

use crate::{common::Server, device::Device};

const RELEASED: &str = include_str!("../formats/version-1-buttons.txt");
/// These have gone with their features, and are never used again.
const RETIRED: [&str; 1] = ["scoring-its-links"];

#[test]
fn every_released_button_is_where_it_was_under_its_id() {
    let (server, mut device) = (Server::start(), None);
    for line in RELEASED.lines().filter(|line| !line.starts_with('#')) {
        let (way, ids) = line.split_once(" => ").expect(line);
        if let Some(flags) = way.strip_prefix("launch") {
            let mut launched = Device::new(&flags.replace("SERVER", &server.flag()));
            // So tall that nothing has to scroll.
            launched.resize(390.0, 3000.0);
            device = Some(launched);
        }
        let device = device.as_mut().expect("the first line launches the game");
        match way.split_once(' ').unwrap_or((way, "")) {
            ("launch", _) => {}
            ("press", buttons) => _ = device.press(buttons),
            ("turn", turns) => _ = device.turn(turns),
            ("keys", keys) => _ = device.keys(keys),
            ("fill", _) => (0..16).for_each(|_| _ = device.place_next_stone()),
            _ => panic!("{line}"),
        }
        // In a match just opened, Undo threw the player out. It now waits for something to undo.
        let ids = if way == "press play-on back" { &ids.replace(" undo", "") } else { ids };
        // Some come with the server's answer, or a search's.
        device.until(|it| {
            ids.split(' ').all(|id| it.button_rect(id).is_some() != RETIRED.contains(&id))
        });
        device.assert_entities_equal_rules();
    }
}
