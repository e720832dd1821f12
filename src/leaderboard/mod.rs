//! Leaderboards: the back ends' trait, the outbox that feeds them, and the one on the device.

mod backend;

use bevy::prelude::*;

pub use backend::{Availability, Delivery, Entry, Leaderboard, Period, Reply, Standing, Standings};

/// Every back end of this build, in the order in which their plugins were added.
#[derive(Resource, Default)]
pub struct Leaderboards(Vec<Box<dyn Leaderboard>>);

impl Leaderboards {
    /// What a back end's plugin calls.
    pub fn add(app: &mut App, backend: impl Leaderboard) {
        app.world_mut().get_resource_or_init::<Self>().0.push(Box::new(backend));
    }
}
