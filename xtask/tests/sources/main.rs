//! What the compiler doesn't check of the source: its layers, and its messages.
//!
//! They read tokens and heed no `cfg`, so they cover the files of every platform, and need no Bevy.

mod imports;
mod layers;
mod messages;
mod tree;
