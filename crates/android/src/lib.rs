//! Every call that the game makes to Android's Java, and what its activity says back.
//!
//! Each is a plain function of the thread's [`Env`] and the activity, to be run by
//! [`with_activity`]. So the tests can run them on a desktop's JVM, against stand-ins.

#![cfg(unix)]

pub mod activity;
pub mod events;
pub mod files;
mod java;
pub mod play_games;
pub mod requests;
pub mod screen_reader;
pub mod surroundings;

pub use java::{reason, with_activity};
pub use jni::{
    Env,
    errors::{Error, Result},
    objects::JObject,
};
