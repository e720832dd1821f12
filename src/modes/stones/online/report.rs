//! What the report says of online play.

use tile_client::{protocol::Pace, requests::StartTransfer};

use super::{awake::Awake, list::Matches, seeks::Seeks};
use crate::{features::online::Fetched, modes::prelude::*};

/// None of them is there without a server.
#[derive(SystemParam)]
pub(crate) struct Online<'w> {
    matches: Option<Res<'w, Matches>>,
    seeks: Option<Res<'w, Seeks>>,
    awake: Option<Res<'w, Awake>>,
    transfer: Option<Res<'w, Fetched<StartTransfer>>>,
}

impl Online<'_> {
    pub fn describe(&self) -> Option<Value> {
        let (matches, seeks) = (self.matches.as_ref()?, self.seeks.as_ref()?);
        let seeking: Vec<_> = [Pace::Live, Pace::Slow]
            .into_iter()
            .filter(|&it| seeks.is_seeking(it, matches))
            .collect();
        let transfer =
            self.transfer.as_ref()?.0.as_ref().and_then(|it| Some(it.as_ref().ok()?.code));
        Some(json!({
            "your_move": matches.due(),
            "seeking": seeking,
            "awake": self.awake.as_ref()?.0,
            "transfer_code": transfer,
            "push": matches.push_endpoint.is_some(),
        }))
    }
}
