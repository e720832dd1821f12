//! What no request sets off. Every instance does it all, and it is safe to do twice.

use std::sync::Arc;

use tokio::time::sleep;

use crate::{app::App, matches, transfers};

pub async fn keep_house(app: Arc<App>) {
    loop {
        app.limiters.forget_the_idle();
        app.hub.forget_unused();
        for outcome in [
            matches::report_alive(&app).await,
            matches::expire(&app).await,
            matches::forget_dead_instances(&app).await,
            matches::forget_closed_sockets(&app).await,
            matches::seeks::remove_old(&app).await,
            matches::conduct::remove_old(&app).await,
            transfers::remove_expired(&app).await,
        ] {
            if let Err(error) = outcome {
                tracing::warn!(%error, "housekeeping failed");
            }
        }
        sleep(app.config.housekeeping).await;
    }
}
