//! Blocking I/O on threads of our own, which sleep until there is something to do.

mod driver;
mod request;
mod socket;
#[cfg(test)]
mod tls_tests;

use std::sync::Arc;

pub(crate) use driver::Driver;
pub(crate) use request::fetch;
use rustls::crypto::{CryptoProvider, ring};

/// The most that the server may send in one answer or message.
const MAX_ANSWER: usize = 1 << 20;

#[allow(deprecated, reason = "ring has no post-quantum keys, but it cross-compiles without an SDK")]
fn crypto() -> Arc<CryptoProvider> {
    Arc::new(ring::default_provider())
}
