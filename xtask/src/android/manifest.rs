//! The store build's manifest, completed for the APK as Gradle would complete it.

use anyhow::{Context, Result};

use crate::{shell::sh, site::Site};

pub const ACTIVITY: &str = "app.tilerotation.game.GameActivity";
/// A home screen knows the APK by this name, and drops its icon at an update that changes it.
pub const LAUNCHER: &str = "android.app.NativeActivity";

/// What a framework refuses if it is older than this API.
const RECENT: [(&str, u32); 6] = [
    ("fontWeightAdjustment|", 31),
    (r#"android:enableOnBackInvokedCallback="false""#, 33),
    (r#"android:localeConfig="@xml/languages""#, 33),
    ("grammaticalGender|", 34),
    ("assetsPaths|", 36),
    ("resourcesUnused|", 36),
];

pub fn complete(id: &str, site: Option<&Site>, framework_api: u32) -> Result<String> {
    let mut manifest = source("main")?
        .replace("<manifest ", &format!(r#"<manifest package="{id}" "#))
        .replace("${playGamesProject}", "0");
    if let Some(site) = site {
        manifest = manifest.replace("</activity>", &format!("{}</activity>", app_links(site)?));
    }
    let manifest = with_alias(&manifest).context("the manifest has no launcher to move")?;
    let unknown = RECENT.iter().filter(|(_, api)| *api > framework_api);
    Ok(unknown.fold(manifest, |manifest, (part, _)| manifest.replace(part, "")))
}

/// Moves the launcher's filter, which is the first, to an alias. `NativeActivity` looks for its
/// library in the component that was started, so the alias repeats the meta-data.
fn with_alias(manifest: &str) -> Option<String> {
    let activity = manifest.find("<activity")?;
    let data = activity + manifest[activity..].find("<meta-data")?;
    let filter = manifest.find("<intent-filter>")?;
    let after = manifest.find("</intent-filter>")? + "</intent-filter>".len();
    let names = format!(r#"android:name="{LAUNCHER}" android:targetActivity="{ACTIVITY}""#);
    let alias = format!(
        r#"</activity><activity-alias {names} android:exported="true">{}</activity-alias>"#,
        &manifest[data..after]
    );
    Some(manifest[..filter].to_owned() + &manifest[after..].replace("</activity>", &alias))
}

fn app_links(site: &Site) -> Result<String> {
    let links = source("links")?;
    let span = links.find("<intent-filter").zip(links.find("</activity>"));
    let (start, end) = span.context("the manifest of the links has no intent filter")?;
    Ok(links[start..end].replace("${siteHost}", &site.host).replace("${sitePath}", &site.path))
}

fn source(set: &str) -> Result<String> {
    Ok(sh().read_file(format!("android/app/src/{set}/AndroidManifest.xml"))?)
}

#[cfg(test)]
mod tests {
    use roxmltree::Document;

    use super::*;
    use crate::android::audit::ENTRY_POINT;

    const ANDROID: &str = "http://schemas.android.com/apk/res/android";

    fn site() -> Site {
        Site::parse("https://tiles.example/play").unwrap()
    }

    fn values(manifest: &str, attribute: &str) -> Vec<String> {
        let document = Document::parse(manifest).unwrap();
        let values = document.descendants().filter_map(|it| it.attribute((ANDROID, attribute)));
        values.map(String::from).collect()
    }

    #[test]
    fn every_placeholder_that_gradle_fills_is_filled_here_too() {
        let both = source("main").unwrap() + &source("links").unwrap();
        let gradle = include_str!("../../../android/app/build.gradle.kts");
        for placeholder in both.split("${").skip(1).filter_map(|rest| rest.split('}').next()) {
            assert!(gradle.contains(&format!(r#"manifestPlaceholders["{placeholder}"]"#)));
        }
        assert!(!complete("a.b", Some(&site()), 29).unwrap().contains("${"));
    }

    #[test]
    fn the_app_claims_the_page_only_when_there_is_a_site() {
        let with = complete("a.b", Some(&site()), 29).unwrap();
        assert_eq!(values(&with, "autoVerify"), ["true"]);
        assert_eq!(values(&with, "scheme"), ["tile-rotation", "https"]);
        assert_eq!(values(&with, "host"), ["tiles.example"]);
        assert_eq!(values(&with, "path"), ["/play/", "/play/index.html"]);
        let without = complete("a.b", None, 29).unwrap();
        assert_eq!(values(&without, "autoVerify"), [""; 0]);
        assert_eq!(values(&without, "scheme"), ["tile-rotation"]);
        assert_eq!(values(&with, "mimeType"), [""; 0]);
    }

    #[test]
    fn the_apk_is_launched_by_the_name_that_every_release_has_had() {
        let manifest = complete("a.b", Some(&site()), 29).unwrap();
        let document = Document::parse(&manifest).unwrap();
        let names_in = |tag: &str| -> Vec<_> {
            let part = document.descendants().find(|it| it.has_tag_name(tag)).unwrap();
            part.descendants().filter_map(|it| it.attribute((ANDROID, "name"))).collect()
        };
        let [library, entry] = ["android.app.lib_name", "android.app.func_name"];
        let [main, launcher] = ["android.intent.action.MAIN", "android.intent.category.LAUNCHER"];
        assert_eq!(
            names_in("activity-alias"),
            ["android.app.NativeActivity", library, entry, main, launcher]
        );
        assert_eq!(values(&manifest, "targetActivity"), [ACTIVITY]);
        assert_eq!(names_in("activity")[..3], [ACTIVITY, library, entry]);
        assert!(!names_in("activity").contains(&launcher));
    }

    #[test]
    fn the_app_may_ask_to_write_to_downloads_only_before_android_10() {
        let manifest = complete("a.b", None, 29).unwrap();
        let document = Document::parse(&manifest).unwrap();
        let permissions: Vec<_> = (document.descendants())
            .filter(|it| it.has_tag_name("uses-permission"))
            .map(|it| ["name", "maxSdkVersion"].map(|name| it.attribute((ANDROID, name))))
            .collect();
        let storage = [Some("android.permission.WRITE_EXTERNAL_STORAGE"), Some("28")];
        assert_eq!(permissions, [[Some("android.permission.INTERNET"), None], storage]);
    }

    #[test]
    fn a_framework_gets_all_that_it_knows_and_no_more() {
        for (part, api) in RECENT {
            assert!(complete("a.b", None, api).unwrap().contains(part), "{part}");
            assert!(!complete("a.b", None, api - 1).unwrap().contains(part), "{part}");
        }
    }

    #[test]
    fn the_entry_point_is_the_audited_one_and_play_games_keeps_quiet() {
        let manifest = source("main").unwrap();
        let document = Document::parse(&manifest).unwrap();
        for (parent, name, value) in [
            ("activity", "android.app.func_name", ENTRY_POINT),
            ("application", "com.google.android.gms.games.SUPPRESS_GAME_PROFILE_CREATION", "true"),
        ] {
            let entry =
                document.descendants().find(|it| it.attribute((ANDROID, "name")) == Some(name));
            assert_eq!(entry.unwrap().attribute((ANDROID, "value")), Some(value));
            assert!(entry.unwrap().parent().unwrap().has_tag_name(parent));
        }
    }
}
