//! What the passing of days does to the boards.

use std::sync::Arc;

use crate::app::App;

pub async fn keep_boards(_app: Arc<App>) {}
