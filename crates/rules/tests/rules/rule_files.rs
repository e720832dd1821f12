use proptest::prelude::*;
use proptest::sample::Index;
use tile_rules::*;

use crate::strategies::{self, seeded};
use crate::{parse, parse_all};

const SAMPLE: &str = include_str!("../samples/rules-v1.ron");

pub fn sample() -> Rules {
    let mut rules = Rules::default().resized(parse("6x8"));
    (rules.name, rules.blocked) = ("Captures".into(), parse_all("1,1 6,8"));
    (rules.mask_turns, rules.mask_shape, rules.free_at) = (3, MaskShape::Four, 4);
    (rules.move_stones, rules.trash, rules.trash_takes_turn) = (MoveStones::Own, false, false);
    rules.scoring = Scoring::Power(3);
    rules
}

#[test]
fn the_sample_of_version_1_is_read_and_written() {
    assert_eq!(Rules::from_ron(SAMPLE), Ok(sample()));
    assert_eq!(sample().to_ron(), SAMPLE.split_once('\n').unwrap().1);
}

#[test]
fn the_presets_differ_from_classic_as_documented() {
    let classic = Rules::default();
    let [fixed, mut duel, mut tournament] = ["Match", "Duel", "Tournament"].map(|name| {
        let mut rules = classic.clone();
        (rules.name, rules.move_stones, rules.trash) = (name.into(), MoveStones::Never, false);
        rules
    });
    (duel.size, duel.mask_turns) = (parse("8x8"), 1);
    tournament.blocked = parse_all("2,2 5,3 7,6 4,9");
    let expected = [classic.clone(), fixed, duel, tournament];
    assert_eq!(["classic", "match", "duel", "tournament"].map(Rules::preset), expected.map(Some));
    assert_eq!((Rules::from_ron("()"), Rules::preset("chess")), (Ok(classic), None));
}

/// How many ways of sliding, mirroring and turning the torus map the blocked tiles onto themselves.
fn symmetries(rules: &Rules) -> usize {
    let (size, blocked) = (rules.size, &rules.blocked);
    let is_symmetry = |slide: Square, kind: u8| {
        blocked.iter().all(|&Square { column, row }| {
            let (column, row) = if kind & 4 == 0 { (column, row) } else { (row, column) };
            let moved =
                |at, by, side, bit| (by + if kind & bit == 0 { at } else { side - at }) % side;
            let column = moved(column, slide.column, size.columns(), 1);
            blocked.contains(&Square::new(column, moved(row, slide.row, size.rows(), 2)))
        })
    };
    let kinds = if size.columns() == size.rows() { 8 } else { 4 };
    size.squares().map(|slide| (0..kinds).filter(|&kind| is_symmetry(slide, kind)).count()).sum()
}

#[test]
fn no_symmetry_preserves_the_blocked_tiles_of_quick_or_tournament() {
    let count = |name| symmetries(&Rules::preset(name).unwrap());
    assert_eq!(["quick", "tournament", "duel"].map(count), [1, 1, 8 * 64]);
    assert_eq!(symmetries(&Rules::from_ron("blocked: [(1, 1), (2, 3)]").unwrap()), 2);
}

#[test]
fn a_smaller_board_keeps_the_blocked_tiles_that_are_on_it() {
    let rules = Rules::preset("tournament").unwrap().resized(parse("6x6"));
    assert_eq!((rules.size, rules.blocked), (parse("6x6"), parse_all("2,2 5,3")));
}

#[test]
fn files_load_as_people_save_them() {
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{SAMPLE}").encode_utf16().flat_map(unit).collect::<Vec<u8>>()
    };
    for saved in [
        format!("\u{feff}{SAMPLE}").into_bytes(),
        SAMPLE.replace('\n', "\r\n").into_bytes(),
        SAMPLE.replace('\n', "\r").into_bytes(),
        SAMPLE.replace("    ", "\t").into_bytes(),
        SAMPLE.replace(",\n", ", /* size: 1 */ // note\n").into_bytes(),
        format!("{SAMPLE}// no line end").into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        assert_eq!(Rules::from_bytes(&saved), Ok(sample()), "{}", saved.escape_ascii());
    }
}

