//! A mode is a folder: the rest of the game doesn't ask which one is on.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use crate::tree::{Sources, is, tokens};

const MOST_FILES: usize = 5;
/// The model's enums that have variants for a mode.
const ENUMS: [&str; 6] = ["Session", "Mode", "Phase", "Detail", "modes", "NewGame"];
/// Their items that belong to no mode.
const SHARED: [&str; 8] =
    ["ALL", "default", "Random", "Level", "logic_plugin", "view_plugin", "add_to_report", "self"];
const TYPES: [&str; 4] = ["PuzzleSession", "ClueSession", "StonesSession", "StonesEdit"];
const METHODS: [&str; 4] = ["puzzle", "clues", "stones", "seat"];

/// Whether `holds` for the tokens from some place on, at any depth.
pub fn has_run(code: &TokenStream, holds: &impl Fn(&[TokenTree]) -> bool) -> bool {
    let all = tokens(code);
    (0..all.len()).any(|at| {
        holds(&all[at..])
            || matches!(&all[at], TokenTree::Group(it) if has_run(&it.stream(), holds))
    })
}

pub fn is_in_parentheses(token: Option<&TokenTree>) -> bool {
    matches!(token, Some(TokenTree::Group(it)) if it.delimiter() == Delimiter::Parenthesis)
}

fn names_a_mode(run: &[TokenTree]) -> bool {
    let is_any = |at: usize, words: &[&str]| words.iter().any(|word| is(run.get(at), word));
    let is_path = is(run.get(1), ":") && is(run.get(2), ":");
    is_any(0, &TYPES)
        || is_path && is_any(0, &ENUMS) && !is_any(3, &SHARED)
        || is_path && is(run.first(), "Edit") && is_any(3, &["Clues", "Stones"])
        || is(run.first(), ".") && is_any(1, &METHODS) && is_in_parentheses(run.get(2))
}

fn naming_a_mode(sources: &Sources) -> Vec<String> {
    let outside =
        sources.0.iter().filter(|(module, _)| module.first().is_none_or(|it| it != "modes"));
    outside.filter(|(_, code)| has_run(code, &names_a_mode)).map(|(it, _)| it.join("::")).collect()
}

#[test]
fn few_files_outside_the_modes_name_one() {
    let files = naming_a_mode(&Sources::read("src"));
    assert!(files.len() <= MOST_FILES, "{files:?}");
}

#[test]
fn no_mode_imports_another() {
    let imports = Sources::read("src").imports();
    let within = imports
        .iter()
        .filter(|(from, to)| [from, to].iter().all(|it| it.len() > 1 && it[0] == "modes"));
    let within: Vec<_> =
        within.filter(|(from, to)| from[1] != "tests" && to[1] != "prelude").collect();
    assert!(within.len() > 50);
    within.iter().for_each(|(from, to)| assert_eq!(from[1], to[1], "{from:?} imports {to:?}"));
}

#[test]
fn a_mode_is_found_however_it_is_named() {
    for (code, is_named) in [
        ("fn f() { if let Session::Clues(_) = it {} }", true),
        ("fn f() { g(game.stones().is_some()) }", true),
        ("fn f() -> bool { phase == Phase::Place }", true),
        ("use crate::modes::stones::online;", true),
        ("fn f(session: &ClueSession) {}", true),
        ("fn f() { Mode::ALL; UpdateMode::Continuous; summary.stones; } // Mode::Clues", false),
    ] {
        let found = naming_a_mode(&Sources::of([("game/a.rs", code), ("modes/a.rs", code)]));
        assert_eq!(found, Vec::from_iter(is_named.then_some("game::a")), "{code}");
    }
}
