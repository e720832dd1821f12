//! What all of an instance's tasks share.

use std::sync::Arc;

use tokio::sync::mpsc::{self, Receiver, Sender};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    batch::Batcher,
    config::Config,
    db::{Database, without_secrets},
    error::StartError,
    heavy::HeavyWork,
    limits::Limiters,
    match_state::{Hub, Notice},
    metrics::Metrics,
    presence::Presence,
    served_time::Service,
};

const MAX_WAITING_NOTICES: usize = 4_096;

pub struct App {
    pub config: Config,
    /// Tells this instance from the others on its database.
    pub instance: i64,
    pub db: Database,
    pub service: Service,
    pub batcher: Batcher,
    pub heavy: HeavyWork,
    pub hub: Hub,
    pub presence: Presence,
    pub limiters: Limiters,
    pub metrics: Arc<Metrics>,
    pub stopping: CancellationToken,
    pub tasks: TaskTracker,
    notices: Sender<Notice>,
}

impl App {
    /// Opens and migrates the database. The receiver gets what [`Self::notify`] is given.
    pub async fn open(config: Config) -> Result<(Arc<Self>, Receiver<Notice>), StartError> {
        let (instance, metrics) = (rand::random(), Arc::default());
        let db = Database::open(&config.database, Arc::clone(&metrics)).await?;
        let service = Service::open(&db, &config).await.map_err(|why| StartError::Database {
            url: without_secrets(&config.database),
            why: why.to_string(),
        })?;
        let (notices, receiver) = mpsc::channel(MAX_WAITING_NOTICES);
        let app = Self {
            instance,
            batcher: Batcher::start(db.clone(), instance),
            db,
            service,
            heavy: HeavyWork::default(),
            hub: Hub::default(),
            presence: Presence::default(),
            limiters: Limiters::new(&config.limits),
            metrics,
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
            notices,
            config,
        };
        Ok((Arc::new(app), receiver))
    }

    /// The time of day. Matches go by [`Self::service`] instead.
    pub fn now(&self) -> i64 {
        self.config.clock.now()
    }

    /// Queues a push message, if the server sends any.
    pub fn notify(&self, notice: Notice) {
        if self.config.push_contact.is_some() && self.notices.try_send(notice).is_err() {
            self.metrics.failed_pushes.add(1);
        }
    }

    pub fn spawn_until_stopped(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.tasks.spawn(self.stopping.clone().run_until_cancelled_owned(task));
    }
}
