//! Type-checking for iOS, on any machine. Xcode builds the app: see `ios/build-game.sh`.

use std::fs;

use anyhow::Result;

use crate::{
    cross::{Cross, Std},
    tools,
};

pub fn toolchain() -> Result<Cross> {
    let mut cross = Cross::provide("ios", "aarch64-apple-ios", Std::Prebuilt)?;
    cross.env.push(("IPHONEOS_DEPLOYMENT_TARGET".into(), "15.0".into()));
    if !cfg!(target_os = "macos") {
        // Nothing is linked, so build scripts get an empty SDK and a C compiler that does nothing.
        let sdk = tools::folder("iPhoneOS.sdk");
        fs::create_dir_all(&sdk)?;
        cross.env.push(("SDKROOT".into(), sdk));
        cross.set_for_c("CC", "true");
        cross.set_for_c("AR", "true");
    }
    Ok(cross)
}
