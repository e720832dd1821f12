//! Deals, games and rules on their way between players.

mod receive;
mod send;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((receive::plugin, send::plugin));
}
