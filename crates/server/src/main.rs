use std::{error::Error, io, net::SocketAddr, num::NonZeroU16, path::PathBuf, process::ExitCode};

use clap::Parser;
use tile_server::{Config, Limits, Server, StartError, operator::Command};
use tracing::level_filters::LevelFilter;

/// Leaderboards and matches for Tile Rotation.
#[derive(Parser)]
#[command(version)]
struct Flags {
    /// Do this to the database, instead of serving
    #[command(subcommand)]
    command: Option<Command>,
    /// Where to listen
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:8080")]
    listen: SocketAddr,
    /// sqlite://PATH (created if missing) or postgres://…
    #[arg(long, global = true, value_name = "URL", default_value = "sqlite://tile-server.sqlite")]
    database: String,
    /// Serve the web build from this folder
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
    /// Take each player's address from X-Forwarded-For, which your reverse proxy sets
    #[arg(long)]
    behind_proxy: bool,
    /// Multiply the games, days and opponents that a place on the ladder takes (5, 2 and 2)
    #[arg(long, value_name = "N", default_value = "1")]
    scale_ladder: NonZeroU16,
    /// Multiply the rates, and the connections and new names that one address may have
    #[arg(long, value_name = "N", default_value = "1")]
    scale_limits: NonZeroU16,
    /// Send Web Push messages, and give the push services this mailto: or https:// address of yours
    #[arg(long, value_name = "URL")]
    push_contact: Option<String>,
    /// Also allow the push service at SCHEME://HOST[:PORT]; may be repeated
    #[arg(long, value_name = "ORIGIN")]
    push_origin: Vec<String>,
    /// off, error, warn, info or debug
    #[arg(long, value_name = "LEVEL", default_value = "info")]
    log: LevelFilter,
}

#[tokio::main]
async fn main() -> ExitCode {
    let flags = Flags::parse();
    tracing_subscriber::fmt().with_max_level(flags.log).with_writer(io::stderr).init();
    match run(flags).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

async fn run(flags: Flags) -> Result<(), Box<dyn Error + Send + Sync>> {
    let mut config = Config::new(flags.listen, flags.database);
    if let Some(command) = flags.command {
        println!("{}", command.run(config).await?);
        return Ok(());
    }
    (config.web, config.behind_proxy) = (flags.web, flags.behind_proxy);
    (config.push_contact, config.push_origins) = (flags.push_contact, flags.push_origin);
    config.limits = Limits::default().scaled(flags.scale_limits.get().into());
    config.ladder_scale = flags.scale_ladder.get().into();
    let asked_to_stop = stop_signal().map_err(StartError::Signals)?;
    raise_file_limit(&config.limits);
    let server = Server::start(config).await?;
    println!("Listening on http://{}", server.address());
    asked_to_stop.await;
    server.stop().await;
    Ok(())
}

/// Every connection is a file, and the usual soft limit is 1,024.
fn raise_file_limit(limits: &Limits) {
    // A download holds its file too, and the database needs a few.
    let needed = u64::from(limits.sockets + 2 * limits.connections) + 100;
    match rlimit::increase_nofile_limit(65_536) {
        Ok(limit) if limit < needed => tracing::warn!(
            "the limit on open files is {limit}, and a full server needs {needed}; \
             raise it with `ulimit -n`, or LimitNOFILE under systemd"
        ),
        Ok(_) => {}
        Err(error) => tracing::warn!(%error, "can't raise the limit on open files"),
    }
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
