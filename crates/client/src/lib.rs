//! Tile Rotation online, without the screens.
//!
//! Nothing here blocks, and nothing needs polling: a [`Client`] calls `wake` when a [`Call`] has its
//! answer or a [`MatchLink`] has changed. Every type is `Send` and `Sync`, on the web too.
//!
//! ```no_run
//! use tile_client::{Call, Client, protocol::Player, requests::Register};
//!
//! let client = Client::new("https://tiles.example".parse()?, || println!("draw a frame"));
//! let call: Call<Player> = client.send(&Register, None);
//! // In a later frame:
//! if let Some(answer) = call.take() {
//!     println!("You are {}", answer?.name);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod address;
mod call;
mod client;
mod consent;
mod link;
mod players;
pub mod requests;
mod seeks;
mod transport;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use address::{AddressError, ServerAddress};
pub use call::{Call, CallError};
pub use client::Client;
pub use consent::Consent;
pub use link::{Connection, LinkState, MatchLink, Snapshot};
pub use players::{OwnPlayer, Players};
pub use seeks::Seeks;
pub use tile_protocol as protocol;

type Wake = Arc<dyn Fn() + Send + Sync>;

// Checked on every target, because the game keeps these in Bevy resources.
const _: () = {
    const fn is_shareable<T: Send + Sync>() {}
    is_shareable::<(Client, Call<()>, MatchLink)>();
};

/// A panic on a network thread must not take the game with it.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
