use std::thread;

use ureq::{
    Agent,
    tls::{RootCerts, TlsConfig},
};

use super::{MAX_ANSWER, crypto};
use crate::transport::{REQUEST_TIMEOUT, Request, Response};

pub(crate) fn fetch(
    request: Request,
    then: impl FnOnce(Result<Response, String>) + Send + 'static,
) {
    thread::spawn(move || then(run(request, RootCerts::WebPki).map_err(|error| error.to_string())));
}

/// Calls are rare, and a phone's kept connections go stale, so each has a connection of its own.
pub(super) fn run(request: Request, roots: RootCerts) -> Result<Response, ureq::Error> {
    let tls = TlsConfig::builder().unversioned_rustls_crypto_provider(crypto()).root_certs(roots);
    let agent = Agent::config_builder()
        .http_status_as_error(false)
        .max_redirects(0)
        // The match socket goes direct, so calls do too.
        .proxy(None)
        .timeout_global(Some(REQUEST_TIMEOUT))
        .tls_config(tls.build())
        .build()
        .new_agent();
    let posts = request.method == http::Method::POST;
    let mut head = http::Request::builder().method(request.method).uri(request.url);
    for (name, value) in request.headers {
        head = head.header(name, value);
    }
    let mut response = if posts {
        agent.run(head.body(request.body.unwrap_or_default())?)?
    } else {
        agent.run(head.body(())?)?
    };
    let body = response.body_mut().with_config().limit(MAX_ANSWER as u64).read_to_string()?;
    Ok(Response { status: response.status().as_u16(), body })
}
