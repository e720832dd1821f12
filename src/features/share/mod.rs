//! Deals, games and rules on their way between players.

mod link;

mod receive;
mod send;

use bevy::prelude::*;

pub(crate) use link::{read_link, without_punctuation};
pub(crate) use receive::{Links, OpenLink, read_file};
pub(crate) use send::ShareAction;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((receive::plugin, send::plugin));
}
#[cfg(any(target_os = "android", target_os = "ios"))]
pub(crate) use link::names_link;
