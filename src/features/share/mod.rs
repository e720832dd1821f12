//! Deals, games and rules on their way between players.

mod receive;
mod send;

use bevy::prelude::*;

pub(crate) use receive::read_rule_file;
pub(crate) use send::ShareAction;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((receive::plugin, send::plugin));
}
