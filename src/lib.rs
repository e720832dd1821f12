//! Tile Rotation, the game. `docs/architecture.md` is the map.
//!
//! [`run`] plays it on a real device. To embed or test it, [`add_logic`] plays it with no window,
//! and [`add_view`] draws it and lays out its screens. To send scores somewhere new, implement
//! [`Leaderboard`] and pass it to [`Leaderboards::add`].

#[cfg(feature = "dev")]
use bevy_dylib as _;

// The layers, from the bottom up. Each imports only from those before it.
mod base;

mod game;

mod features;

mod interaction;

mod view;

mod modes;

mod app;

pub use app::{Options, Picture, add_logic, add_view, report, run};
#[cfg(not(any(target_family = "wasm", target_os = "android", target_os = "ios")))]
pub use app::{headless_plugins, offscreen_plugins};
pub use base::{calendar::Today, frame::Frame, platform::SafeArea, text::Phrase};
pub use features::leaderboard::{
    Availability, Delivery, Entry, Leaderboard, Leaderboards, Period, Reply, Standing, Standings,
};
pub use features::online::HomeServer;
pub use game::{
    Current, Seeds,
    board::{Face, RedMask, Rotation, RotationTween, Square, Stone, StoneMask, YellowMask},
};
pub use tile_model::Phase;
