//! The page and its server, for a browser here or a phone nearby.

mod lan;
mod qr;

use std::{
    env::consts::EXE_SUFFIX,
    io::ErrorKind,
    net::{Ipv4Addr, SocketAddrV4, TcpListener},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};

use crate::{
    build_cache,
    cross::Quality,
    paths,
    running::{self, Running},
    shell::{cargo, cmd, sh},
    web,
};

const ON_LOOPBACK: &str = "Only this computer can open it. For a phone, add --lan.";
const ON_LAN: &str = "\
Scan the code with a phone on the same network. Anyone on it can play, if the firewall lets them.
Over plain http there is no offline play, share sheet or clipboard: links are shown to copy.";

#[derive(clap::Args)]
pub struct Options {
    /// Serve the local network, on this address of the computer if one is given
    #[arg(long, value_name = "ADDRESS")]
    lan: Option<Option<Ipv4Addr>>,
    /// 0 takes a free one
    #[arg(long, value_name = "N", default_value_t = 8080)]
    port: u16,
    #[command(flatten)]
    quality: Quality,
}

pub fn run(options: Options) -> Result<()> {
    let (ip, advice) = match options.lan {
        None => (Ipv4Addr::LOCALHOST, ON_LOOPBACK.into()),
        Some(Some(ip)) => (ip, ON_LAN.into()),
        Some(None) => lan::find().map(|(ip, others)| (ip, format!("{ON_LAN}{others}")))?,
    };
    let address = SocketAddrV4::new(ip, options.port);
    // Before the builds, which take minutes.
    ensure_free(address)?;
    let site = web::build(options.quality)?;
    let (server, url) = start(&build_server()?, address, &site)?;
    println!("\n{}\nThe game is at {url}\n{advice}\nCtrl-C stops it.", qr::draw(&url)?);
    let status = server.wait()?;
    ensure!(status.success(), "the server stopped ({status})");
    Ok(())
}

fn ensure_free(address: SocketAddrV4) -> Result<()> {
    let (ip, port) = (address.ip(), address.port());
    ensure!(!ip.is_unspecified(), "a phone can't open {ip}: give --lan alone, or one address");
    match TcpListener::bind(address) {
        Err(error) if error.kind() == ErrorKind::AddrInUse => {
            bail!("port {port} is in use: stop what is using it, or choose another with --port")
        }
        Err(error) if error.kind() == ErrorKind::AddrNotAvailable => {
            bail!("{ip} is not an address of this computer")
        }
        bound => bound.map(drop).with_context(|| format!("could not listen on {address}")),
    }
}

/// Unoptimised, which is quick to build and ample for a few phones.
fn build_server() -> Result<PathBuf> {
    cargo("build --locked -p tile-server")
        .args(build_cache::flags("server", "dev", None)?)
        .run()?;
    Ok(build_cache::folder("server").join(format!("debug/tile-server{EXE_SUFFIX}")))
}

/// The server makes its database where it runs, which is in `dist`.
fn start(server: &Path, address: SocketAddrV4, site: &Path) -> Result<(Running, String)> {
    let (address, _in_dist) = (address.to_string(), sh().push_dir(paths::dist()));
    let (server, line) =
        running::start(cmd!(sh(), "{server} --log warn --listen {address} --web {site}"))?;
    let url = line.strip_prefix("Listening on ");
    let url = url.with_context(|| format!("the server printed {line:?}, not its address"))?;
    Ok((server, format!("{url}/")))
}

#[test]
fn a_busy_port_is_named_with_the_way_out() {
    let loopback = |port| SocketAddrV4::new(Ipv4Addr::LOCALHOST, port);
    let taken = TcpListener::bind(loopback(0)).unwrap();
    let port = taken.local_addr().unwrap().port();
    let error = ensure_free(loopback(port)).unwrap_err().to_string();
    assert!(error.starts_with(&format!("port {port} is in use")) && error.ends_with("--port"));
    ensure_free(loopback(0)).unwrap();
}

#[test]
fn the_network_is_served_only_when_asked_for() {
    use clap::Parser;

    let lan = |line: &str| match crate::Task::parse_from(line.split(' ')) {
        crate::Task::Serve(options) => options.lan,
        _ => panic!("{line} is another task"),
    };
    assert_eq!(lan("xtask serve --draft --port 9000"), None);
    assert_eq!(lan("xtask serve --lan --draft"), Some(None));
    assert_eq!(lan("xtask serve --lan 10.0.0.2"), Some(Some(Ipv4Addr::new(10, 0, 0, 2))));
}
