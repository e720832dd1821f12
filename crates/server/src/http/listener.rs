//! Accepts connections. `axum::serve` would neither count them nor time out a silent one.

use std::{net::SocketAddr, pin::pin, sync::Arc, time::Duration};

use axum::{Router, response::IntoResponse};
use hyper::{
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    time::{sleep, timeout},
};

use super::{guard::Peer, routes, stall::Watched};
use crate::{app::App, error::Error};

/// The most that a request's line and headers may take.
const MAX_HEAD_BYTES: usize = 16 * 1024;

pub async fn serve(listener: TcpListener, app: Arc<App>) {
    let router = routes::router(&app);
    while let Some(accepted) = app.stopping.run_until_cancelled(listener.accept()).await {
        match accepted {
            Ok((stream, peer)) => {
                app.tasks.spawn(serve_connection(Arc::clone(&app), router.clone(), stream, peer));
            }
            Err(error) => {
                tracing::warn!(%error, "can't accept a connection");
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

async fn serve_connection(app: Arc<App>, router: Router, stream: TcpStream, peer: SocketAddr) {
    stream.set_nodelay(true).ok();
    let slots = app.limiters.connections.take(()).and_then(|slot| {
        let direct = (!app.config.behind_proxy).then(|| peer.ip().into());
        Ok((slot, direct.map(|from| app.limiters.connections_by_address.take(from)).transpose()?))
    });
    let _slots = match slots {
        Ok(slots) => slots,
        Err(error) => return turn_away(stream, error).await,
    };
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request| {
        request.extensions_mut().insert(Peer(peer));
        router.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(app.config.limits.patience)
        .max_buf_size(MAX_HEAD_BYTES)
        .serve_connection(TokioIo::new(Watched::new(stream, app.config.limits.stall)), service)
        .with_upgrades();
    let mut connection = pin!(connection);
    if app.stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        connection.await.ok();
    }
}

/// Answers one request with the refusal, if it comes at once.
async fn turn_away(stream: TcpStream, error: Error) {
    let refusal = error.into_denial();
    let router = Router::new().fallback(async move || Error::from(refusal).into_response());
    let connection = http1::Builder::new()
        .keep_alive(false)
        .max_buf_size(MAX_HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(router));
    timeout(Duration::from_secs(1), connection).await.ok();
}