#[test]
fn files_load_as_people_type_them() {
    let bare = SAMPLE.replace("\n(\n", "\n").replace("\n)\n", "\n");
    let json = serde_json::to_string_pretty(&sample()).unwrap();
    let changes = [
        ("(6, 8),", "6x8,"),
        ("(6, 8),", "6 × 8,"),
        ("(6, 8),", "\"6X8\","),
        ("(6, 8),", "[6, 8],"),
        ("Power(3)", "3"),
        ("Power(3)", "\"power(3.0)\""),
        ("Four", "\"Four\""),
        ("Own", "OWN"),
        ("false", "False"),
        (": 3", ": 3.0"),
        ("_", "-"),
        ("_", " "),
        ("\"Captures\"", "“Captures”"),
        ("\"Captures\"", "‘Captures’"),
        ("\"Captures\"", "\"\\u0043aptures\""),
        (" ", "\u{a0}"),
        ("//", "#"),
        (",\n", ", # it's (so\n"),
        (",\n", "\n"),
        (":", " ="),
        ("[(1, 1), (6, 8)]", "[\"1,1\", [\"6\", \"8\"]]"),
    ];
    let changed = changes.map(|(right, typed)| SAMPLE.replace(right, typed));
    for typed in changed.into_iter().chain([
        bare.replace(",\n", "\n"),
        bare,
        format!("```json\n{json}\n```"),
        json,
    ]) {
        assert_ne!(typed, SAMPLE);
        assert_eq!(Rules::from_ron(&typed), Ok(sample()), "{typed}");
    }
    assert_eq!(Rules::from_ron("scoring: \"Links\"").unwrap().scoring, Scoring::Links);
}

#[test]
fn wrong_punctuation_gets_its_line_and_the_right_form() {
    for (right, wrong, line, cause) in [
        ("\n)\n", "\n", 2, "a `(` has no closing `)`"),
        ("(6, 8)]", "(6, 8)", 13, "a `[` has no closing `]`"),
        ("\n)\n", "\n))", 14, "a `)` closes nothing"),
        ("\n)\n", "\n)\ntrash: true", 15, "move it inside"),
        ("Captures\"", "Captures", 4, "no closing `\"`"),
        ("Own,", "Own, /* note", 9, "no closing `*/`"),
        ("free_at: 4", "free_at 4", 8, "as in `size: (8, 10),`"),
        ("3,\n", "3", 6, "a comma is missing"),
    ] {
        let error = Rules::from_ron(&SAMPLE.replace(right, wrong)).unwrap_err();
        assert_eq!((error.problem, error.line), (RulesProblem::Punctuation, Some(line)), "{error}");
        assert!(error.cause.contains(cause), "{error}");
    }
}

#[test]
fn a_mistake_gets_its_line_field_and_cause() {
    for (right, wrong, line, field, cause) in [
        ("version: 1", "version: 2, komi: 7", 3, "version", "version 1, not 2"),
        ("\"Captures\"", "Captures", 4, "name", "a text in quotes"),
        ("\"Captures\"", "\"two\\nlines\"", 4, "name", "one line"),
        ("size: (6, 8)", "size: (7, 8)", 5, "size", "(7, 8) must be even"),
        ("size: (6, 8)", "size: (14, 8)", 5, "size", "from 4 to 12"),
        ("size: (6, 8)", "size: 6 by 8", 5, "size", "\"6 by 8\" can't be read; write columns"),
        ("mask_turns: 3", "mask_turn: 3", 6, "mask_turn", "mask_turns"),
        ("mask_turns: 3", "mask_turns: 200", 6, "mask_turns", "200 is over the limit of 144"),
        ("mask_turns: 3", "mask_turns: -1", 6, "mask_turns", "-1"),
        ("mask_turns: 3", "mask_turns: 2.5", 6, "mask_turns", "a whole number"),
        ("mask_turns: 3,", "mask_turns:", 6, "mask_turns", "the value is missing"),
        ("Four", "Six", 7, "mask_shape", "`Eight`"),
        ("free_at: 4", "free_at: 4, free_at: 5", 8, "free_at", "duplicate"),
        ("trash: false", "trash: no", 10, "trash", "`true` or `false`"),
        ("Power(3)", "Power(1)", 12, "scoring", "Power(1) must be 2 or more"),
        ("Power(3)", "Power(2.000)", 12, "scoring", "as in `Power(10)`"),
        ("Power(3)", "Power(2,000)", 12, "scoring", "as in `Power(10)`"),
        ("(1, 1), (6, 8)", "(1, 1, 6), (8)", 13, "blocked", "as in [(2, 2), (5, 3)]"),
        ("(1, 1)", "(7, 1)", 13, "blocked", "(7, 1) is off the 6x8 board"),
        ("(1, 1)", "(0, 1)", 13, "blocked", "(0, 1) is off the 6x8 board"),
    ] {
        let error = Rules::from_ron(&SAMPLE.replace(right, wrong)).unwrap_err().to_string();
        let place = format!("line {line}, field `{field}`: ");
        assert!(error.starts_with(&place) && error.contains(cause), "{wrong}: {error}");
    }
}

