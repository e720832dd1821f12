//! The phones list an app's languages in their settings, and the stores on its page.

use anyhow::{Context, Result};

use super::Language;
use crate::shell::sh;

const IOS_KEY: &str = "<key>CFBundleLocalizations</key>\n\t<array>\n";

/// Each file, with the text that it should have.
pub fn declarations(languages: &[Language]) -> Result<[(&'static str, String); 2]> {
    let lines = |before: &str, after: &str| -> String {
        languages.iter().flat_map(|language| [before, &language.tag, after]).collect()
    };
    let android = format!(
        "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n\
         <!-- `cargo xtask languages` writes this. -->\n\
         <locale-config xmlns:android=\"http://schemas.android.com/apk/res/android\">\n\
         {}</locale-config>\n",
        lines("    <locale android:name=\"", "\" />\n")
    );
    let plist = "ios/TileRotation/Info.plist";
    let old = sh().read_file(plist)?;
    let (head, rest) = old.split_once(IOS_KEY).context("Info.plist lists no languages")?;
    let (_, tail) = rest.split_once("\t</array>").context("Info.plist is cut short")?;
    let ios = format!("{head}{IOS_KEY}{}\t</array>{tail}", lines("\t\t<string>", "</string>\n"));
    Ok([("android/app/src/main/res/xml/languages.xml", android), (plist, ios)])
}

#[test]
fn the_apps_declare_every_language() {
    for (file, text) in declarations(&super::all().unwrap()).unwrap() {
        assert_eq!(sh().read_file(file).unwrap(), text, "run `cargo xtask languages`");
    }
}
