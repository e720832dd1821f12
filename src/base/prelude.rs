//! What nearly every file above this layer needs.

pub(crate) use bevy::{ecs::system::SystemParam, prelude::*};

pub(crate) use super::{
    calendar::Today,
    frame::Frame,
    platform::{Notice, Request},
    presence::Presence,
    schedule::GameSystems,
    settings::{Preferences, Settings},
    storage::Storage,
    text::{Explain, Locale, Phrase, msg, plain, words},
    toasts::Toasts,
    waker::Waker,
};
