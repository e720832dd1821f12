//! Phase 3 on two devices: making matches, storing them, and serving them to their players.

mod actions;
mod expiry;
mod instances;
mod position;
mod requests;
pub mod seeks;
mod socket;
mod store;

pub use expiry::{expire, forget_closed_sockets, forget_dead_instances};
pub use instances::{follow_other_instances, report_alive};
pub use requests::{create, forget_player, join, overview};
pub use socket::{accept_socket, refuse_socket};
pub use store::load_all;
