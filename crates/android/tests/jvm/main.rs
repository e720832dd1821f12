//! Runs the calls on a desktop's JVM, with `-Xcheck:jni`, against the classes in `java`.
//!
//! Those are stand-ins of ours, with the names and signatures that Android's documentation gives.
//! So this checks our side only. It needs a JDK and `enjarify`, and on Debian `smali`, all of which
//! `cargo xtask test` installs.

#![cfg(target_os = "linux")]

mod calls;
mod checks;
mod events;
mod files;
mod machine;
mod phone;
mod play_games;
mod references;
mod screen_reader;
