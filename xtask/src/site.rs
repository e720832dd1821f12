//! The address of the web version, whose links the apps claim.

use std::env;

use anyhow::{Context, Result, bail, ensure};

pub const VARIABLE: &str = "TILE_ROTATION_SITE";

#[derive(Debug, PartialEq)]
pub struct Site {
    pub host: String,
    /// The page's folder, from slash to slash.
    pub path: String,
}

impl Site {
    pub fn given() -> Result<Option<Self>> {
        variable(VARIABLE)?.map(|address| Self::parse(&address)).transpose()
    }

    pub fn parse(address: &str) -> Result<Self> {
        let example = "https://example.org/tiles/";
        Self::read(address)
            .with_context(|| format!("{VARIABLE} is {address:?}, not an address like {example}"))
    }

    fn read(address: &str) -> Result<Self> {
        let rest = address.strip_prefix("https://").context("it must start with https://")?;
        ensure!(!rest.contains(['@', '?', '#']), "it can't hold a user, a query or a fragment");
        let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
        ensure!(!host.contains(':'), "it can't have a port, as phones verify links only on 443");
        // Android compares hosts by case.
        let in_host = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
        let is_name = host.split('.').all(|label| !label.is_empty() && label.chars().all(in_host));
        let has_suffix = host.rsplit_once('.').is_some_and(|(_, end)| end.parse::<u8>().is_err());
        ensure!(is_name && has_suffix, "its host must be a domain name, in lower-case ASCII");

        let in_path = |c: char| c.is_ascii_alphanumeric() || "-._~".contains(c);
        let mut folder = String::from("/");
        for part in path.split_terminator('/') {
            let is_plain = !matches!(part, "" | "." | "..") && part.chars().all(in_path);
            ensure!(is_plain, "its path must be names of letters, digits and -._~");
            folder += &format!("{part}/");
        }
        ensure!(!folder.ends_with(".html/"), "it must name the page's folder, not its file");
        Ok(Self { host: host.into(), path: folder })
    }
}

/// An empty variable counts as none, since that is how CI and Xcode leave one unset.
pub fn variable(name: &str) -> Result<Option<String>> {
    match env::var(name) {
        Ok(value) => Ok(Some(value).filter(|value| !value.is_empty())),
        Err(env::VarError::NotPresent) => Ok(None),
        Err(env::VarError::NotUnicode(_)) => bail!("{name} is not UTF-8"),
    }
}

#[test]
fn the_path_is_a_folder_with_or_without_its_last_slash() {
    for (rest, path) in [("", "/"), ("/", "/"), ("/a/B-2", "/a/B-2/"), ("/~a/", "/~a/")] {
        let site = Site::parse(&format!("https://tiles.example{rest}")).unwrap();
        assert_eq!(site, Site { host: "tiles.example".into(), path: path.into() });
    }
}

#[test]
fn what_a_phone_could_not_verify_is_refused_with_the_cause() {
    for (address, cause) in [
        ("tiles.example", "start with https://"),
        ("http://tiles.example", "start with https://"),
        ("https://", "domain name"),
        ("https://localhost", "domain name"),
        ("https://192.0.2.1", "domain name"),
        ("https://Tiles.example", "lower-case"),
        ("https://tiles.example:8443", "port"),
        ("https://ann@tiles.example", "user"),
        ("https://tiles.example/?a=1", "query"),
        ("https://tiles.example/a\"b", "its path"),
        ("https://tiles.example//", "its path"),
        ("https://tiles.example/../a", "its path"),
        ("https://tiles.example/index.html", "folder"),
    ] {
        let error = Site::parse(address).unwrap_err();
        assert!(error.to_string().starts_with(VARIABLE));
        assert!(error.root_cause().to_string().contains(cause), "{error:#}");
    }
}
