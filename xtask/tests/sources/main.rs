//! What the compiler doesn't check of the source: its layers, modes, parameters and messages.
//!
//! They read tokens and heed no `cfg`, so they cover the files of every platform, and need no Bevy.

mod imports;
mod layers;
mod messages;
mod modes;
mod parameters;
mod tree;
