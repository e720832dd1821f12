//! What all of an instance's tasks share.

use std::sync::Arc;

use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{config::Config, db::Database, limits::Limiters, match_state::Hub, metrics::Metrics};

pub struct App {
    pub config: Config,
    /// Tells this instance from the others on its database.
    pub instance: i64,
    pub db: Database,
    pub hub: Hub,
    pub limiters: Limiters,
    pub metrics: Arc<Metrics>,
    pub stopping: CancellationToken,
    pub tasks: TaskTracker,
}

impl App {
    pub fn now(&self) -> i64 {
        self.config.clock.now()
    }

    pub fn spawn_until_stopped(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.tasks.spawn(self.stopping.clone().run_until_cancelled_owned(task));
    }
}
