//! Reads `assets/locales`. The game's `build.rs` includes this file too, so it needs only `std`.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

/// A line of `languages.txt`, and its folder.
pub struct Language {
    pub tag: String,
    pub name: String,
    pub folder: PathBuf,
}

/// English is the first.
pub fn listed_in(locales: &Path) -> io::Result<Vec<Language>> {
    let language = |line: &str| {
        let (tag, name) = (line.split_once(' '))
            .ok_or_else(|| io::Error::other("a language's line is its tag and its name"))?;
        Ok(Language { tag: tag.into(), name: name.into(), folder: locales.join(tag) })
    };
    read(&locales.join("languages.txt"))?.lines().map(language).collect()
}

impl Language {
    /// The names of the files in its folder that end so, in order.
    pub fn files(&self, extension: &str) -> io::Result<Vec<String>> {
        let mut files = Vec::new();
        for entry in fs::read_dir(&self.folder).map_err(naming(&self.folder))? {
            files.push(entry?.file_name().to_string_lossy().into_owned());
        }
        files.retain(|file| file.ends_with(extension));
        files.sort();
        Ok(files)
    }

    pub fn text(&self, file: &str) -> io::Result<String> {
        read(&self.folder.join(file))
    }

    /// The game's, as one text without comments. The page has its own, in the system's font.
    pub fn messages(&self) -> io::Result<String> {
        let mut messages = String::new();
        for file in self.files(".ftl")?.iter().filter(|file| *file != "page.ftl") {
            let text = self.text(file)?;
            let lines = text.lines().filter(|line| !line.starts_with('#'));
            messages.extend(lines.flat_map(|line| [line, "\n"]));
        }
        Ok(messages)
    }
}

/// Without the byte order mark that some editors add.
fn read(file: &Path) -> io::Result<String> {
    Ok(fs::read_to_string(file).map_err(naming(file))?.trim_start_matches('\u{feff}').into())
}

fn naming(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |why| io::Error::new(why.kind(), format!("{}: {why}", path.display()))
}
