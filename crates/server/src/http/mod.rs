//! The way in: connections, the limits that every request meets, and the routes.

mod board_query;
mod extract;
mod guard;
mod listener;
mod metrics;
mod page;
mod routes;
mod stall;

pub use listener::serve;
