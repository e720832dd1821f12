//! The Rust files of a crate, as tokens.

use std::{collections::BTreeMap, fs, path::Path};

use proc_macro2::{TokenStream, TokenTree};

/// A module's path from the root of its crate.
pub type Module = Vec<String>;

pub struct Sources(pub BTreeMap<Module, TokenStream>);

impl Sources {
    /// `folder` is from the root of the checkout.
    pub fn read(folder: &str) -> Self {
        fn visit(root: &Path, folder: &Path, files: &mut Vec<(String, String)>) {
            for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
                if path.is_dir() {
                    visit(root, &path, files);
                } else if path != root.join("main.rs") {
                    let name =
                        path.strip_prefix(root).unwrap().to_str().unwrap().replace('\\', "/");
                    files.push((name, fs::read_to_string(path).unwrap()));
                }
            }
        }
        let (root, mut files) = (Path::new("..").join(folder), Vec::new());
        visit(&root, &root, &mut files);
        Self::of(files.iter().map(|(name, text)| (name.as_str(), text.as_str())))
    }

    pub fn of<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let module = |name: &str| {
            let parts = name.trim_end_matches(".rs").split('/');
            parts.filter(|part| !["mod", "lib"].contains(part)).map(String::from).collect()
        };
        Self(files.into_iter().map(|(name, text)| (module(name), text.parse().unwrap())).collect())
    }
}

pub fn tokens(stream: &TokenStream) -> Vec<TokenTree> {
    stream.clone().into_iter().collect()
}

/// Whether there is a token, and it is this word or sign.
pub fn is(token: Option<&TokenTree>, text: &str) -> bool {
    token.is_some_and(|it| !matches!(it, TokenTree::Group(_)) && it.to_string() == text)
}
