//! Leaderboards, on which every score has been checked by replay.

mod boards;
mod daily;
mod held;
mod leaderboard;
mod newcomers;
mod posting;
mod removal;
mod replay;
mod standings;
mod tallies;
mod upkeep;

pub use boards::{LADDER, name as board_name};
pub use daily::LAST_DAY;
pub use leaderboard::standings;
pub use posting::post;
pub use removal::{Removal, forget_player, remove};
pub use standings::Placements;
pub use tallies::rebuild as rebuild_tallies;
pub use upkeep::keep_boards;
