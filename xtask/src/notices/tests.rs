use anyhow::anyhow;
use temp_dir::TempDir;

use super::*;

fn library(folder: &TempDir, name: &str, licence: &str, files: &[(&str, &str)]) -> Crate {
    let folder = folder.child(name);
    for (file, text) in [("Cargo.toml", "")].iter().chain(files) {
        paths::write(&folder.join(file), text).unwrap();
    }
    Crate {
        name: name.into(),
        version: "1.0.0".into(),
        license: (!licence.is_empty()).then(|| licence.into()),
        manifest_path: Some(folder.join("Cargo.toml")),
        ..Crate::default()
    }
}

#[test]
fn a_text_is_given_once_however_it_is_wrapped() {
    let folder = TempDir::new().unwrap();
    let notices = compose(&[
        library(&folder, "ash", "MIT", &[("LICENSE", "Ann lends this.")]),
        library(&folder, "elm", "MIT", &[("license-mit", "\n  Ann lends\r\nthis.\n")]),
        library(&folder, "oak", "MIT", &[("COPYING", "Bo lends this.")]),
    ])
    .unwrap();
    assert_eq!(notices.matches("Ann lends").count(), 1);
    assert!(notices.contains(&section("ash 1.0.0\nelm 1.0.0", "Ann lends this.")));
    assert!(notices.contains(&section("oak 1.0.0", "Bo lends this.")));
}

#[test]
fn notices_and_the_licences_of_borrowed_code_are_kept_but_no_source() {
    let folder = TempDir::new().unwrap();
    let files = [
        ("NOTICE.md", "a notice"),
        ("src/copying.rs", "source"),
        ("terms.txt", "declared"),
        ("third_party/LICENSE", "borrowed"),
    ];
    let ash =
        Crate { license_file: Some("terms.txt".into()), ..library(&folder, "ash", "", &files) };
    assert_eq!(texts::of(&ash).unwrap().all, ["a notice", "declared", "borrowed"]);
}

#[test]
fn a_crate_with_no_licence_file_gets_the_standard_texts_and_its_authors() {
    let folder = TempDir::new().unwrap();
    let ash = Crate {
        authors: vec!["Ann <ann@example.org>".into(), "Bo".into()],
        ..library(&folder, "ash", "Zlib/BSL-1.0", &[("vendor/LICENSE", "borrowed")])
    };
    let notices = compose(&[ash, library(&folder, "elm", "Zlib", &[])]).unwrap();
    for expected in [
        "ash 1.0.0: Zlib/BSL-1.0\n    Copyright Ann, Bo.",
        "elm 1.0.0: Zlib\n    Copyright the authors of elm.",
        "Boost Software License",
        "ash 1.0.0\nelm 1.0.0\n---",
    ] {
        assert!(notices.contains(expected), "{expected}");
    }
}

#[test]
fn a_crate_whose_terms_are_unknown_stops_the_build() {
    let folder = TempDir::new().unwrap();
    for (licence, why) in [
        ("", "it names no licence, and ships none"),
        ("LicenseRef-Own", r#"it ships none, and "LicenseRef-Own" is not a standard licence"#),
        ("ask me", r#"it ships none, and "ask me" is not a standard licence"#),
    ] {
        let error = compose(&[library(&folder, "ash", licence, &[])]).unwrap_err();
        assert_eq!(format!("{error:#}"), format!("no licence text for ash 1.0.0: {why}"));
    }
}

#[test]
fn missing_or_cut_notices_are_refused() {
    let whole = compose(&[]).unwrap();
    let cut = check("the APK", Ok(whole[..1000].into())).unwrap_err();
    assert_eq!(cut.to_string(), "NOTICES.txt is not whole in the APK");
    let missing = check("the APK", Err(anyhow!("no such file"))).unwrap_err();
    assert_eq!(missing.to_string(), "the APK lacks NOTICES.txt");
    check("the APK", Ok(whole)).unwrap();
}

#[test]
fn each_package_lists_its_own_crates_and_nothing_of_this_machine() {
    for (target, linked, not_linked) in [
        ("aarch64-linux-android", "android-activity", "objc2-game-kit"),
        ("aarch64-apple-ios", "objc2-game-kit", "android-activity"),
        ("wasm32-unknown-unknown", "web-sys", "rustls"),
        (THIS_MACHINE, "arboard", "android-activity"),
    ] {
        let notices = compose(&crates::linked_for(target).unwrap()).unwrap();
        let lists = |name: &str| notices.contains(&format!("\n{name} "));
        assert!(lists("bevy") && lists(linked), "{target}");
        for name in [not_linked, "sqlx", "serde_derive", "tile-rules"] {
            assert!(!lists(name), "{target} lists {name}");
        }
        assert!(notices.contains("Victor Engel") && notices.contains("SIL OPEN FONT LICENSE"));
        let root = paths::root().display().to_string();
        for private in [&root, ".cargo", "registry+", "index.crates.io"] {
            assert!(!notices.contains(private), "{target} names {private}");
        }
    }
}
