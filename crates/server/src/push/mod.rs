//! Web Push, for players who have asked to be told of a match that they don't have open.

mod delivery;
mod endpoint;
mod message;
mod retry;
mod subscriptions;
mod vapid;

pub use delivery::deliver;
pub use endpoint::check_settings;
pub use subscriptions::{forget_player, subscribe, unsubscribe};
pub use vapid::public_key;
