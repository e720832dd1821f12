//! Leaderboards: the back ends' trait, the outbox that feeds them, and the one on the device.

mod backend;
mod courier;
mod device;
mod outbox;

use tile_rules::Design;

use crate::base::prelude::*;
pub use backend::{Availability, Delivery, Entry, Leaderboard, Period, Reply, Standing, Standings};
pub(crate) use backend::{Awaited, ask};

pub(crate) use device::{DeviceScores, Scores};
pub(crate) use outbox::{HurryScores, Outbox, PostScore, SendScores, WaitingScores};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((device::plugin, outbox::plugin));
}

/// Every back end of this build, in the order in which their plugins were added.
#[derive(Resource, Default)]
pub struct Leaderboards(Vec<Backend>);

/// A back end, with its tab on the leaderboard screen.
#[derive(Deref, DerefMut)]
pub(crate) struct Backend {
    #[deref]
    leaderboard: Box<dyn Leaderboard>,
    pub tab_id: String,
    pub title: Phrase,
}

impl Leaderboards {
    /// What a back end's plugin calls. `tab_id` is the id of its tab's button.
    pub fn add(app: &mut App, tab_id: String, title: Phrase, backend: impl Leaderboard) {
        let backend = Backend { leaderboard: Box::new(backend), tab_id, title };
        app.world_mut().get_resource_or_init::<Self>().0.push(backend);
    }

    pub(crate) fn get_mut(&mut self, place: usize) -> Option<&mut Backend> {
        self.0.get_mut(place)
    }

    /// The back ends that this device has, each with its place in the list.
    pub(crate) fn available(&self) -> impl Iterator<Item = (usize, &Backend)> {
        let all = self.0.iter().enumerate();
        all.filter(|(_, backend)| backend.availability() != Availability::Unavailable)
    }
}

/// Names one list of standings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Listing {
    /// The back end's place in [`Leaderboards`].
    pub backend: usize,
    pub design: Design,
    pub period: Period,
}

impl Listing {
    pub fn on_device(design: Design) -> Self {
        Self { backend: 0, design, period: Period::AllTime }
    }
}
