//! `cargo xtask screenshots`: every screen, at every size, in both themes.

use crate::{common::Server, desk::Desk};

const SIZES: [(u32, u32); 4] = [(320, 568), (390, 844), (844, 390), (820, 1180)];

/// The buttons that lead to each screen from the one before.
const PAGES: [(&str, &str); 15] = [
    ("design", "designs"),
    ("help-gradient", "design-help"),
    ("back back menu", "menu"),
    ("about", "about"),
    ("privacy", "privacy"),
    ("back back puzzle", "puzzle"),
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
            let mut desk = Desk::new((width, height), 1);
            desk.set(&format!("theme: {theme}, seen_stones_lesson: true"));
            let mut count = 0;
            let mut save = |desk: &Desk, name: &str| {
                count += 1;
                desk.save_picture(&format!(
                    "{width}x{height}-{}-{count:02}-{name}",
                    theme.to_lowercase()
                ));
            };
            puzzle(&mut desk, &server, &mut save);
            for (buttons, name) in PAGES {
                desk.press(buttons);
                desk.until(|it| name != "invite" || it["screen"] == "match");
                save(&desk, name);
            }
            stones(&mut desk, &mut save);
        }
    }
}

fn puzzle(desk: &mut Desk, server: &Server, save: &mut impl FnMut(&Desk, &str)) {
    desk.launch("");
    save(desk, "lesson");
    let solution = desk.launch(&format!("--design wavy {}", server.flag())).solution();
    let (matching, rest) = solution.split_at(solution.len() / 2);
    desk.play(matching);
    save(desk, "match");
    desk.press("hint");
    save(desk, "hint-warning");
    desk.press("not-now");
    let (aligning, last) = rest.split_at(rest.len() - 3);
    desk.play(aligning);
    save(desk, "align");
    // The server refuses a game that is played faster than a person could.
    std::thread::sleep(std::time::Duration::from_secs(6));
    desk.play(last);
    desk.until(|it| it["screen"] == "ask-to-post");
    save(desk, "ask-to-post");
    desk.press("post-scores");
    save(desk, "solved");
}

fn stones(desk: &mut Desk, save: &mut impl FnMut(&Desk, &str)) {
    desk.launch("--stones --size 4x6 --seed 3 --design basic");
    (0..9).for_each(|_| _ = desk.place_next_stone());
    save(desk, "place");
    (9..24).for_each(|_| _ = desk.place_next_stone());
    save(desk, "arrange");
    for (buttons, name) in [
        ("score-black", "strings"),
        ("close done", "confirm-done"),
        ("finish done finish", "result"),
    ] {
        desk.press(buttons);
        save(desk, name);
    }
}
