//! All that differs by platform: `fetch` makes a request, and a `Driver` runs a link's socket.

#[cfg(not(target_family = "wasm"))]
mod native;
#[cfg(target_family = "wasm")]
mod web;

use std::time::Duration;

#[cfg(not(target_family = "wasm"))]
pub(crate) use native::{Driver, fetch};
#[cfg(target_family = "wasm")]
pub(crate) use web::{Driver, fetch};

const REQUEST_TIMEOUT: Duration = Duration::from_secs(20);

pub(crate) struct Request {
    pub method: http::Method,
    pub url: String,
    pub headers: Vec<(&'static str, String)>,
    pub body: Option<String>,
}

pub(crate) struct Response {
    pub status: u16,
    pub body: String,
}

pub(crate) fn unreachable(why: String) -> String {
    format!("The server can't be reached ({why}).")
}
