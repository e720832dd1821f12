//! Leaderboards: the back ends' trait, the outbox that feeds them, and the one on the device.

mod backend;
mod browser;
mod courier;
mod device;
mod outbox;

use bevy::prelude::*;

pub use backend::{Availability, Delivery, Entry, Leaderboard, Period, Reply, Standing, Standings};
#[cfg(test)]
pub(crate) use backend::{Awaited, ask};
pub(crate) use browser::{Browser, Listing};
pub(crate) use outbox::Outbox;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((device::plugin, outbox::plugin, browser::plugin));
}

/// Every back end of this build, in the order in which their plugins were added.
#[derive(Resource, Default)]
pub struct Leaderboards(Vec<Box<dyn Leaderboard>>);

impl Leaderboards {
    /// What a back end's plugin calls.
    pub fn add(app: &mut App, backend: impl Leaderboard) {
        app.world_mut().get_resource_or_init::<Self>().0.push(Box::new(backend));
    }

    /// The back ends that this device has, each with its place in the list.
    pub(crate) fn available(&self) -> impl Iterator<Item = (usize, &dyn Leaderboard)> {
        let all = self.0.iter().map(Box::as_ref).enumerate();
        all.filter(|(_, backend)| backend.availability() != Availability::Unavailable)
    }
}
