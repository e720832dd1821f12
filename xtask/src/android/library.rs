//! `libtile_rotation.so`, linked by the NDK or against stand-ins for the phone's libraries.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use super::{audit, sdk};
use crate::{
    build_cache,
    cross::{Cross, Quality, Std},
    notices, paths,
    shell::{cmd, sh},
    site::Site,
    system::{self, CLANG},
};

const FILE: &str = "libtile_rotation.so";
/// See `src/app/hosts/android/screen_reader.rs`.
const PASS_ON_HOVERS: &str = "--wrap=AInputQueue_finishEvent";

#[derive(clap::ValueEnum, Clone, Copy, PartialEq)]
pub enum Abi {
    #[value(name = "arm64-v8a")]
    Arm64,
    /// For an emulator on a PC
    #[value(name = "x86_64")]
    X86_64,
}

impl Abi {
    fn folder_and_target(self) -> (&'static str, &'static str) {
        match self {
            Self::Arm64 => ("arm64-v8a", "aarch64-linux-android"),
            Self::X86_64 => ("x86_64", "x86_64-linux-android"),
        }
    }

    fn clang_target(self) -> Result<String> {
        Ok(format!("--target={}{}", self.folder_and_target().1, sdk::property("minSdk")?))
    }
}

pub fn toolchain(abi: Abi, quality: Quality) -> Result<Cross> {
    let (_, target) = abi.folder_and_target();
    if let Some(ndk) = sdk::ndk() {
        let mut cross = Cross::provide("android", target, quality.std())?;
        cross.set_for_c("CC", ndk.join("clang"));
        cross.set_for_c("AR", ndk.join("llvm-ar"));
        cross.set_for_c("CFLAGS", abi.clang_target()?);
        return Ok(cross);
    }
    let can_do_without = cfg!(target_os = "linux") && abi == Abi::Arm64;
    ensure!(can_do_without, "this build needs the Android NDK: set ANDROID_NDK_HOME");
    system::provide(&[CLANG])?;
    let mut cross = Cross::provide("android", target, Std::Source)?;
    cross.set_for_c("CC", "clang");
    cross.set_for_c("AR", "ar");
    // The only C in the game is ring's, which can do without the system's headers.
    let flags = format!("{} -nostdlibinc -DRING_CORE_NOSTDLIBINC=1", abi.clang_target()?);
    cross.set_for_c("CFLAGS", flags);
    Ok(cross)
}

/// Builds and audits the library, and puts it in `folder` with its notices, as an APK has them.
/// A copy that still has the names of its functions, by which to read a crash, goes in `symbols`.
pub fn export(abi: Abi, quality: Quality, folder: &Path, symbols: &Path) -> Result<()> {
    // Gradle takes the address on trust.
    Site::given()?;
    let (abi_folder, target) = abi.folder_and_target();
    notices::write(target, &folder.join("assets"))?;
    let build = Build::new(abi, quality)?;
    let whole = build.link("--lib --crate-type cdylib", FILE, &[PASS_ON_HOVERS])?;
    let library = build.place(&whole, folder)?;
    audit::check(&fs::read(library)?).context("a phone could not load this library")?;
    paths::copy(whole, &symbols.join(abi_folder).join(FILE))
}

pub fn export_for_gradle(abi: Abi, quality: Quality, folder: &Path) -> Result<()> {
    export(abi, quality, folder, &folder.join("symbols"))
}

/// Puts the benchmark's bare app where the game's library would be.
pub fn export_bare(folder: &Path) -> Result<()> {
    let build = Build::new(Abi::Arm64, Quality::RELEASE)?;
    build.place(&build.link("--example bare", "examples/libbare.so", &[])?, folder).map(drop)
}

struct Build {
    abi: Abi,
    quality: Quality,
    cross: Cross,
}

impl Build {
    fn new(abi: Abi, quality: Quality) -> Result<Self> {
        Ok(Self { abi, quality, cross: toolchain(abi, quality)? })
    }

    /// Returns the path of the stripped copy.
    fn place(&self, library: &Path, folder: &Path) -> Result<PathBuf> {
        let Self { abi, quality, cross } = self;
        let placed =
            sh().create_dir(folder.join("lib").join(abi.folder_and_target().0))?.join(FILE);
        let objcopy = match sdk::ndk() {
            Some(ndk) => sh().cmd(ndk.join("llvm-objcopy")),
            None => cross.objcopy()?,
        };
        objcopy.arg("--strip-all").args([library, &placed]).run()?;
        if !quality.draft {
            cross.folders()?.check_absent_from(&placed)?;
        }
        Ok(placed)
    }

    /// Builds the target that `words` pick, and returns the path of its `file`.
    fn link(&self, words: &str, file: &str, flags: &[&str]) -> Result<PathBuf> {
        let &Self { abi, quality, ref cross } = self;
        // The id is in a crash's report, and tells which symbols go with it.
        let flags = flags.iter().chain(&["--build-id=sha1"]);
        let cargo = cross.cargo(&format!("rustc {words}"), quality)?.arg("--");
        let cargo = if let Some(ndk) = sdk::ndk() {
            cargo
                .arg(format!("-Clinker={}", ndk.join("clang").display()))
                .arg(format!("-Clink-arg={}", abi.clang_target()?))
                .arg("-Clink-arg=-Wl,-zmax-page-size=16384,-zcommon-page-size=16384")
                .arg("-Clink-arg=-Wl,--pack-dyn-relocs=android")
                .args(flags.map(|flag| format!("-Clink-arg=-Wl,{flag}")))
        } else {
            let libraries = audit::libraries().map(|library| format!("-Clink-arg=-l:{library}"));
            cargo
                .arg(format!("-Clinker={}", cross.lld()?.display()))
                .arg(format!("-Lnative={}", stand_ins(abi, cross)?.display()))
                .arg("-Clinker-flavor=ld.lld")
                .args(["-Clink-arg=-zmax-page-size=16384", "-Clink-arg=-zcommon-page-size=16384"])
                // The stand-ins define nothing, so the linker would otherwise think them unneeded.
                .args(["-Clink-arg=--pack-dyn-relocs=android", "-Clink-arg=--no-as-needed"])
                .args(libraries)
                .args(flags.map(|flag| format!("-Clink-arg={flag}")))
        };
        cargo.run()?;
        Ok(cross.output(quality, file))
    }
}

/// Empty libraries with the names of the phone's own.
fn stand_ins(abi: Abi, cross: &Cross) -> Result<PathBuf> {
    let folder = paths::emptied(build_cache::folder("android").join("stand-ins"))?;
    let unwind = paths::root().join("android/without-ndk/unwind.c");
    let (target, lld, _inside) = (abi.clang_target()?, cross.lld()?, sh().push_dir(&folder));
    sh().write_file("empty.c", "")?;
    cmd!(sh(), "clang {target} -Wall -Wextra -Werror -O2 -fPIC -c empty.c {unwind}").read()?;
    cmd!(sh(), "ar rcs libunwind.a unwind.o").read()?;
    for library in audit::libraries() {
        cmd!(sh(), "{lld} -flavor gnu -shared empty.o -soname {library} -o {library}").read()?;
    }
    Ok(folder)
}
