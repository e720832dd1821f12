//! What a database's URL names.

use std::path::{Path, PathBuf};

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

pub enum Location {
    Sqlite(PathBuf),
    Postgres(String),
}

impl Location {
    pub fn parse(url: &str) -> Result<Self, String> {
        match url.split_once("://") {
            Some(("sqlite", rest)) => sqlite_file(rest).map(Self::Sqlite),
            Some(("postgres" | "postgresql", _)) => Ok(Self::Postgres(url.to_owned())),
            _ => Err("it must start with sqlite:// or postgres://".into()),
        }
    }

    /// The URL that the driver takes. With it a SQLite file is created if it is missing.
    pub fn url(&self) -> String {
        match self {
            Self::Sqlite(file) => {
                let file = file.to_string_lossy();
                format!("sqlite:{}?mode=rwc", utf8_percent_encode(&file, NON_ALPHANUMERIC))
            }
            Self::Postgres(url) => url.clone(),
        }
    }
}

/// A path is taken as typed, but for an ending that is plainly meant as options.
fn sqlite_file(text: &str) -> Result<PathBuf, String> {
    let file = match text.rsplit_once('?').filter(|(_, options)| options.contains('=')) {
        // Release cf79442 made a file of the whole name, and that has the players in it.
        Some(_) if Path::new(text).exists() => text,
        Some((file, "mode=rwc")) => file,
        Some((_, options)) => return Err(format!("it takes no options, such as {options:?}")),
        None => text,
    };
    if matches!(file, "" | ":memory:") {
        Err("it must name a file".into())
    } else {
        Ok(file.into())
    }
}

/// The URL without the places where a password may stand.
pub fn without_secrets(url: &str) -> String {
    if url.starts_with("sqlite") {
        return url.to_owned();
    }
    let (scheme, rest) = url.split_at(url.find("://").map_or(0, |at| at + 3));
    let rest = rest.rsplit('@').next().and_then(|rest| rest.split('?').next());
    format!("{scheme}{}", rest.unwrap_or_default())
}
