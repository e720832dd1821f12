//! Compiling the game for another kind of machine.

use std::{env, path::PathBuf};

use anyhow::{Context, Result};

use crate::{
    build_cache,
    builder_folders::BuilderFolders,
    paths,
    shell::{self, Cmd, builder, cmd, sh},
    tools,
};

/// For machines where rustup can add nothing. It has a library for the web, and source for the rest.
const CONDA_RUST: &str = "rust-1.96.0";
const CONDA_PACKAGES: &str = "rust=1.96.0 rust-src=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0";

/// A panic in an optimised package stops it at once, with no message: the messages, their places in
/// the source and the code that words them are much of its size. A draft has them.
const WITHOUT_PANIC_MESSAGES: &[&str] =
    &["-Zunstable-options", "-Cpanic=immediate-abort", "-Zlocation-detail=none"];

/// Bevy otherwise links the reflection of all its types, which the game never uses. This way of
/// registering them does nothing unless a variable asks for it.
const WITHOUT_REFLECTION: &str = "bevy/reflect_auto_register_static";

#[derive(clap::Args, Clone, Copy)]
pub struct Quality {
    /// Build quickly and unoptimised, into dist/draft
    #[arg(long)]
    pub draft: bool,
}

impl Quality {
    pub const DRAFT: Self = Self { draft: true };
    pub const RELEASE: Self = Self { draft: false };

    pub fn profile(self) -> &'static str {
        if self.draft { "draft" } else { "small" }
    }

    /// An optimised package has the standard library built as small as the rest.
    pub fn std(self) -> Std {
        if self.draft { Std::Prebuilt } else { Std::Source }
    }

    pub fn dist(self) -> PathBuf {
        if self.draft { paths::dist().join("draft") } else { paths::dist() }
    }
}

/// Where the standard library comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum Std {
    Prebuilt,
    Source,
}

/// A toolchain that can compile for one target, and the folder that it does so in.
pub struct Cross {
    /// The toolchain's programs.
    bin: PathBuf,
    target: &'static str,
    platform: &'static str,
    std: Std,
    pub env: Vec<(String, PathBuf)>,
}

impl Cross {
    /// Gets what the target lacks from rustup, or failing that from conda-forge.
    pub fn provide(platform: &'static str, target: &'static str, std: Std) -> Result<Self> {
        let own = PathBuf::from(sh().cmd(shell::rustc()).args(["--print", "sysroot"]).read()?);
        let (part, add) = match std {
            Std::Prebuilt => (target, ["target", "add", target]),
            Std::Source => ("src", ["component", "add", "rust-src"]),
        };
        let has = |sysroot: &PathBuf| sysroot.join("lib/rustlib").join(part).exists();
        let conda = tools::folder(CONDA_RUST);
        let _alone = paths::lock("toolchain")?;
        if has(&own) || (!conda.exists() && cmd!(sh(), "rustup {add...}").run().is_ok()) {
            return Ok(Self { bin: own.join("bin"), target, platform, std, env: Vec::new() });
        }
        tools::from_conda(CONDA_RUST, CONDA_PACKAGES, "cargo")
            .with_context(|| format!("`rustup {}` did not work either", add.join(" ")))?;
        let std = if has(&conda) { std } else { Std::Source };
        Ok(Self { bin: conda.join("bin"), target, platform, std, env: Vec::new() })
    }

    /// Sets a variable that the `cc` crate reads for this target, such as `CC`.
    pub fn set_for_c(&mut self, name: &str, value: impl Into<PathBuf>) {
        self.env.push((format!("{name}_{}", self.target.replace('-', "_")), value.into()));
    }

    pub fn cargo(&self, words: &str, quality: Quality) -> Result<Cmd<'static>> {
        let mut cargo =
            builder(self.bin.join("cargo"), &format!("{words} --locked -p tile-rotation"))
                .args(build_cache::flags(self.platform, quality.profile(), Some(self.target))?)
                .env("RUSTC", self.program("rustc"))
                .envs(self.env.iter().cloned());
        if self.std == Std::Source {
            cargo = cargo.env("RUSTC_BOOTSTRAP", "1").arg("-Zbuild-std=std,panic_abort");
        }
        if !quality.draft {
            cargo = cargo.arg("-Zbuild-std-features=optimize_for_size");
            cargo = cargo.args(["--features", WITHOUT_REFLECTION]);
            cargo = self.folders()?.hide_from(cargo, WITHOUT_PANIC_MESSAGES);
        } else if self.std == Std::Source && self.target.contains("android") {
            // Unwinding and backtraces would need a library of the NDK.
            cargo = cargo.arg("-Zbuild-std-features=");
        }
        Ok(cargo)
    }

    pub fn folders(&self) -> Result<BuilderFolders> {
        BuilderFolders::of(&self.program("rustc"))
    }

    /// Runs clippy as the compiler of `words`. With `build` that shares Bevy with the draft
    /// package, where `cargo clippy` would go through all of it again.
    pub fn lint(&self, words: &str) -> Result<()> {
        Ok(self
            .cargo(words, Quality::DRAFT)?
            .env("RUSTC_WORKSPACE_WRAPPER", self.program("clippy-driver"))
            .env("CLIPPY_ARGS", "-Dwarnings")
            .run()?)
    }

    pub fn output(&self, quality: Quality, file: &str) -> PathBuf {
        build_cache::folder(self.platform).join(self.target).join(quality.profile()).join(file)
    }

    /// The linker that comes with Rust.
    pub fn lld(&self) -> Result<PathBuf> {
        let host = sh().cmd(self.program("rustc")).args(["--print", "target-libdir"]).read()?;
        Ok(PathBuf::from(host).with_file_name("bin").join("rust-lld"))
    }

    /// The `llvm-objcopy` that comes with Rust. By itself, rustup's doesn't find its LLVM.
    pub fn objcopy(&self) -> Result<Cmd<'static>> {
        let program = self.lld()?.with_file_name("rust-objcopy");
        Ok(sh().cmd(program).env("LD_LIBRARY_PATH", self.bin.with_file_name("lib")))
    }

    fn program(&self, name: &str) -> PathBuf {
        self.bin.join(name).with_extension(env::consts::EXE_EXTENSION)
    }
}
