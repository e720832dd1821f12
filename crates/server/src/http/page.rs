//! Serves the web build, and tells it that it came from a game server.

use std::path::Path;

use axum::{
    Router,
    extract::Request,
    http::{HeaderValue, StatusCode, header},
    middleware::{self, Next},
    response::{Html, Response},
    routing::get,
};
use tower_http::services::{ServeDir, ServeFile};

/// Without this the page can't tell us from a static host, which it must not send requests to.
const HEAD: &str = r#"<head><meta name="tile-server" />"#;

const APP_LINKS: &str = "/.well-known/apple-app-site-association";

/// Scripts come only from here. The player may choose any server, and the policy's page has its
/// style within it.
const CONTENT_POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; \
    worker-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; \
    manifest-src 'self'; connect-src 'self' https: wss: http: ws:; base-uri 'none'; \
    form-action 'none'; frame-ancestors 'none'";

pub fn serve<S: Clone + Send + Sync + 'static>(router: Router<S>, folder: &Path) -> Router<S> {
    let index = folder.join("index.html");
    let page = get(async move || {
        let page = tokio::fs::read_to_string(index).await.map_err(|_| StatusCode::NOT_FOUND);
        page.map(|page| Html(page.replacen("<head>", HEAD, 1)))
    });
    // Apple wants JSON's type, and the file has no extension to say so.
    let app_links = ServeFile::new_with_mime(
        folder.join(&APP_LINKS[1..]),
        &"application/json".parse().expect("a media type"),
    );
    let site = Router::new()
        .route_service(APP_LINKS, app_links)
        .route("/", page.clone())
        .route("/index.html", page)
        .fallback_service(ServeDir::new(folder).precompressed_br().precompressed_gzip())
        .layer(middleware::from_fn(add_headers));
    router.merge(site)
}

async fn add_headers(request: Request, next: Next) -> Response {
    let is_hashed = is_hashed(request.uri().path());
    let mut response = next.run(request).await;
    let was_found = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    let headers = response.headers_mut();
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, CONTENT_POLICY),
        (header::X_FRAME_OPTIONS, "DENY"),
        // A link holds a match's code.
        (header::REFERRER_POLICY, "no-referrer"),
        (header::VARY, "accept-encoding"),
    ] {
        headers.insert(name, HeaderValue::from_static(value));
    }
    if is_hashed && was_found {
        let for_good = HeaderValue::from_static("public, max-age=31536000, immutable");
        headers.insert(header::CACHE_CONTROL, for_good);
    }
    response
}

/// Whether the file is in the folder that the build names after its contents.
fn is_hashed(path: &str) -> bool {
    let hash = path.strip_prefix("/app-").and_then(|rest| rest.split_once('/'));
    hash.is_some_and(|(hash, _)| hash.len() == 16 && hash.bytes().all(|b| b.is_ascii_hexdigit()))
}
