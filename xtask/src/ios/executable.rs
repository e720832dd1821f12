//! The app's executable, linked by Xcode's tools or against stand-ins for the phone's libraries.

use std::{env, fs};

use anyhow::{Context, Result, ensure};

use super::{
    audit,
    project::{self, DEPLOYMENT_TARGET},
    stand_ins,
};
use crate::{
    cross::{Cross, Quality, Std},
    paths,
    shell::{cmd, sh},
    system::{self, CLANG},
    tools,
};

const FILE: &str = "tile-rotation";
const HAS_SDK: bool = cfg!(target_os = "macos");

#[derive(clap::ValueEnum, Clone, Copy, PartialEq)]
pub enum Target {
    #[value(name = Self::Phone.triple())]
    Phone,
    #[value(name = Self::Simulator.triple())]
    Simulator,
    #[value(name = Self::IntelSimulator.triple())]
    IntelSimulator,
}

impl Target {
    fn triple(self) -> &'static str {
        match self {
            Self::Phone => "aarch64-apple-ios",
            Self::Simulator => "aarch64-apple-ios-sim",
            Self::IntelSimulator => "x86_64-apple-ios",
        }
    }
}

fn toolchain(target: Target, std: Std) -> Result<Cross> {
    let mut cross = Cross::provide("ios", target.triple(), std)?;
    let oldest = env::var_os(DEPLOYMENT_TARGET).unwrap_or(project::oldest_ios().into());
    cross.env.push((DEPLOYMENT_TARGET.into(), oldest.into()));
    Ok(cross)
}

/// Checks the types, on any machine.
pub fn lint() -> Result<()> {
    let mut cross = toolchain(Target::Phone, Std::Prebuilt)?;
    if !HAS_SDK {
        // Nothing is linked, so build scripts get an empty SDK and a C compiler that does nothing.
        cross.env.push(("SDKROOT".into(), sh().create_dir(tools::folder("iPhoneOS.sdk"))?));
        cross.set_for_c("CC", "true");
        cross.set_for_c("AR", "true");
    }
    cross.lint("check")
}

/// Builds it into `ios/TARGET` of `dist`, beside a copy that keeps its symbols.
pub fn build(target: Target, quality: Quality) -> Result<()> {
    let can_do_without = cfg!(target_os = "linux") && target == Target::Phone && !quality.draft;
    ensure!(HAS_SDK || can_do_without, "this build needs a Mac with Xcode");
    let mut cross = toolchain(target, quality.std())?;
    let flags = if HAS_SDK { Vec::new() } else { use_stand_ins(&mut cross)? };
    cross.cargo(&format!("rustc --bin {FILE}"), quality)?.arg("--").args(flags).run()?;

    let linked = cross.output(quality, FILE);
    if !HAS_SDK {
        audit::check(&fs::read(&linked)?).context("a phone could not load this executable")?;
    }
    let placed = quality.dist().join("ios").join(target.triple()).join(FILE);
    paths::copy(&linked, &placed)?;
    if !quality.draft {
        paths::copy(&linked, &placed.with_extension("unstripped"))?;
        let strip = if HAS_SDK { cmd!(sh(), "strip") } else { cross.objcopy()?.arg("--strip-all") };
        strip.arg(&placed).run()?;
        cross.folders()?.check_absent_from(&placed)?;
    }
    println!("Built {}: {:.2} MB", placed.display(), placed.metadata()?.len() as f64 / 1e6);
    Ok(())
}

/// Returns the compiler's flags for the link.
fn use_stand_ins(cross: &mut Cross) -> Result<Vec<String>> {
    system::provide(&[CLANG])?;
    cross.env.push(("SDKROOT".into(), stand_ins::headers()?));
    cross.set_for_c("CC", "clang");
    cross.set_for_c("AR", "ar");
    let stubs = stand_ins::stubs()?;
    Ok(vec![
        format!("-Clinker={}", cross.lld()?.display()),
        "-Clinker-flavor=ld64.lld".into(),
        format!("-Lnative={}", stubs.display()),
        format!("-Lframework={}", stubs.display()),
        "-Clink-arg=--error-limit=0".into(),
    ])
}
