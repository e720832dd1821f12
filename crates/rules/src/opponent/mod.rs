//! The computer's play. A level is a budget of work, not of time, so that seeded games repeat on
//! any machine.

mod arranger;
mod bonds;
mod endgame;
mod habits;
mod last_moves;
mod level;
mod lifts;
mod node;
mod playout;
mod position;
mod progress;
mod replies;
mod style;
mod thinker;
mod tree;
mod weights;

pub use arranger::Arranger;
pub use level::Level;
pub use thinker::Thinker;
