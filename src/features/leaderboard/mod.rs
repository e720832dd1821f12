//! Leaderboards: the back ends' trait, the outbox that feeds them, and the one on the device.

mod backend;
mod device;
mod outbox;
mod retry;

pub use backend::{Availability, Delivery, Entry, Leaderboard, Period, Reply, Standing, Standings};
pub(crate) use backend::{Awaited, ask};
use bevy::prelude::*;
pub(crate) use outbox::{Outbox, SendScores};
use tile_rules::Design;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((device::plugin, outbox::plugin));
}

/// Every back end of this build, in the order in which their plugins were added.
#[derive(Resource, Default)]
pub struct Leaderboards(Vec<Box<dyn Leaderboard>>);

impl Leaderboards {
    /// What a back end's plugin calls.
    pub fn add(app: &mut App, backend: impl Leaderboard) {
        app.world_mut().get_resource_or_init::<Self>().0.push(Box::new(backend));
    }

    pub(crate) fn get_mut(&mut self, place: usize) -> Option<&mut dyn Leaderboard> {
        Some(self.0.get_mut(place)?.as_mut())
    }

    /// The back ends that this device has, each with its place in the list.
    pub(crate) fn available(&self) -> impl Iterator<Item = (usize, &dyn Leaderboard)> {
        let all = self.0.iter().map(Box::as_ref).enumerate();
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
