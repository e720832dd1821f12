//! What every request passes before its route: the size of its body, and the rate and the turn of
//! its address.

use std::{
    net::{IpAddr, SocketAddr},
    sync::{Arc, Once},
};

use axum::{
    Extension,
    body::Body,
    extract::{Request, State},
    http::HeaderMap,
    middleware::Next,
    response::{IntoResponse, Response},
};
use futures_util::StreamExt;
use tile_protocol::Reason;
use tokio::{sync::OwnedSemaphorePermit, time::timeout};

use crate::{
    app::App,
    error::{Result, refuse},
    limits::Address,
};

const MAX_BODY_BYTES: usize = 128 * 1024;

/// A sender that is cut off mid-body sees a reset in place of the refusal, so read on this far.
const MAX_DISCARDED_BYTES: usize = 16 << 20;

/// The far end of a connection, which may be a proxy.
#[derive(Clone, Copy)]
pub struct Peer(pub SocketAddr);

pub async fn guard(
    State(app): State<Arc<App>>,
    Extension(Peer(peer)): Extension<Peer>,
    request: Request,
    next: Next,
) -> Response {
    let forwarded = app.config.behind_proxy.then(|| forwarded_for(request.headers())).flatten();
    // A health check or a scraper may well come straight to the port.
    if app.config.behind_proxy && forwarded.is_none() && request.uri().path().starts_with("/api/") {
        static WARNING: Once = Once::new();
        WARNING.call_once(|| {
            tracing::warn!(
                "a request has no address in X-Forwarded-For; unless the proxy sets that header, \
                 all players share one address's limits"
            );
        });
    }
    let address = Address::from(forwarded.unwrap_or(peer.ip()));
    let method = request.method().clone();
    let response = match admit(&app, address, request).await {
        Ok((request, _turn)) => next.run(request).await,
        Err(error) => error.into_response(),
    };
    let status = response.status().as_u16();
    app.metrics.requests.add(1);
    app.metrics.refusals.add((status >= 400).into());
    tracing::debug!(%method, status, "answered");
    response
}

/// The last entry is the one that our proxy added. The sender can write any before it.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let list = headers.get_all("x-forwarded-for").iter().next_back()?.as_bytes();
    let last = list.rsplit(|&byte| byte == b',').next()?;
    let last = str::from_utf8(last).ok()?.trim();
    let bare = last.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(last);
    bare.parse().or_else(|_| last.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
}

async fn admit(
    app: &App,
    address: Address,
    request: Request,
) -> Result<(Request, OwnedSemaphorePermit)> {
    app.limiters.requests.count(address)?;
    let (mut head, body) = request.into_parts();
    head.extensions.insert(address);
    let body = timeout(app.config.limits.patience, read(body)).await.map_err(|_| broken())??;
    Ok((Request::from_parts(head, body.into()), app.limiters.work.wait(address).await?))
}

async fn read(body: Body) -> Result<Vec<u8>> {
    let mut chunks = body.into_data_stream();
    let mut bytes = Vec::new();
    let mut length = 0;
    while length <= MAX_DISCARDED_BYTES
        && let Some(chunk) = chunks.next().await
    {
        let chunk = chunk.map_err(|_| broken())?;
        length += chunk.len();
        if length <= MAX_BODY_BYTES {
            bytes.extend_from_slice(&chunk);
        }
    }
    if length > MAX_BODY_BYTES {
        let why = format!("The body is larger than the limit of {MAX_BODY_BYTES} bytes.");
        return Err(refuse(Reason::TooLarge, why));
    }
    Ok(bytes)
}

/// The network's fault, so the sender must be told to try again, not to give up.
fn broken() -> crate::error::Error {
    refuse(Reason::Unavailable, "The body did not arrive whole, or in time.")
}
