//! Whether the player can see the game.

use bevy::{
    prelude::*,
    window::{AppLifecycle, WindowCloseRequested, WindowOccluded},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Presence>().add_systems(PreUpdate, follow_window);
}

#[derive(Resource, Default, Debug)]
pub(crate) struct Presence {
    pub suspended: bool,
    pub covered: bool,
    pub closing: bool,
    /// The renderer has not drawn the board yet.
    pub starting: bool,
}

impl Presence {
    pub fn is_seen(&self) -> bool {
        !(self.suspended || self.covered || self.closing || self.starting)
    }
}

fn follow_window(
    mut presence: ResMut<Presence>,
    mut lifecycle: MessageReader<AppLifecycle>,
    mut occlusion: MessageReader<WindowOccluded>,
    mut closing: MessageReader<WindowCloseRequested>,
) {
    if let Some(state) = lifecycle.read().last() {
        presence.suspended = matches!(state, AppLifecycle::WillSuspend | AppLifecycle::Suspended);
    }
    if let Some(change) = occlusion.read().last() {
        presence.covered = change.occluded;
    }
    if closing.read().last().is_some() {
        presence.closing = true;
    }
}
