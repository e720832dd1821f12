//! The baseline: axum and tokio, sending back whatever comes.

use axum::{
    Router, body::Bytes, extract::WebSocketUpgrade, response::Response, routing, serve::ListenerExt,
};
use tokio::net::TcpListener;

#[tokio::main]
pub async fn serve() {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    println!("Listening on http://{}", listener.local_addr().unwrap());
    let router = Router::new()
        .route("/api/v1/socket", routing::get(socket))
        .fallback(async |body: Bytes| body);
    axum::serve(listener.tap_io(|tcp| tcp.set_nodelay(true).unwrap()), router).await.unwrap();
}

async fn socket(upgrade: WebSocketUpgrade) -> Response {
    upgrade.read_buffer_size(1024).write_buffer_size(0).on_upgrade(async |mut socket| {
        while let Some(Ok(message)) = socket.recv().await
            && socket.send(message).await.is_ok()
        {}
    })
}
