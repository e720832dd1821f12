//! Phase 3 on two devices: making matches, storing them, and serving them to their players.

mod actions;
pub mod conduct;
mod crowd;
mod expiry;
mod instances;
mod pairing;
mod position;
mod requests;
mod seekers;
pub mod seeking;
pub mod seeks;
mod socket;
mod store;

pub use crowd::crowd;
pub use expiry::{expire, forget_closed_sockets, forget_dead_instances};
pub use instances::{follow_other_instances, report_alive};
pub use pairing::keep_pairing;
pub use requests::{create, forget_player, join, overview};
pub use socket::{accept_socket, refuse_socket};
pub use store::load_all;
