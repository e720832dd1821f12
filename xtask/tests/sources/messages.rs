//! Every message that the game names is in English, with the arguments that it is given, and every
//! message there is used. A translation is held to the same, with English in its gaps: those are for
//! `cargo xtask lint translations`. The page's own messages have their test in `src/web`.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};

use crate::tree::{Sources, is, tokens};

type Names = BTreeSet<String>;

/// Each `msg!`, as its id and the names of its arguments.
fn uses(code: &TokenStream) -> Vec<(String, Names)> {
    let (all, mut found) = (tokens(code), Vec::new());
    for (at, token) in all.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if at >= 2 && is(all.get(at - 2), "msg") && is(all.get(at - 1), "!") {
            let inside = tokens(&group.stream());
            let named = inside.windows(3).filter(|it| is(it.first(), ",") && is(it.last(), "="));
            found.push((
                inside[0].to_string().replace('"', ""),
                named.map(|it| it[1].to_string()).collect(),
            ));
        }
        found.extend(uses(&group.stream()));
    }
    found
}

/// What a message needs.
#[derive(Default)]
struct Needs {
    variables: Names,
    messages: Names,
}

impl Needs {
    fn of_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.of_inline(inline)
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    self.of_inline(selector);
                    variants.iter().for_each(|variant| self.of_pattern(&variant.value));
                }
                PatternElement::TextElement { .. } => {}
            }
        }
    }

    fn of_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => _ = self.variables.insert(id.name.into()),
            InlineExpression::MessageReference { id, .. } => {
                _ = self.messages.insert(id.name.into())
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|it| self.of_inline(it));
            }
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
            other => panic!("the game's messages don't use {other:?}"),
        }
    }
}

/// A later text's messages override those before it.
fn faults(sources: &Sources, texts: &[&str]) -> Vec<String> {
    let (mut messages, mut faults) = (BTreeMap::new(), BTreeSet::new());
    for &text in texts {
        let resource = fluent_syntax::parser::parse(text).unwrap_or_else(|it| panic!("{:?}", it.1));
        let mut seen = BTreeSet::new();
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let mut needs = Needs::default();
            message.value.iter().for_each(|pattern| needs.of_pattern(pattern));
            messages.insert(message.id.name.to_owned(), needs);
            if !seen.insert(message.id.name) {
                faults.insert(format!("{} is there twice", message.id.name));
            }
        }
    }
    let mut unused: Names = messages.keys().cloned().collect();
    for (id, given) in sources.0.values().flat_map(uses) {
        let (mut to_visit, mut needed) = (vec![&id], Names::new());
        while let Some(id) = to_visit.pop() {
            unused.remove(id);
            let Some(needs) = messages.get(id) else {
                faults.insert(format!("{id} is missing"));
                continue;
            };
            needed.extend(needs.variables.iter().cloned());
            to_visit.extend(&needs.messages);
        }
        if needed != given {
            faults.insert(format!("{id} needs {needed:?} and is given {given:?}"));
        }
    }
    faults.into_iter().chain(unused.iter().map(|id| format!("{id} is unused"))).collect()
}

fn languages() -> Vec<String> {
    let list = fs::read_to_string("../assets/locales/languages.txt").unwrap();
    list.lines().map(|line| line.split(' ').next().unwrap().into()).collect()
}

fn read(tag: &str, is_wanted: impl Fn(&str) -> bool) -> String {
    let files = fs::read_dir(format!("../assets/locales/{tag}")).unwrap().map(Result::unwrap);
    let wanted = files.filter(|file| is_wanted(&file.file_name().to_string_lossy()));
    wanted.map(|file| fs::read_to_string(file.path()).unwrap() + "\n").collect()
}

#[test]
fn no_message_is_missing_unused_or_given_the_wrong_arguments() {
    let sources = Sources::read("src");
    let messages = |tag: &str| read(tag, |name| name.ends_with(".ftl") && name != "page.ftl");
    for tag in languages() {
        let mut faults = faults(&sources, &[&messages("en"), &messages(&tag)]);
        // Its grammar may keep a translation from building on a message as English does.
        faults.retain(|fault| tag == "en" || !fault.ends_with("is unused"));
        assert_eq!(faults, [""; 0], "{tag}");
    }
}

#[test]
fn every_folder_is_listed_and_has_the_terms_of_the_glossary() {
    let terms = |tag: &str| -> Vec<String> {
        let glossary = read(tag, |name| name == "glossary.md");
        glossary.lines().filter_map(|row| Some(row.split('|').nth(1)?.trim().into())).collect()
    };
    assert!(terms("en").len() > 40);
    languages().iter().for_each(|tag| assert_eq!(terms(tag), terms("en"), "{tag}"));
    let entries = fs::read_dir("../assets/locales").unwrap();
    assert_eq!(
        entries.filter(|it| it.as_ref().unwrap().path().is_dir()).count(),
        languages().len()
    );
}

#[test]
fn each_stored_file_has_a_name_for_the_player_who_is_told_that_it_is_damaged() {
    let folders = fs::read_dir("../tests/formats").unwrap().map(|it| it.unwrap().path());
    let files = folders.filter(|it| it.is_dir()).flat_map(|it| fs::read_dir(it).unwrap());
    let names = files.map(|it| it.unwrap().file_name().into_string().unwrap());
    // Of the last start's note, nobody is told.
    let names = names.filter(|name| name.ends_with(".ron") && name != "last-run.ron");
    let kinds: Names = names.map(|name| name.split(['-', '.']).next().unwrap().into()).collect();
    assert!(kinds.len() > 15);
    for tag in languages() {
        let notices = read(&tag, |name| name == "notices.ftl");
        let message = notices.split_once("\nfile = ").unwrap().1.split_once("*[").unwrap().0;
        let unnamed = kinds.iter().find(|kind| !message.contains(&format!("[{kind}]")));
        assert_eq!(unnamed, None, "{tag}");
    }
}

#[test]
fn each_kind_of_fault_is_named() {
    let code = r#"fn f() { msg!("a", n = g(1, msg!("gone"))); msg!("b"); }"#;
    let ftl = "a = { b }\nb = { NUMBER($n) }\nspare = x\nspare = y\n";
    assert_eq!(
        faults(&Sources::of([("lib.rs", code)]), &[ftl]),
        [
            r#"b needs {"n"} and is given {}"#,
            "gone is missing",
            "spare is there twice",
            "spare is unused"
        ]
    );
}
