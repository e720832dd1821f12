//! A match in memory: its record, the changes that players may make, and its latest version.
//! Nothing here touches the database or the network.

mod hub;
mod record;
mod referee;

pub use hub::Hub;
pub use record::{Match, SocketId, random_code};
