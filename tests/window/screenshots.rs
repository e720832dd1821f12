//! `cargo xtask screenshots`: every screen, at every size, in both themes.

use crate::{common::Server, display::Display};

const SIZES: [(u32, u32); 4] = [(320, 568), (390, 844), (844, 390), (820, 1180)];

/// The buttons that lead to each screen from the one before.
const PAGES: [(&str, &str); 16] = [
    ("design", "designs"),
    ("help-gradient", "design-help"),
    ("back back menu", "menu"),
    ("about", "about"),
    ("privacy", "privacy"),
    ("back back games", "games"),
    ("back puzzle", "puzzle"),
    ("back stones", "stones"),
    ("change-the-rules", "rules"),
    ("back back leaderboards", "leaderboard"),
    ("back statistics", "statistics"),
    ("back how-to-play", "learn"),
    ("back settings", "settings"),
    ("back back menu online", "online"),
    ("join-with-a-code", "keypad"),
    ("back new-match", "invite"),
];

#[test]
#[ignore = "it takes pictures for people to look at; `cargo xtask screenshots` runs it"]
fn every_screen() {
    let server = Server::start();
    for (width, height) in SIZES {
        for theme in ["Light", "Dark"] {
            let mut display = Display::new((width, height), 1);
            display.set(&format!("theme: {theme}, seen_stones_lesson: true"));
            let mut count = 0;
            let mut save = |display: &Display, name: &str| {
                count += 1;
                display.save_picture(&format!(
                    "{width}x{height}-{}-{count:02}-{name}",
                    theme.to_lowercase()
                ));
            };
            puzzle(&mut display, &server, &mut save);
            for (buttons, name) in PAGES {
                display.press(buttons);
                display.until(|it| name != "invite" || it["screen"] == "match");
                save(&display, name);
            }
            stones(&mut display, &mut save);
        }
    }
}

fn puzzle(display: &mut Display, server: &Server, save: &mut impl FnMut(&Display, &str)) {
    display.launch("");
    save(display, "lesson");
    let solution = display.launch(&format!("--design wavy {}", server.flag())).solution();
    let (matching, rest) = solution.split_at(solution.len() / 2);
    display.play(matching);
    save(display, "match");
    display.press("hint");
    save(display, "hint-warning");
    display.press("not-now");
    let (aligning, last) = rest.split_at(rest.len() - 3);
    display.play(aligning);
    save(display, "align");
    // The server refuses a game that is played faster than a person could.
    std::thread::sleep(std::time::Duration::from_secs(6));
    display.play(last);
    display.until(|it| it["screen"] == "ask-to-post");
    save(display, "ask-to-post");
    display.press("post-scores");
    save(display, "solved");
}

fn stones(display: &mut Display, save: &mut impl FnMut(&Display, &str)) {
    display.launch("--stones --size 4x6 --seed 3 --design basic");
    (0..9).for_each(|_| _ = display.place_next_stone());
    save(display, "place");
    (9..24).for_each(|_| _ = display.place_next_stone());
    save(display, "arrange");
    for (buttons, name) in [
        ("score-black", "strings"),
        ("close done", "confirm-done"),
        ("finish done finish", "result"),
    ] {
        display.press(buttons);
        save(display, name);
    }
}
