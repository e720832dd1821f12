//! Whether the player can see the game.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::{AppLifecycle, WindowCloseRequested, WindowOccluded},
};

use crate::base::platform::Notice;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Presence>().add_systems(PreUpdate, follow_window);
}

#[derive(Resource, Clone, Copy, Default, Debug, PartialEq)]
pub(crate) struct Presence {
    pub suspended: bool,
    pub occluded: bool,
    /// By the share sheet, say.
    pub covered: bool,
    pub closing: bool,
    /// The renderer has not drawn the board yet.
    pub starting: bool,
    /// How long since the last frame the game was out of sight with no window event to say so.
    pub was_away: Duration,
    /// Whether this is the first frame after that, or after the game was suspended.
    pub has_returned: bool,
    /// Whether this is the first frame after the network came back.
    pub has_reconnected: bool,
}

impl Presence {
    /// Whether what was waiting for the network is worth trying at once.
    pub fn should_retry(&self) -> bool {
        self.has_returned || self.has_reconnected
    }

    pub fn is_seen(&self) -> bool {
        !(self.suspended || self.occluded || self.covered || self.closing || self.starting)
    }
}

fn follow_window(
    mut presence: ResMut<Presence>,
    mut lifecycle: MessageReader<AppLifecycle>,
    mut occlusion: MessageReader<WindowOccluded>,
    mut closing: MessageReader<WindowCloseRequested>,
    mut notices: MessageReader<Notice>,
) {
    let is_suspended =
        |state| matches!(state, &AppLifecycle::WillSuspend | &AppLifecycle::Suspended);
    let suspended = lifecycle.read().last().map_or(presence.suspended, is_suspended);
    let (mut was_away, mut covered) = (Duration::ZERO, presence.covered);
    let mut has_reconnected = false;
    for notice in notices.read() {
        match notice {
            Notice::WasAway(time) => was_away += *time,
            Notice::Covered(now) => covered = *now,
            Notice::Online => has_reconnected = true,
            _ => {}
        }
    }
    let now = Presence {
        suspended,
        occluded: occlusion.read().last().map_or(presence.occluded, |change| change.occluded),
        covered,
        closing: closing.read().last().is_some() || presence.closing,
        starting: presence.starting,
        was_away,
        has_reconnected,
        has_returned: !was_away.is_zero() || presence.suspended && !suspended,
    };
    presence.set_if_neq(now);
}

#[test]
fn the_board_is_unseen_for_as_long_as_a_sheet_covers_it() {
    let mut app = App::new();
    app.add_plugins((WindowPlugin::default(), crate::base::platform::plugin, plugin));
    for (notice, is_seen) in [(Some(true), false), (None, false), (Some(false), true)] {
        app.world_mut().write_message_batch(notice.map(Notice::Covered));
        app.update();
        assert_eq!(app.world().resource::<Presence>().is_seen(), is_seen);
    }
}
