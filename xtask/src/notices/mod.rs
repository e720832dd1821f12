//! `NOTICES.txt`: the licences of the game, its typeface and every crate that is linked into it.

mod crates;
mod texts;

use std::{collections::BTreeMap, fmt::Write, path::Path};

use anyhow::{Context, Result, ensure};

use crate::paths;
use crates::Crate;

pub const FILE: &str = "NOTICES.txt";

/// Cargo's word for this machine's target.
pub const THIS_MACHINE: &str = "host-tuple";

/// The mark tells a browser that this is UTF-8, which static hosts don't.
const START: &str = "\u{feff}Tile Rotation: licences and notices\n";
const END: &str = "End of the notices.\n";

const OURS: [(&str, &str); 3] = [
    ("Tile Rotation, under this licence or the next, as you choose", "LICENSE-MIT"),
    ("Tile Rotation", "LICENSE-APACHE"),
    ("The Manrope and Noto Sans typefaces", "assets/font/OFL.txt"),
];

const ABOUT_LIBRARIES: &str = "\
The game contains these libraries, unchanged. Each is listed with its licence
and where its source is kept. Their texts follow the list; where a library
offers a choice of licences, all are given.";

/// Writes the notices of a package for `target` into `folder`.
pub fn write(target: &str, folder: &Path) -> Result<()> {
    paths::write(&folder.join(FILE), &compose(&crates::linked_for(target)?)?)
}

/// Fails unless `text`, as read back from a package, is the notices from start to end.
pub fn check(package: &str, text: Result<String>) -> Result<()> {
    let text = text.with_context(|| format!("{package} lacks {FILE}"))?;
    ensure!(text.starts_with(START) && text.ends_with(END), "{FILE} is not whole in {package}");
    Ok(())
}

fn compose(crates: &[Crate]) -> Result<String> {
    let mut notices = String::from(START);
    for (heading, file) in OURS {
        notices += &section(heading, &paths::read(&paths::root().join(file))?);
    }
    let mut list = format!("{ABOUT_LIBRARIES}\n");
    // By their words, so that a text which is only wrapped differently is given once.
    let mut groups = BTreeMap::<String, (String, Vec<String>)>::new();
    for library in crates {
        let title = library.title();
        let texts = texts::of(library).with_context(|| format!("no licence text for {title}"))?;
        write!(list, "\n{title}: {}", library.license.as_deref().unwrap_or("see its text"))?;
        for line in library.repository.iter().chain(&texts.credit) {
            write!(list, "\n    {line}")?;
        }
        for text in texts.all {
            let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
            let (_, users) = groups.entry(words).or_insert((text, Vec::new()));
            if !users.contains(&title) {
                users.push(title.clone());
            }
        }
    }
    notices += &section("Libraries", &list);
    for (text, users) in groups.values() {
        notices += &section(&users.join("\n"), text);
    }
    Ok(notices + "\n" + END)
}

fn section(heading: &str, text: &str) -> String {
    let (above, below) = ("=".repeat(78), "-".repeat(78));
    let lines: Vec<_> = text.trim_end().lines().skip_while(|line| line.trim().is_empty()).collect();
    format!("\n{above}\n{heading}\n{below}\n\n{}\n", lines.join("\n"))
}

#[cfg(test)]
mod tests;
