//! Which modules each module names, in a `use` or anywhere else.

use std::collections::BTreeSet;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use crate::tree::{Module, Sources, is, tokens};

/// Far more than any chain of re-exports has.
const MAX_HOPS: usize = 8;

impl Sources {
    /// Each module with each one that it imports from. A re-export counts as its source.
    pub fn imports(&self) -> BTreeSet<(Module, Module)> {
        let targets = |(module, code): (&Module, &TokenStream)| {
            let paths = self.paths(module, code).into_iter();
            paths.map(|path| (module.clone(), self.source_of(path, MAX_HOPS))).collect::<Vec<_>>()
        };
        self.0.iter().flat_map(targets).collect()
    }

    /// The paths into this crate, each from its root.
    fn paths(&self, module: &Module, code: &TokenStream) -> Vec<Module> {
        let (tokens, mut found, mut at) = (tokens(code), Vec::new(), 0);
        while let Some(token) = tokens.get(at) {
            let before = |steps: usize| tokens.get(at.wrapping_sub(steps));
            match token {
                // `pub(in crate::x)` imports nothing.
                TokenTree::Group(_) if is(before(1), "pub") => {}
                TokenTree::Group(group) => {
                    let inline =
                        before(1).filter(|_| is(before(2), "mod")).map(TokenTree::to_string);
                    found.extend(self.paths(
                        &[module.clone(), Vec::from_iter(inline)].concat(),
                        &group.stream(),
                    ));
                }
                TokenTree::Ident(_)
                    if is(tokens.get(at + 1), ":") && is(tokens.get(at + 2), ":") =>
                {
                    let (paths, length) = read_tree(&tokens[at..]);
                    found.extend(paths.into_iter().filter_map(|path| self.absolute(module, path)));
                    at += length - 1;
                }
                _ => {}
            }
            at += 1;
        }
        found
    }

    fn absolute(&self, module: &Module, path: Module) -> Option<Module> {
        let ups = path.iter().take_while(|part| *part == "super").count();
        match path[0].as_str() {
            "crate" => Some(path[1..].to_vec()),
            "self" => Some([module, &path[1..]].concat()),
            "super" => Some([&module[..module.len() - ups], &path[ups..]].concat()),
            _ => self
                .0
                .contains_key(&[module, &path[..1]].concat())
                .then(|| [&module[..], &path].concat()),
        }
    }

    fn source_of(&self, path: Module, hops: usize) -> Module {
        let depth =
            (0..=path.len()).rfind(|&depth| self.0.contains_key(&path[..depth])).unwrap_or(0);
        let module = path[..depth].to_vec();
        let Some((name, code)) = path.get(depth).zip(self.0.get(&module)).filter(|_| hops > 0)
        else {
            return module;
        };
        let tokens = tokens(code);
        let uses = (0..tokens.len()).filter(|&at| is(tokens.get(at), "use"));
        let mut named =
            uses.flat_map(|at| read_tree(&tokens[at + 1..]).0).filter(|it| it.last() == Some(name));
        let source = named.find_map(|path| self.absolute(&module, path));
        source.map_or(module, |source| self.source_of(source, hops - 1))
    }
}

/// The paths of `a::b::{c, d::e}`, and how many tokens it takes.
fn read_tree(tokens: &[TokenTree]) -> (Vec<Module>, usize) {
    match tokens.first() {
        Some(TokenTree::Ident(word)) if is(tokens.get(1), ":") && is(tokens.get(2), ":") => {
            let (rests, length) = read_tree(&tokens[3..]);
            (
                rests.into_iter().map(|rest| [vec![word.to_string()], rest].concat()).collect(),
                length + 3,
            )
        }
        Some(TokenTree::Ident(word)) => (vec![vec![word.to_string()]], 1),
        Some(TokenTree::Group(group)) if group.delimiter() == Delimiter::Brace => {
            let inside = crate::tree::tokens(&group.stream());
            let branches = inside.split(|it| is(Some(it), ",")).filter(|it| !it.is_empty());
            (branches.flat_map(|branch| read_tree(branch).0).collect(), 1)
        }
        _ => (vec![Vec::new()], 0),
    }
}