#[test]
fn a_field_is_not_found_in_a_comment_or_a_name() {
    let error = Rules::from_ron("( // size: (4, 4)\nname: \"\\\" size: 1\",\nsize: (5, 4))");
    assert_eq!(error.unwrap_err().line, Some(3));
}

#[test]
fn a_board_with_no_tile_to_play_on_is_refused() {
    let mut rules = Rules::default().resized(parse("4x4"));
    rules.blocked = rules.size.squares().collect();
    assert_eq!(rules.validate().unwrap_err().field.as_deref(), Some("blocked"));
    assert!(Placing::new(rules.clone()).is_err());
    assert!(serde_json::from_value::<Rules>(serde_json::to_value(rules).unwrap()).is_err());
}

#[test]
fn what_is_no_rule_file_is_refused() {
    let cause = |bytes: &[u8]| Rules::from_bytes(bytes).unwrap_err().to_string();
    assert!(cause(&vec![b' '; Rules::MAX_FILE_BYTES + 1]).contains("65536 bytes"));
    assert_eq!(cause(b"(\nname: \"\xe9\")"), "line 2: it is not saved as UTF-8");
    // UTF-32, UTF-16 that ends in half a letter, and half a pair of surrogates.
    for other in [&b"\xff\xfe\0\0(\0\0\0)\0\0\0"[..], b"\xff\xfe(\0)\0x", b"\xff\xfe\0\xd8"] {
        assert_eq!(cause(other), "line 1: it is not saved as UTF-8");
    }
    for empty in ["", " \n", "\u{feff}// nothing yet"] {
        assert!(cause(empty.as_bytes()).contains("empty; write the fields"));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn rules_round_trip_in_ron_and_json(rules in strategies::rules(12)) {
        prop_assert_eq!(Rules::from_ron(&rules.to_ron()), Ok(rules.clone()));
        let json = serde_json::to_string(&rules).unwrap();
        prop_assert_eq!(Rules::from_ron(&json), Ok(rules.clone()));
        // A comment of this kind is no RON, so the forgiving reader gets the whole file.
        prop_assert_eq!(Rules::from_ron(&format!("# mine\n{}", rules.to_ron())), Ok(rules.clone()));
        prop_assert_eq!(serde_json::from_str::<Rules>(&json).unwrap(), rules);
    }

    #[test]
    fn a_damaged_file_is_valid_or_refused_with_a_line(
        at: Index, cut in 0..400usize, noise in "[\"/*(),:é#“\\\\\n 0-9a-z]{0,3}",
    ) {
        let at = at.index(SAMPLE.len());
        let text = format!("{}{noise}{}", &SAMPLE[..at], SAMPLE.get(at + cut..).unwrap_or(""));
        match Rules::from_ron(&text) {
            Ok(rules) => prop_assert_eq!(rules.validate(), Ok(())),
            Err(error) => prop_assert!(error.line.is_some(), "{}", error),
        }
    }
}
