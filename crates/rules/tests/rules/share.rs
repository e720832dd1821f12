use proptest::prelude::*;
use proptest::sample::Index;
use tile_rules::*;

use crate::strategies::{self, seeded};
use crate::{captures, parse, parse_all, rule_files, stones_game};

/// What the lines of `share-codes-v1.txt` hold. The game has every kind of event.
fn samples() -> [Shared; 3] {
    let size: Size = parse("4x4");
    let mut rules = Rules::default().resized(size);
    rules.blocked = size.squares().skip(3).collect();
    let moves =
        parse_all("w1,1 1,1:2,1 2,1:trash b1,1 w2,1 b3,1").into_iter().map(StonesEvent::Move);
    let events = moves
        .chain(parse_all("1,1+ 4,2-").into_iter().map(StonesEvent::Turn))
        .chain([StonesEvent::Undo, StonesEvent::Redo, StonesEvent::Done])
        .chain([StonesEvent::Arranged(parse("2023/1310/2023/1310"))]);
    [
        Shared::Deal { size: Size::STANDARD, seed: u64::MAX },
        Shared::Rules(rule_files::sample()),
        Shared::Game { rules, board: parse("3132/0201/2023/0201"), events: events.collect() },
    ]
}

fn refusal(text: &str) -> String {
    text.parse::<Shared>().unwrap_err().to_string()
}

#[test]
fn the_samples_of_version_1_are_read_and_written() {
    let codes = include_str!("../samples/share-codes-v1.txt");
    assert_eq!(samples().map(|shared| format!("{shared}\n")).concat(), codes);
    assert_eq!(parse_all::<Shared>(codes), samples());
}

#[test]
fn the_samples_with_captures_are_read_and_written() {
    let file = include_str!("../samples/rules-captures.ron");
    let rules = Rules::from_ron(file).unwrap();
    assert_eq!((rules.capture, rules.captured), (Capture::Surround, Captured::Flipped));
    assert_eq!(rules.to_ron(), file.split_once('\n').unwrap().1);

    let events = parse_all(captures::SURROUND).into_iter().map(StonesEvent::Move).collect();
    let game = Shared::Game { rules: rules.clone(), board: parse("3132/0201/2023/0201"), events };
    let (samples, codes) =
        ([Shared::Rules(rules), game], include_str!("../samples/share-codes-v2.txt"));
    assert_eq!(parse_all::<Shared>(codes), samples);
    assert_eq!(samples.map(|shared| format!("{shared}\n")).concat(), codes);
}

#[test]
fn a_code_is_found_in_a_link_or_a_message() {
    for shared in samples() {
        let code = shared.to_string();
        for text in [
            format!(" {}\r\n{}\n", &code[..9], &code[9..]),
            format!("https://example.org/play?zipcode=1&code={code}&design=arcs"),
            format!("Try this: tile-rotation://open#code={code}."),
        ] {
            assert_eq!(text.parse(), Ok(shared.clone()));
        }
    }
}

#[test]
fn a_code_that_is_cut_short_or_mistyped_is_refused() {
    for code in samples().map(|shared| shared.to_string()) {
        for at in 0..code.len() {
            let typo = if &code[at..=at] == "A" { "B" } else { "A" };
            assert!(refusal(&code[..at]).contains("cut short"));
            assert!(
                refusal(&format!("{}{typo}{}", &code[..at], &code[at + 1..])).contains("mistyped")
            );
        }
    }
}

#[test]
fn a_code_that_cannot_be_played_says_why() {
    let (rules, board) = (Rules::default(), Board::matched_from_seed(Size::STANDARD, 0));
    let events = parse_all("b1,1 w2,2").into_iter().map(StonesEvent::Move).collect();
    let illegal = Shared::Game { rules, board, events };
    assert!(refusal(&illegal.to_string()).contains("at step 2, 2,2 is masked"));
    let mut invalid = Rules::default();
    invalid.scoring = Scoring::Power(1);
    assert!(refusal(&Shared::Rules(invalid).to_string()).contains("`scoring`"));
    // The byte 3 and its checksum.
    assert!(refusal("AwQB").contains("version 3"));
    assert!(refusal(&"A".repeat(Shared::MAX_BYTES + 1)).contains("longer than 65536 bytes"));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn codes_round_trip_and_are_safe_in_a_link(
        size in strategies::size(32),
        seed: u64,
        rules in strategies::rules(12),
        picks in prop::collection::vec(any::<(u8, Index)>(), 0..40),
    ) {
        let board = Board::matched_from_seed(rules.size, seed);
        let mut game = StonesGame::new(rules.clone(), board.clone()).unwrap();
        let events = picks.into_iter().filter_map(|pick| {
            let event = stones_game::event(&game, pick);
            game.apply(&event).is_ok().then_some(event)
        });
        let game = Shared::Game { rules: rules.clone(), board, events: events.collect() };
        for shared in [Shared::Deal { size, seed }, Shared::Rules(rules), game] {
            let code = shared.to_string();
            let inside = code.replace(['-', '_'], "");
            prop_assert!(inside.chars().all(|symbol| symbol.is_ascii_alphanumeric()));
            prop_assert_eq!(code.trim_matches(['-', '_']), &code);
            prop_assert_eq!(code.parse(), Ok(shared));
        }
    }
}
