//! Tile Rotation, the game. `docs/architecture.md` is the map.
//!
//! [`run`] plays it on a real device. To embed or test it, [`add_logic`] plays it with no window,
//! and [`add_picture`] draws it and lays out its screens. To send scores somewhere new, implement
//! [`Leaderboard`] and pass it to [`Leaderboards::add`].

// The layers, from the bottom up. Each imports only from those before it.
mod base;

mod game;

mod features;

mod interaction;

mod view;

mod app;

pub use app::{Options, add_logic, add_view, report, run};
// The names that the first release gave these two.
pub use app::add_view as add_picture;
pub use game::Seeds as Luck;

pub use base::{calendar::Today, frame::Frame, platform::SafeArea};
pub use features::leaderboard::{
    Availability, Delivery, Entry, Leaderboard, Leaderboards, Period, Reply, Standing, Standings,
};
pub use game::{
    Phase, Seeds,
    board::{Face, RedMask, Rotation, RotationTween, Square, Stone, StoneMask, YellowMask},
};
