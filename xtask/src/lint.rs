//! Formatters, linters and type checkers, with warnings denied.

use anyhow::Result;

use crate::{
    native::PACKAGE_SETS,
    shell::{Run, cargo},
    system::{self, SOUND},
};

pub fn run() -> Result<()> {
    cargo("fmt --all --check").run()?;
    system::provide(&[SOUND])?;
    for packages in PACKAGE_SETS {
        cargo("clippy --locked --all-targets --all-features")
            .words(packages)
            .words("-- -D warnings")
            .run()?;
    }
    Ok(())
}
