//! What iOS needs of xtask. Xcode builds the app: see `ios/build-game.sh`.

use std::path::Path;

use anyhow::{Result, ensure};

use crate::{
    cross::{Cross, Std},
    notices,
    shell::sh,
    site::{self, Site},
    tools,
};

/// The build setting that the entitlement names. Xcode can't cut it out of every address.
const HOST: &str = "TILE_ROTATION_HOST";

/// For type-checking, on any machine.
pub fn toolchain() -> Result<Cross> {
    let mut cross = Cross::provide("ios", "aarch64-apple-ios", Std::Prebuilt)?;
    cross.env.push(("IPHONEOS_DEPLOYMENT_TARGET".into(), "15.0".into()));
    if !cfg!(target_os = "macos") {
        // Nothing is linked, so build scripts get an empty SDK and a C compiler that does nothing.
        cross.env.push(("SDKROOT".into(), sh().create_dir(tools::folder("iPhoneOS.sdk"))?));
        cross.set_for_c("CC", "true");
        cross.set_for_c("AR", "true");
    }
    Ok(cross)
}

/// Checks the settings for links, and puts the notices in the app.
pub fn prepare(target: &str, resources: &Path) -> Result<()> {
    if let Some(site) = Site::given()? {
        check_host(&site, &site::variable(HOST)?.unwrap_or_default())?;
    }
    notices::write(target, resources)?;
    notices::check("the app", sh().read_file(resources.join(notices::FILE)))
}

fn check_host(site: &Site, host: &str) -> Result<()> {
    ensure!(
        host == site.host,
        "the app would claim the links of {host:?}: set the build setting {HOST} to {}",
        site.host
    );
    Ok(())
}

#[test]
fn an_entitlement_for_another_host_is_refused_with_the_right_one() {
    let site = Site::parse("https://tiles.example/play").unwrap();
    check_host(&site, "tiles.example").unwrap();
    let error = check_host(&site, "play").unwrap_err().to_string();
    assert!(error.ends_with("set the build setting TILE_ROTATION_HOST to tiles.example"));
}
