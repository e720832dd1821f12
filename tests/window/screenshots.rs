//! `cargo xtask screenshots`: every screen at every size, the stores' pictures, and the README's.

use std::{path::PathBuf, process::Command, thread};

use tile_rules::{Board, Design, Level, Line, Placing, Rules, Shared, Size, StonesEvent, Thinker};

use crate::{
    common::{Server, square},
    display::Display,
};

/// The window, the theme, and how much larger than usual the text is.
type Look = ((u32, u32), &'static str, f32);

/// `TILE_LOOKS` picks some by parts of their pictures' names, such as `390x844-dark,2.0`.
const LOOKS: [Look; 12] = [
    ((390, 844), "Light", 1.0),
    ((390, 844), "Dark", 1.0),
    ((320, 568), "Light", 1.0),
    ((320, 568), "Dark", 2.0),
    ((844, 390), "Light", 1.0),
    ((1440, 900), "Dark", 1.0),
    ((820, 1180), "Light", 1.0),
    ((390, 844), "Light", 1.5),
    ((320, 568), "Dark", 1.0),
    ((844, 390), "Dark", 1.0),
    ((820, 1180), "Dark", 1.0),
    ((1440, 900), "Light", 1.0),
];

/// The buttons that lead to each screen from the one before.
const PAGES: [(&str, &str); 24] = [
    ("design", "designs"),
    ("help-basic", "design-help"),
    ("back back menu", "home"),
    ("settings", "settings"),
    ("about", "about"),
    ("privacy", "privacy"),
    ("back back back calendar", "calendar"),
    ("back you", "you"),
    ("games", "games"),
    ("back leaderboards", "leaderboard"),
    ("back back puzzle", "puzzles"),
    ("journey", "journey"),
    ("back clues", "clues"),
    ("back deal-options", "deal"),
    ("back how-to-play", "help"),
    ("back back stones", "stones"),
    ("course", "course"),
    ("first-game", "first-game"),
    ("back back computer", "computer"),
    ("change-the-rules", "rules"),
    ("back back how-to-play", "stones-help"),
    ("back online", "online"),
    ("join-with-a-code", "keypad"),
    ("back new-match", "invite"),
];

/// Each store's name, its size in physical pixels, and their density.
const STORES: [(&str, (u32, u32), u32); 4] = [
    ("iphone", (1290, 2796), 3),
    ("ipad", (2064, 2752), 2),
    ("play-phone", (1080, 1920), 3),
    ("play-tablet", (2560, 1440), 2),
];

#[test]
#[ignore = "it takes pictures for people to look at; `cargo xtask screenshots` runs it"]
fn every_screen() {
    let server = Server::start();
    // Most of the time goes on waiting, so a few run at once.
    let chosen = std::env::var("TILE_LOOKS").unwrap_or_default();
    let looks: Vec<_> = LOOKS
        .into_iter()
        .filter(|&look| chosen.split(',').any(|it| name_of(look).contains(it)))
        .collect();
    for looks in looks.chunks(3) {
        thread::scope(|scope| {
            looks.iter().for_each(|look| _ = scope.spawn(|| tour(*look, &server)))
        });
    }
}

fn name_of(((width, height), theme, text_size): Look) -> String {
    format!("{width}x{height}-{}-{text_size:.1}", theme.to_lowercase())
}

fn tour(look: Look, server: &Server) {
    let ((width, height), theme, text_size) = look;
    let mut display = Display::beside_others((width, height), 1);
    display.set(&format!("theme: {theme}"));
    let mut count = 0;
    let mut save = |display: &Display, name: &str| {
        count += 1;
        display.save_picture(&format!("{}-{count:02}-{name}", name_of(look)));
    };
    let usual = format!("--text-size {text_size} {}", server.flag());
    display.launch(&usual);
    save(&display, "welcome");
    display.press("stones");
    save(&display, "problem");
    display.launch(&format!("{usual} --problem 60"));
    display.press("hint");
    save(&display, "problem-hint");

    for (moves, name) in [(29, "place"), (74, "six-left"), (80, "arrange")] {
        display.launch(&format!("{usual} {}", stones_after(moves, Design::Basic)));
        save(&display, name);
    }
    for (buttons, name) in [
        ("score-black", "strings"),
        ("close done", "confirm-done"),
        ("finish done finish", "result"),
        ("watch key-move", "review"),
    ] {
        display.press(buttons);
        save(&display, name);
    }

    display.launch(&format!("{usual} --level 40"));
    display.press("hint hint");
    save(&display, "clues-hint");
    let solution = display.launch(&format!("{usual} --design wavy")).solution();
    let (matching, rest) = solution.split_at(solution.len() / 2);
    display.play(matching);
    save(&display, "match");
    display.press("hint");
    save(&display, "hint-warning");
    display.press("not-now");
    let (aligning, last) = rest.split_at(rest.len() - 3);
    display.play(aligning);
    save(&display, "align");
    display.play(last);
    display.until(|it| it["phase"] == "solved");
    save(&display, "solved");
    display.press("new");
    display.until(|it| it["screen"] == "ask-to-post");
    save(&display, "ask-to-post");
    display.press("keep-private");
    for (buttons, name) in PAGES {
        display.press(buttons);
        display.until(|it| name != "invite" || it["screen"] == "match");
        save(&display, name);
    }
}

/// The flags of a game that the computer has played against itself.
fn stones_after(moves: usize, design: Design) -> String {
    let rules = Rules::preset("match").unwrap();
    let mut placing = Placing::new(rules.clone()).unwrap();
    let events = (0..moves as u64).map(|seed| {
        let mut thinker = Thinker::new(&placing, Level::Easy, seed);
        let next = std::iter::repeat_with(|| thinker.step()).flatten().next().unwrap();
        placing.play(next).unwrap();
        StonesEvent::Move(next)
    });
    let board = Board::matched_from_seed(rules.size, 1);
    format!("--design {design} --code {}", Shared::Game { events: events.collect(), rules, board })
}

/// The flags of a puzzle with these lines wrong.
fn aligning(lines: &[Line], design: Design) -> String {
    let solution = Board::matched_from_seed(Size::STANDARD, 12);
    let mut board = solution.clone();
    lines.iter().for_each(|&line| board.turn_line(board.turn_of(line)));
    format!("--design {design} --board {board} --solution {solution}")
}

/// Six pictures that show what the game is.
fn showcase(display: &mut Display, prefix: &str) {
    display.launch(&stones_after(52, Design::Basic));
    display.save_picture(&format!("{prefix}-5-stones"));
    display.launch(&aligning(&[Line::Row(3), Line::Column(5)], Design::Basic));
    display.save_picture(&format!("{prefix}-2-align"));
    display.launch("--level 40");
    display.press("hint hint");
    display.save_picture(&format!("{prefix}-4-clues"));
    let solution = display.launch("--design wavy").solution();
    let (most, rest) = solution.split_at(solution.len() * 2 / 3);
    display.play(most);
    display.save_picture(&format!("{prefix}-1-match"));
    display.play(rest);
    display.save_picture(&format!("{prefix}-3-solved"));
    display.press("menu");
    display.save_picture(&format!("{prefix}-6-menu"));
}

#[test]
#[ignore = "it takes pictures for people to look at; `cargo xtask screenshots` runs it"]
fn for_the_stores() {
    for (store, (width, height), density) in STORES {
        let mut display = Display::new((width / density, height / density), density);
        showcase(&mut display, &format!("store-{store}"));
    }
}

#[test]
#[ignore = "it takes pictures for people to look at; `cargo xtask screenshots` runs it"]
fn for_the_readme() {
    let folder = PathBuf::from(std::env::var_os("TILE_PICTURES").expect("a folder for pictures"));
    let convert = |words: &str| {
        assert!(
            Command::new("convert")
                .args(words.split(' '))
                .current_dir(&folder)
                .status()
                .unwrap()
                .success()
        );
    };
    let mut display = Display::phone();
    showcase(&mut display, "readme");
    convert("readme-?-*.png -bordercolor #F6F1E7 -border 8x0 +append -quality 88 game.jpg");

    let mut frames = 0;
    let mut film = |display: &Display| {
        frames += 1;
        display.save_picture(&format!("frame-{frames:03}"));
    };
    display.launch("--design arcs --board 3102/1320/2003/1231 --solution 3132/0201/2023/0201");
    film(&display);
    for (tile, clicks) in [("1,4", 2), ("3,3", 1), ("row-2", 1), ("column-3", 1)] {
        let is_tile = tile.contains(',');
        display.click(
            if is_tile { display.report.tile(square(tile)) } else { display.report.button(tile) },
            clicks,
        );
        (0..3).for_each(|_| film(&display));
        display.next();
        (0..5).for_each(|_| film(&display));
    }
    assert_eq!(display.report["phase"], "solved");
    convert(
        "-delay 12 frame-*.png ( +clone -set delay 200 ) -resize 75% +dither -colors 128 -layers Optimize play.gif",
    );
    (1..=frames)
        .for_each(|it| std::fs::remove_file(folder.join(format!("frame-{it:03}.png"))).unwrap());
}
