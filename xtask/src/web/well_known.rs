//! The files by which a site tells Android and iOS that the apps may open its links.

use std::path::Path;

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use crate::{
    android,
    shell::sh,
    site::{self, Site},
};

const ANDROID: &str = "TILE_ROTATION_ANDROID_CERTS";
const ANDROID_FILE: &str = ".well-known/assetlinks.json";
const APPLE: &str = "TILE_ROTATION_APPLE_APP";
const APPLE_FILE: &str = ".well-known/apple-app-site-association";

#[derive(Debug, Default)]
pub struct WellKnown {
    files: Vec<(&'static str, Value)>,
    /// What is left out, or left for the publisher to do.
    remarks: Vec<String>,
}

impl WellKnown {
    pub fn given() -> Result<Self> {
        let (certificates, app) = (site::variable(ANDROID)?, site::variable(APPLE)?);
        Self::new(Site::given()?, certificates.as_deref(), app.as_deref())
    }

    pub fn new(site: Option<Site>, certificates: Option<&str>, app: Option<&str>) -> Result<Self> {
        let mut known = Self::default();
        let Some(site) = site else {
            for (name, value) in [(ANDROID, certificates), (APPLE, app)] {
                ensure!(value.is_none(), "{name} needs {} as well", site::VARIABLE);
            }
            known.leave_out(site::VARIABLE, ".well-known", "the apps");
            return Ok(known);
        };
        match certificates {
            Some(certificates) => known.files.push((ANDROID_FILE, asset_links(certificates)?)),
            None => known.leave_out(ANDROID, ANDROID_FILE, "the Android app"),
        }
        match app {
            Some(app) => known.files.push((APPLE_FILE, association(&site, app)?)),
            None => known.leave_out(APPLE, APPLE_FILE, "the iOS app"),
        }
        if site.path != "/" && !known.files.is_empty() {
            let root = format!("https://{}/", site.host);
            known.remarks.push(format!("Move .well-known to {root}: phones look only there."));
        }
        Ok(known)
    }

    pub fn write(&self, folder: &Path) -> Result<()> {
        self.remarks.iter().for_each(|remark| println!("{remark}"));
        for (file, contents) in &self.files {
            sh().write_file(folder.join(file), format!("{contents:#}\n"))?;
        }
        Ok(())
    }

    fn leave_out(&mut self, variable: &str, file: &str, app: &str) {
        self.remarks.push(format!(
            "Without {variable}, {file} is left out, and links open the page rather than {app}."
        ));
    }
}

fn asset_links(certificates: &str) -> Result<Value> {
    let fingerprints = certificates.split(',').map(fingerprint).collect::<Result<Vec<_>>>()?;
    Ok(json!([{
        "relation": ["delegate_permission/common.handle_all_urls"],
        "target": {
            "namespace": "android_app",
            "package_name": android::application_id()?,
            "sha256_cert_fingerprints": fingerprints,
        },
    }]))
}

/// Android wants capitals and colons, as keytool prints them. apksigner prints neither.
fn fingerprint(text: &str) -> Result<String> {
    let digits = text.trim().replace(':', "").to_ascii_uppercase();
    ensure!(
        digits.len() == 64 && digits.chars().all(|c| c.is_ascii_hexdigit()),
        "{ANDROID} has {text:?}, which is not a SHA-256 fingerprint: 32 pairs of hex digits"
    );
    Ok((0..64).step_by(2).map(|at| &digits[at..at + 2]).collect::<Vec<_>>().join(":"))
}

fn association(site: &Site, app: &str) -> Result<Value> {
    let (team, bundle) = app.split_once('.').unwrap_or_default();
    let in_team = |c: char| c.is_ascii_uppercase() || c.is_ascii_digit();
    let in_bundle = |c: char| c.is_ascii_alphanumeric() || c == '-';
    ensure!(
        team.len() == 10
            && team.chars().all(in_team)
            && bundle.split('.').all(|part| !part.is_empty() && part.chars().all(in_bundle)),
        "{APPLE} is {app:?}, not a team id and a bundle id like ABCDE12345.org.example.tiles"
    );
    let mut links = Vec::new();
    for page in [site.path.clone(), format!("{}index.html", site.path)] {
        for name in ["code", "join"] {
            links.push(json!({ "/": page, "?": { name: "?*" } }));
            links.push(json!({ "/": page, "#": format!("{name}=?*") }));
        }
    }
    Ok(json!({ "applinks": { "details": [{ "appIDs": [app], "components": links }] } }))
}

#[cfg(test)]
mod tests {
    use super::*;

    const APP: &str = "ABCDE12345.org.example.tiles";

    fn at(path: &str, certificates: Option<&str>, app: Option<&str>) -> Result<WellKnown> {
        let site = Site::parse(&format!("https://tiles.example{path}"))?;
        WellKnown::new(Some(site), certificates, app)
    }

    #[test]
    fn fingerprints_are_written_as_android_wants_them() {
        let [first, second] = ["AB", "0C"].map(|pair| [pair; 32].join(":"));
        let known = at("", Some(&format!("{first}, {}", "0c".repeat(32))), Some(APP)).unwrap();
        let target = &known.files[0].1[0]["target"];
        assert_eq!(target["sha256_cert_fingerprints"], json!([first, second]));
        assert_eq!(target["package_name"], android::application_id().unwrap());
        assert_eq!(known.remarks, [""; 0]);
    }

    #[test]
    fn ios_is_given_only_the_pages_links_that_carry_something() {
        let known = at("/play", None, Some(APP)).unwrap();
        let details = &known.files[0].1["applinks"]["details"][0];
        assert_eq!(details["appIDs"], json!([APP]));
        let links = details["components"].as_array().unwrap();
        assert!(links.contains(&json!({ "/": "/play/", "?": { "join": "?*" } })));
        assert!(links.contains(&json!({ "/": "/play/index.html", "#": "code=?*" })));
        assert!(links.iter().all(|link| link.as_object().unwrap().len() == 2));
    }

    #[test]
    fn what_is_left_out_or_left_to_do_is_said() {
        let known = at("/play", None, Some(APP)).unwrap();
        assert!(known.remarks[0].starts_with(&format!("Without {ANDROID}, {ANDROID_FILE} is")));
        assert!(known.remarks[1].starts_with("Move .well-known to https://tiles.example/:"));
        let known = WellKnown::new(None, None, None).unwrap();
        assert!(known.files.is_empty());
        assert!(known.remarks[0].starts_with("Without TILE_ROTATION_SITE"));
    }

    #[test]
    fn malformed_values_are_refused_by_name() {
        let sha_1 = ["AB"; 20].join(":");
        for bad in [sha_1, "G".repeat(64), "é".repeat(32), "a".repeat(64) + ","] {
            assert!(at("", Some(&bad), None).unwrap_err().to_string().starts_with(ANDROID));
        }
        for bad in ["org.example.tiles", "ABCDE12345", "ABCDE12345.", "ABCDE12345.a b"] {
            assert!(at("", None, Some(bad)).unwrap_err().to_string().starts_with(APPLE));
        }
        let error = WellKnown::new(None, None, Some(APP)).unwrap_err();
        assert_eq!(error.to_string(), format!("{APPLE} needs TILE_ROTATION_SITE as well"));
    }
}
