//! Games between computer players, and their statistics. `tile-lab selfplay` and the benchmark of
//! the levels both play through this.

pub mod games;
pub mod statistics;
