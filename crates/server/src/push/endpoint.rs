//! Where the server may post. A player names the address, so it must be a push service's.

use axum::http::Uri;
use tile_protocol::Reason;

use crate::{
    config::Config,
    error::{Result, StartError, refuse},
};

const MAX_BYTES: usize = 2048;

/// Of Chrome, Chromium, Firefox, Safari and Edge. A leading dot stands for any subdomain.
const KNOWN_HOSTS: [&str; 5] = [
    "fcm.googleapis.com",
    "jmt17.google.com",
    "updates.push.services.mozilla.com",
    ".push.apple.com",
    ".notify.windows.com",
];

#[derive(Clone)]
pub struct Endpoint {
    pub uri: Uri,
    /// The scheme and the host, with the port if it has one.
    pub origin: String,
}

impl Endpoint {
    /// `extra_origins` are the operator's own services.
    pub fn parse(text: &str, extra_origins: &[String]) -> Result<Self> {
        if text.len() > MAX_BYTES {
            let why = format!("The endpoint is longer than the limit of {MAX_BYTES} bytes.");
            return Err(refuse(Reason::TooLarge, why));
        }
        let allowed = |it: &Self| is_known(&it.origin) || extra_origins.contains(&it.origin);
        Self::read(text).filter(allowed).ok_or_else(|| {
            let quoted: String = text.chars().take(80).collect();
            refuse(Reason::Illegal, format!("{quoted:?} is not at a known push service."))
        })
    }

    fn read(text: &str) -> Option<Self> {
        let uri: Uri = text.parse().ok()?;
        Some(Self { origin: format!("{}://{}", uri.scheme()?, uri.authority()?), uri })
    }
}

fn is_known(origin: &str) -> bool {
    // That leaves no room for a user, a port or an escape.
    let is_plain = |host: &&str| {
        host.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'.'))
    };
    origin.strip_prefix("https://").filter(is_plain).is_some_and(|host| {
        let is_at = |known: &str| host == known || known.starts_with('.') && host.ends_with(known);
        KNOWN_HOSTS.into_iter().any(is_at)
    })
}

/// A service refuses every message of a sender that it couldn't write to.
fn is_contact(text: &str) -> bool {
    let names_someone = match text.strip_prefix("mailto:") {
        Some(address) => {
            address.split_once('@').is_some_and(|(name, host)| !name.is_empty() && !host.is_empty())
        }
        None => text
            .strip_prefix("https://")
            .is_some_and(|rest| rest.starts_with(char::is_alphanumeric)),
    };
    names_someone && !text.contains(char::is_whitespace)
}

pub fn check_settings(config: &Config) -> Result<(), StartError> {
    let wrong = |value: &str, why| Err(StartError::Setting { value: value.to_owned(), why });
    if let Some(contact) = &config.push_contact
        && !is_contact(contact)
    {
        return wrong(contact, "--push-contact must be like mailto:NAME@HOST or https://HOST");
    }
    for origin in &config.push_origins {
        let is_web = origin.starts_with("http://") || origin.starts_with("https://");
        if !is_web || Endpoint::read(origin).is_none_or(|read| read.origin != *origin) {
            return wrong(origin, "--push-origin must be like https://HOST or http://HOST:PORT");
        }
        if config.push_contact.is_none() {
            return wrong(origin, "--push-origin needs --push-contact");
        }
    }
    Ok(())
}

#[test]
fn a_contact_must_name_someone() {
    for text in ["mailto:you@example.org", "https://example.org", "https://example.org/a#b"] {
        assert!(is_contact(text), "{text}");
    }
    for text in ["", "mailto:", "mailto:you", "mailto:@", "mailto:you@", "mailto: you@example.org"]
    {
        assert!(!is_contact(text), "{text}");
    }
    for text in ["you@example.org", "https://", "https:///contact", "http://example.org"] {
        assert!(!is_contact(text), "{text}");
    }
}

#[test]
fn only_the_known_services_and_the_operators_own_pass() {
    let own = ["http://127.0.0.1:9000".to_owned()];
    for text in [
        "https://fcm.googleapis.com/fcm/send/abc:def",
        "https://updates.push.services.mozilla.com/wpush/v2/abc",
        "https://web.push.apple.com/abc",
        "https://wns2-par02p.notify.windows.com/w/?token=a%2bb",
        "http://127.0.0.1:9000/abc",
    ] {
        assert!(Endpoint::parse(text, &own).is_ok(), "{text}");
    }
    for text in [
        "",
        "/fcm.googleapis.com",
        "fcm.googleapis.com",
        "http://fcm.googleapis.com/abc",
        "https://fcm.googleapis.com:8443/abc",
        "https://fcm.googleapis.com.example.org/abc",
        "https://fcm.googleapis.com@example.org/abc",
        "https://example.org@web.push.apple.com/abc",
        "https://example.org/.push.apple.com",
        "https://example.org#.push.apple.com",
        "https://example.org?.push.apple.com",
        "https://example.org\\.push.apple.com/",
        "https://notpush.apple.com/abc",
        "https://xfcm.googleapis.com/abc",
        "http://127.0.0.1:9001/abc",
        "http://127.0.0.1:9000@example.org/abc",
        &format!("https://fcm.googleapis.com/{}", "a".repeat(MAX_BYTES)),
    ] {
        assert!(Endpoint::parse(text, &own).is_err(), "{text}");
    }
}
