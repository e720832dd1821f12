use std::{net::SocketAddr, time::Duration};

use tile_server::{Clock, Config, Server};
use tokio::runtime::{Builder, Runtime};

use super::{DAY, Database, Device};

/// A server in this process, so that a test can move its clock.
pub struct Instance {
    pub address: SocketAddr,
    pub clock: Clock,
    server: Option<Server>,
    runtime: Runtime,
}

impl Instance {
    /// The day on which every clock starts, at noon: Wednesday 1 January 2031.
    pub const TODAY: u32 = 22_280;

    pub fn start(database: &Database) -> Self {
        Self::with(database, |_| {})
    }

    pub fn with(database: &Database, adjust: impl FnOnce(&mut Config)) -> Self {
        let mut config = Config::new(([127, 0, 0, 1], 0).into(), database.url.clone());
        config.housekeeping = Duration::from_millis(100);
        config.clock.shift(i64::from(Self::TODAY) * DAY + DAY / 2 - config.clock.now());
        // Or a busy machine would stop the clocks of any test.
        config.longest_stall = Duration::MAX;
        adjust(&mut config);
        let clock = config.clock.clone();
        let runtime = Builder::new_multi_thread().worker_threads(2).enable_all().build().unwrap();
        let server = runtime.block_on(Server::start(config)).unwrap();
        Self { address: server.address(), clock, server: Some(server), runtime }
    }

    /// A device with a new player.
    pub fn device(&self) -> Device {
        Device::register(self.address)
    }
}

impl Drop for Instance {
    fn drop(&mut self) {
        if let Some(server) = self.server.take() {
            self.runtime.block_on(server.stop());
        }
    }
}
