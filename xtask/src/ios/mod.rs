//! What iOS needs of xtask. Xcode builds the app: see `ios/build-game.sh`.

mod audit;
mod executable;
mod project;
mod stand_ins;

use std::path::Path;

use anyhow::{Result, ensure};

use crate::{
    notices,
    shell::sh,
    site::{self, Site},
};
pub use executable::{Target, build as executable, lint};

/// The build setting that the entitlement names. Xcode can't cut it out of every address.
const HOST: &str = "TILE_ROTATION_HOST";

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
