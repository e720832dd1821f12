//! Serving the page.

use std::{fs, io::Write, net::TcpStream, time::Duration};

use tempfile::TempDir;
use ureq::http::Response;

use crate::support::{Database, Instance, Process, eventually, metric, refusal_to_start};

const WASM: &str = "/app-0123456789abcdef/game_bg.wasm";

fn site() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("app-0123456789abcdef")).unwrap();
    let [br, gz] = ["br", "gz"].map(|ending| format!("{WASM}.{ending}"));
    for (file, text) in
        [("/index.html", "<head>"), ("/worker.js", ""), (WASM, "plain"), (&br, "br"), (&gz, "gzip")]
    {
        fs::write(folder.path().join(&file[1..]), text).unwrap();
    }
    folder
}

fn get(server: &Instance, path: &str, encodings: &str) -> Response<String> {
    let agent = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build();
    let request = agent.new_agent().get(format!("http://{}{path}", server.address));
    let response = request.header("accept-encoding", encodings).call().unwrap();
    response.map(|mut body| body.read_to_string().unwrap())
}

#[test]
fn files_come_compressed_cached_as_their_names_allow_and_guarded() {
    let (database, site) = (Database::sqlite(), site());
    let server = Instance::with(&database, |config| config.web = Some(site.path().into()));
    for (accepted, sent) in
        [("gzip, deflate, br, zstd", "br"), ("gzip, deflate", "gzip"), ("identity", "plain")]
    {
        let answer = get(&server, WASM, accepted);
        let headers = answer.headers();
        let encoding = headers.get("content-encoding").map_or("plain", |it| it.to_str().unwrap());
        assert_eq!((answer.body().as_str(), encoding), (sent, sent));
        assert_eq!(headers["content-type"], "application/wasm");
        assert_eq!(headers["cache-control"], "public, max-age=31536000, immutable");
        assert!(headers.get_all("vary").iter().any(|name| name == "accept-encoding"));
    }
    for path in ["/", "/worker.js", "/app-0123456789abcdef/missing.js"] {
        let answer = get(&server, path, "br");
        let headers = answer.headers();
        assert_eq!(headers["cache-control"], "no-cache", "{path}");
        assert_eq!(headers["x-frame-options"], "DENY");
        assert_eq!(headers["referrer-policy"], "no-referrer");
        let policy = headers["content-security-policy"].to_str().unwrap();
        assert!(policy.contains("script-src 'self' 'wasm-unsafe-eval';"));
    }
}

#[test]
fn a_folder_that_holds_the_database_is_not_served() {
    let site = site();
    std::os::unix::fs::symlink(site.path(), site.path().join("again")).unwrap();
    for (database, web) in [
        ("tiles.sqlite", "."),
        ("app-0123456789abcdef/tiles.sqlite", "again"),
        ("again/tiles.sqlite", "app-0123456789abcdef/.."),
    ] {
        let mut command = Process::command(&format!("sqlite://{database}"));
        let refusal = refusal_to_start(command.args(["--web", web]).current_dir(&site));
        assert!(refusal.contains("holds the database"), "{refusal}");
        assert!(!site.path().join(database).exists());
    }
}

#[test]
fn a_download_that_is_never_read_is_dropped() {
    let (database, site) = (Database::sqlite(), site());
    // Far more than the system's buffers hold.
    fs::File::create(site.path().join("large")).unwrap().set_len(1 << 28).unwrap();
    let server = Instance::with(&database, |config| {
        config.web = Some(site.path().into());
        config.limits.stall = Duration::from_millis(300);
    });
    let mut stream = TcpStream::connect(server.address).unwrap();
    stream.write_all(b"GET /large HTTP/1.1\r\n\r\n").unwrap();
    stream.peek(&mut [0]).unwrap();
    // The one that is left asks for the figure.
    eventually(|| metric(server.address, "tile_connections") == 1.0);
}
