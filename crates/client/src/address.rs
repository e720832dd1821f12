use std::{fmt, net::Ipv6Addr, str::FromStr};

use http::Uri;
use tile_protocol::{API, MatchCode};

const MAX_LENGTH: usize = 200;
const TOO_LONG: &str = "with its scheme it is longer than 200 bytes";

/// Where a server is: `http://` or `https://`, a host, and perhaps a port and a path.
///
/// Without a scheme it is `https`, except on this device's loopback addresses.
///
/// ```
/// # use tile_client::ServerAddress;
/// let server: ServerAddress = "Tiles.example/play/".parse()?;
/// assert_eq!(server.join_link("123456789".parse()?), "https://tiles.example/play/?join=123456789");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ServerAddress {
    pub(crate) secure: bool,
    /// An IPv6 address keeps its brackets.
    pub(crate) host: String,
    pub(crate) port: u16,
    path: String,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not a server's address: {why}")]
pub struct AddressError {
    text: String,
    why: &'static str,
}

impl ServerAddress {
    /// The link that opens the web build at this match.
    pub fn join_link(&self, code: MatchCode) -> String {
        format!("{self}/?join={code}")
    }

    pub(crate) fn api_url(&self, route: &str) -> String {
        format!("{self}{API}{route}")
    }

    pub(crate) fn socket_url(&self) -> String {
        self.api_url("/socket").replacen("http", "ws", 1)
    }

    fn parse(text: &str) -> Result<Self, &'static str> {
        if text.len() > MAX_LENGTH {
            return Err(TOO_LONG);
        }
        if !text.is_ascii() {
            return Err("it must be in ASCII, as a browser copies it");
        }
        let (scheme, rest) = text.split_once("://").map_or((None, text), |(s, r)| (Some(s), r));
        if rest.contains(['@', '?', '#']) {
            return Err("it can't hold a user, a query or a fragment");
        }
        let uri: Uri = format!("http://{rest}").parse().map_err(|_| "it can't be read as a URL")?;
        let host = uri.host().filter(|host| !host.is_empty()).ok_or("it has no host")?;
        let after_host = rest.strip_prefix(host).filter(|_| is_host(host));
        let after_host = after_host.ok_or("its host is neither a name nor an IP address")?;
        let has_port = !after_host.is_empty() && !after_host.starts_with('/');
        let host = host.to_ascii_lowercase();
        let secure = match scheme.map(str::to_ascii_lowercase).as_deref() {
            Some("https") => true,
            Some("http") => false,
            Some(_) => return Err("it must start with https:// or http://"),
            None => !matches!(host.as_str(), "localhost" | "127.0.0.1" | "[::1]"),
        };
        let port = match uri.port_u16() {
            Some(port @ 1..) if after_host.starts_with(':') => port,
            _ if has_port => return Err("its port must be from 1 to 65535"),
            _ => default_port(secure),
        };
        let address = Self { secure, host, port, path: uri.path().trim_end_matches('/').into() };
        // What is written must be read again, from a link or a file.
        if address.to_string().len() > MAX_LENGTH { Err(TOO_LONG) } else { Ok(address) }
    }
}

/// `Uri` lets brackets and punctuation stand anywhere in a host.
fn is_host(host: &str) -> bool {
    match host.strip_prefix('[').and_then(|host| host.strip_suffix(']')) {
        Some(address) => address.parse::<Ipv6Addr>().is_ok(),
        None => host.chars().all(|symbol| symbol.is_ascii_alphanumeric() || "-._".contains(symbol)),
    }
}

fn default_port(secure: bool) -> u16 {
    if secure { 443 } else { 80 }
}

impl FromStr for ServerAddress {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::parse(text.trim())
            .map_err(|why| AddressError { text: text.chars().take(MAX_LENGTH).collect(), why })
    }
}

/// One form for each server, so that it can name the place where that server's token is kept.
impl fmt::Display for ServerAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}://{}", if self.secure { "https" } else { "http" }, self.host)?;
        if self.port != default_port(self.secure) {
            write!(f, ":{}", self.port)?;
        }
        f.write_str(&self.path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typed_addresses_take_one_form() {
        for (typed, form) in [
            (" HTTPS://Tiles.Example:443/ ", "https://tiles.example"),
            ("tiles.example:8443", "https://tiles.example:8443"),
            ("localhost:8080", "http://localhost:8080"),
            ("[::1]:8080/a/b/", "http://[::1]:8080/a/b"),
            ("http://tiles.example:443", "http://tiles.example:443"),
        ] {
            assert_eq!(typed.parse::<ServerAddress>().unwrap().to_string(), form);
        }
    }

    #[test]
    fn the_socket_is_as_secure_as_the_address() {
        let url = |text: &str| text.parse::<ServerAddress>().unwrap().socket_url();
        assert_eq!(url("https://http.example/x"), "wss://http.example/x/api/v1/socket");
        assert_eq!(url("http://http.example"), "ws://http.example/api/v1/socket");
    }

    #[test]
    fn a_bad_address_is_quoted_with_the_cause() {
        for (typed, cause) in [
            ("", "URL"),
            ("two words", "URL"),
            ("https://:80", "no host"),
            ("http://1[::1]:8080", "host"),
            ("[tiles.example]", "host"),
            ("[::1]x:80", "port"),
            ("tiles.example/é", "ASCII"),
            (&format!("tiles.example/{}", "a".repeat(180)), "longer"),
            ("ftp://tiles.example", "must start with"),
            ("tiles.example:70000", "port"),
            ("tiles.example:0", "port"),
            ("me@tiles.example", "user"),
            ("tiles.example/?join=1", "query"),
        ] {
            let message = typed.parse::<ServerAddress>().unwrap_err().to_string();
            assert!(message.contains(typed) && message.contains(cause), "{message}");
        }
    }
}
