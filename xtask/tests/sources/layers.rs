//! No layer imports from one above it, and no modules import each other in a circle.

use std::collections::{BTreeMap, BTreeSet};

use crate::tree::Sources;

/// From the bottom up.
const LAYERS: [&str; 7] = ["base", "game", "features", "interaction", "view", "modes", "app"];

fn upward_imports(sources: &Sources) -> Vec<String> {
    let height = |module: &[String]| match module.first() {
        Some(top) => {
            LAYERS.iter().position(|it| it == top).unwrap_or_else(|| panic!("{top} is in no layer"))
        }
        None => LAYERS.len(),
    };
    let upward = sources.imports().into_iter().filter(|(from, to)| height(from) < height(to));
    upward.map(|(from, to)| format!("{} imports {}", from.join("::"), to.join("::"))).collect()
}

/// The modules that import themselves by way of their siblings, down to this depth of folders.
fn in_cycles(sources: &Sources, depth: usize) -> Vec<String> {
    let mut siblings = BTreeMap::<_, BTreeSet<_>>::new();
    for (from, to) in sources.imports() {
        if let Some(fork) = from.iter().zip(&to).take(depth).position(|(a, b)| a != b) {
            siblings.entry(from[..=fork].join("::")).or_default().insert(to[..=fork].join("::"));
        }
    }
    let reaches_itself = |start: &&String| {
        let (mut seen, mut next) = (BTreeSet::new(), vec![*start]);
        while let Some(module) = next.pop() {
            next.extend(siblings.get(module).into_iter().flatten().filter(|it| seen.insert(*it)));
        }
        seen.contains(start)
    };
    siblings.keys().filter(reaches_itself).cloned().collect()
}

#[test]
fn the_games_layers_import_downwards_and_their_modules_form_no_cycle() {
    let game = Sources::read("src");
    assert!(game.0.keys().any(|module| module.join("::") == "app::hosts::ios::scene"));
    assert_eq!(upward_imports(&game), [""; 0]);
    assert_eq!(in_cycles(&game, 2), [""; 0]);
}

#[test]
fn the_servers_modules_form_no_cycle_at_any_depth() {
    assert_eq!(in_cycles(&Sources::read("crates/server/src"), usize::MAX), [""; 0]);
}

#[test]
fn an_upward_import_is_found_however_it_is_written() {
    for code in [
        "use crate::{base::a, view::{B, self}};",
        "#[cfg(target_os = \"ios\")] fn f() { crate::view::B::new() }",
        "cfg_select! { _ => { use super::super::view as it; } }",
        "mod tests { use super::super::super::view::*; }",
        "use crate::B;",
    ] {
        let files = [
            ("lib.rs", "pub use view::B;"),
            ("view/mod.rs", ""),
            ("game/a.rs", code),
            ("base/mod.rs", ""),
        ];
        assert_eq!(upward_imports(&Sources::of(files)), ["game::a imports view"], "{code}");
    }
}

#[test]
fn a_cycle_is_found_through_re_exports_and_folders() {
    let with = |code| {
        let files = [
            ("game/mod.rs", "pub use a::A; pub use b::B;"),
            ("game/a.rs", "use super::B;"),
            ("game/b/mod.rs", ""),
            ("game/b/deep.rs", code),
        ];
        in_cycles(&Sources::of(files), 2)
    };
    assert_eq!(with("pub(in crate::game::a) fn f() {} // crate::game::A"), [""; 0]);
    assert_eq!(with("use crate::game::A;"), ["game::a", "game::b"]);
}
