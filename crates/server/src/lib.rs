//! Tile Rotation's server. `docs/server.md` says how to run it, and `docs/protocol.md` what it says.
//!
//! The database holds everything. A change is one transaction (`db`), and nobody hears of it, by
//! an answer or over a socket, until that is committed.

mod app;
mod batch;
mod clock;
mod config;
mod db;
mod deletion;
mod error;
mod heavy;
mod housekeeping;
mod http;
mod limits;
mod match_state;
mod matches;
mod metrics;
mod names;
// For the program's own use, and no part of the library's promise.
#[doc(hidden)]
pub mod operator;
mod players;
mod presence;
mod push;
mod ratings;
mod scores;
mod served_time;
mod service;
mod startup;
mod transfers;

use std::{fs::File, net::SocketAddr, sync::Arc, time::Duration};

pub use clock::Clock;
pub use config::{Config, Limits, Rate};
pub use error::StartError;
use tokio::{net::TcpListener, time::timeout};

use crate::app::App;

/// How long work in hand may take once the server is asked to stop.
const GRACE: Duration = Duration::from_secs(8);

/// One running instance.
pub struct Server {
    address: SocketAddr,
    app: Arc<App>,
    _claim: Option<File>,
}

impl Server {
    /// Returns once the database is migrated and requests are being answered.
    pub async fn start(config: Config) -> Result<Self, StartError> {
        startup::check_web_folder(&config)?;
        push::check_settings(&config)?;
        let cannot_listen = |error| StartError::Listen(config.listen, error);
        let listener = TcpListener::bind(config.listen).await.map_err(cannot_listen)?;
        let address = listener.local_addr().map_err(cannot_listen)?;
        let (app, notices) = App::open(config).await?;
        let _claim = startup::claim_sqlite_file(&app.config);
        service::beat(&app).await;
        app.spawn_until_stopped(service::keep_beating(Arc::clone(&app)));
        app.spawn_until_stopped(matches::keep_pairing(Arc::clone(&app)));
        app.spawn_until_stopped(housekeeping::keep_house(Arc::clone(&app)));
        app.spawn_until_stopped(scores::keep_boards(Arc::clone(&app)));
        app.spawn_until_stopped(push::deliver(Arc::clone(&app), notices));
        if app.db.is_shared() {
            app.spawn_until_stopped(matches::follow_other_instances(Arc::clone(&app)));
        }
        app.tasks.spawn(http::serve(listener, Arc::clone(&app)));
        tracing::info!(%address, "started");
        Ok(Self { address, app, _claim })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Finishes the requests in hand, tells every socket to come back later, and closes the database.
    pub async fn stop(self) {
        self.app.stopping.cancel();
        self.app.tasks.close();
        let finish = async {
            self.app.tasks.wait().await;
            self.app.db.close().await;
        };
        match timeout(GRACE, finish).await {
            Ok(()) => tracing::info!("stopped"),
            Err(_) => tracing::warn!(tasks = self.app.tasks.len(), "stopped with work in hand"),
        }
    }
}
