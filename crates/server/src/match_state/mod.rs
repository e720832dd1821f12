//! A match in memory: its record, the changes that players may make, and its latest version.
//! Nothing here touches the database or the network.

mod hub;
mod notices;
mod opening;
mod record;
mod referee;
mod timekeeping;
mod timer;
mod views;

pub use hub::{Hub, OpenMatch};
pub use notices::{Event, Notice};
pub use record::{EarlierMoves, Match, RatingChange, SocketId, random_code};
pub use timekeeping::Moment;
pub use timer::Timer;
