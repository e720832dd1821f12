//! A system's parameters that belong together are a named `SystemParam`, and never a tuple.

use proc_macro2::TokenTree;

use crate::{
    modes::{has_run, is_in_parentheses},
    tree::{Sources, is},
};

const PARAMETERS: [&str; 6] = ["Res", "ResMut", "MessageReader", "MessageWriter", "Query", "Local"];

fn is_tuple_of_parameters(run: &[TokenTree]) -> bool {
    let is_parameter = |run: &[TokenTree]| PARAMETERS.iter().any(|it| is(run.first(), it));
    let Some(TokenTree::Group(types)) = run.get(2) else { return false };
    is_in_parentheses(run.first()) && is(run.get(1), ":") && has_run(&types.stream(), &is_parameter)
}

fn with_tuples(sources: &Sources) -> Vec<String> {
    let found = sources.0.iter().filter(|(_, code)| has_run(code, &is_tuple_of_parameters));
    found.map(|(module, _)| module.join("::")).collect()
}

#[test]
fn no_system_takes_a_tuple_of_parameters() {
    assert_eq!(with_tuples(&Sources::read("src")), [""; 0]);
    let files = [
        ("a.rs", "fn f((a, mut b): (Res<A>, ResMut<B>)) {}"),
        ("b.rs", "fn f((a, b): (u8, u8), c: Res<C>) {}"),
    ];
    assert_eq!(with_tuples(&Sources::of(files)), ["a"]);
}
