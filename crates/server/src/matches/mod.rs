//! Phase 3 on two devices: storing matches, and serving them to their players.

mod housekeeping;
mod instances;
mod requests;
mod socket;
mod store;

pub use housekeeping::keep_house;
pub use instances::follow_other_instances;
pub use requests::{create, forget_player, join, list};
pub use socket::{accept_socket, refuse_socket};
