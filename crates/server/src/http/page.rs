//! Serves the web build, and tells it that it came from a game server.

use std::path::Path;

use axum::{Router, http::StatusCode, response::Html, routing::get};
use tower_http::services::{ServeDir, ServeFile};

/// Without this the page can't tell us from a static host, which it must not send requests to.
const HEAD: &str = r#"<head><meta name="tile-server" />"#;

const APP_LINKS: &str = "/.well-known/apple-app-site-association";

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
    let router = router.route_service(APP_LINKS, app_links);
    let files = ServeDir::new(folder).precompressed_gzip();
    router.route("/", page.clone()).route("/index.html", page).fallback_service(files)
}
