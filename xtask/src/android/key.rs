//! What signs the APK. An update keeps the saves only if it is signed with the same key.

use std::{env, ffi::OsString, path::Path};

use anyhow::{Context, Result, ensure};

use crate::{
    paths,
    shell::{cmd, sh},
};

/// As `apksigner sign` takes it.
pub struct Key(pub Vec<OsString>);

impl Key {
    /// Android's usual debug key.
    pub fn debug() -> Result<Self> {
        let key = sh().create_dir(paths::home().join(".android"))?.join("debug.keystore");
        if !key.exists() {
            cmd!(
                sh(),
                "keytool -genkeypair -alias androiddebugkey -storepass android -keypass android"
            )
            .args(["-keyalg", "RSA", "-keysize", "2048", "-validity", "10950"])
            .args(["-dname", "CN=Android Debug,O=Android,C=US", "-keystore"])
            .arg(&key)
            .run()?;
        }
        Ok(Self(vec!["--ks-pass".into(), "pass:android".into(), "--ks".into(), key.into()]))
    }

    /// The publisher's, from the variables that Gradle reads too.
    pub fn own() -> Result<Self> {
        Self::named_by(|name| env::var_os(name))
    }

    /// `apksigner` reads the passwords itself, so they are on no command line.
    fn named_by(variable: impl Fn(&str) -> Option<OsString>) -> Result<Self> {
        let given = |name| variable(name).filter(|value| !value.is_empty());
        let needed = |name| given(name).with_context(|| format!("--own-key needs {name}"));
        let store = needed("ANDROID_KEYSTORE")?;
        let is_there = Path::new(&store).is_absolute() && Path::new(&store).is_file();
        ensure!(is_there, "ANDROID_KEYSTORE must be the absolute path of a file");
        needed("ANDROID_KEYSTORE_PASSWORD")?;
        let mut options = vec!["--ks".into(), store];
        options.extend(["--ks-key-alias".into(), needed("ANDROID_KEY_ALIAS")?]);
        options.extend(["--ks-pass", "env:ANDROID_KEYSTORE_PASSWORD"].map(OsString::from));
        if given("ANDROID_KEY_PASSWORD").is_some() {
            options.extend(["--key-pass", "env:ANDROID_KEY_PASSWORD"].map(OsString::from));
        }
        Ok(Self(options))
    }
}

#[test]
fn the_publishers_passwords_are_named_and_never_given() {
    let store = paths::root().join("Cargo.toml").display().to_string();
    let options = |name: &str, value: &str| {
        let key = Key::named_by(|asked| {
            Some(OsString::from(match asked {
                _ if asked == name => value,
                "ANDROID_KEYSTORE" => &store,
                "ANDROID_KEY_ALIAS" => "upload",
                _ => "secret",
            }))
        });
        key.map_or_else(
            |why| why.to_string(),
            |key| key.0.join(" ".as_ref() as &std::ffi::OsStr).display().to_string(),
        )
    };
    let first =
        format!("--ks {store} --ks-key-alias upload --ks-pass env:ANDROID_KEYSTORE_PASSWORD");
    assert_eq!(options("ANDROID_KEY_PASSWORD", ""), first);
    assert_eq!(options("", ""), format!("{first} --key-pass env:ANDROID_KEY_PASSWORD"));
    for name in ["ANDROID_KEYSTORE", "ANDROID_KEYSTORE_PASSWORD", "ANDROID_KEY_ALIAS"] {
        assert_eq!(options(name, ""), format!("--own-key needs {name}"));
    }
    for path in ["Cargo.toml", "/no/such.jks"] {
        assert!(options("ANDROID_KEYSTORE", path).contains("the absolute path of a file"));
    }
}
