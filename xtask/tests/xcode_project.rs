//! What can be known of the Xcode project without Xcode: it parses, and all that it names exists.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use plist::{Dictionary, Value};

fn ios() -> PathBuf {
    Path::new("../ios").into()
}

fn plist(path: &str) -> Dictionary {
    Value::from_file(ios().join(path)).unwrap().into_dictionary().unwrap()
}

fn project() -> Dictionary {
    plist("TileRotation.xcodeproj/project.pbxproj")
}

fn at<'a>(start: &'a Dictionary, keys: &[&str]) -> &'a Value {
    let (first, rest) = keys.split_first().unwrap();
    rest.iter().fold(&start[*first], |value, key| &value.as_dictionary().unwrap()[*key])
}

fn text<'a>(start: &'a Dictionary, keys: &[&str]) -> &'a str {
    at(start, keys).as_string().unwrap()
}

fn strings(value: &Value) -> Vec<&str> {
    match value {
        Value::String(text) => vec![text],
        Value::Array(values) => values.iter().flat_map(strings).collect(),
        Value::Dictionary(values) => values.values().flat_map(strings).collect(),
        _ => Vec::new(),
    }
}

fn objects_of<'a>(project: &'a Dictionary, kind: &str) -> Vec<&'a Dictionary> {
    let objects = project["objects"].as_dictionary().unwrap().values();
    objects.filter_map(Value::as_dictionary).filter(|it| text(it, &["isa"]) == kind).collect()
}

#[test]
fn every_object_is_defined_and_used() {
    let project = project();
    let is_id = |text: &&str| text.len() == 24 && text.chars().all(|c| c.is_ascii_hexdigit());
    let used: BTreeSet<_> = project.values().flat_map(strings).filter(is_id).collect();
    let defined = project["objects"].as_dictionary().unwrap().keys().map(String::as_str).collect();
    assert_eq!(used, defined);
}

#[test]
fn every_file_in_a_group_exists() {
    fn count_files(project: &Dictionary, id: &str, folder: &Path) -> usize {
        let object = at(project, &["objects", id]).as_dictionary().unwrap();
        if text(object, &["sourceTree"]) != "<group>" {
            return 0;
        }
        let path = folder.join(object.get("path").and_then(Value::as_string).unwrap_or(""));
        assert!(path.exists(), "{} is missing", path.display());
        let count =
            |children| strings(children).iter().map(|it| count_files(project, it, &path)).sum();
        object.get("children").map_or(1, count)
    }
    let project = project();
    let main = text(&project, &["objects", text(&project, &["rootObject"]), "mainGroup"]);
    let mut references = objects_of(&project, "PBXFileReference");
    references.retain(|it| !["BUILT_PRODUCTS_DIR", "SDKROOT"].contains(&text(it, &["sourceTree"])));
    assert_eq!(count_files(&project, main, &ios()), references.len());
}

/// Debug and Release, of the app rather than of the project.
fn app_configurations(project: &Dictionary) -> Vec<&Dictionary> {
    let mut configurations = objects_of(project, "XCBuildConfiguration");
    configurations.retain(|it| {
        at(it, &["buildSettings"]).as_dictionary().unwrap().contains_key("CARGO_PROFILE")
    });
    assert_eq!(configurations.len(), 2);
    configurations
}

#[test]
fn the_settings_name_real_files_and_profiles_and_agree_with_the_rest_of_the_game() {
    let project = project();
    let manifest = fs::read_to_string("../Cargo.toml").unwrap();
    for configuration in app_configurations(&project) {
        let setting = |name| text(configuration, &["buildSettings", name]);
        assert!(manifest.contains(&format!("[profile.{}]", setting("CARGO_PROFILE"))));
        assert_eq!(setting("MARKETING_VERSION"), env!("CARGO_PKG_VERSION"));
        assert_eq!(setting("TARGETED_DEVICE_FAMILY"), "1,2");
        assert!(plist(setting("INFOPLIST_FILE")).contains_key("CFBundleExecutable"));
        let entitlements = plist(setting("ENTITLEMENTS_WITHOUT_SITE"));
        assert_eq!(entitlements["com.apple.developer.game-center"].as_boolean(), Some(true));
        assert!(asset(setting("ASSETCATALOG_COMPILER_APPICON_NAME"), "appiconset").exists());
    }
    let script = objects_of(&project, "PBXShellScriptBuildPhase")[0];
    assert!(ios().join(strings(&script["inputPaths"])[0].replace("$(SRCROOT)/", "")).is_file());
}

#[test]
fn a_site_adds_the_entitlement_for_its_links_and_nothing_else() {
    for configuration in app_configurations(&project()) {
        let setting = |name| text(configuration, &["buildSettings", name]);
        // With a site the inner name is of no setting, so Xcode takes the default.
        let choice = "$(ENTITLEMENTS_WITHOUT_SITE$(TILE_ROTATION_SITE):default=";
        let with_site = setting("CODE_SIGN_ENTITLEMENTS").strip_prefix(choice).unwrap();
        let mut with_site = plist(with_site.strip_suffix(')').unwrap());
        let domains = with_site.remove("com.apple.developer.associated-domains").unwrap();
        assert_eq!(strings(&domains), ["applinks:$(TILE_ROTATION_HOST)"]);
        assert_eq!(setting("TILE_ROTATION_HOST"), "$(TILE_ROTATION_SITE:file)");
        assert_eq!(with_site, plist(setting("ENTITLEMENTS_WITHOUT_SITE")));
    }
}

#[test]
fn the_script_puts_the_notices_where_xcode_expects_them_before_it_signs() {
    let project = project();
    let outputs = strings(&objects_of(&project, "PBXShellScriptBuildPhase")[0]["outputPaths"]);
    let folder = outputs.iter().find_map(|path| path.strip_suffix("/NOTICES.txt")).unwrap();
    let script = fs::read_to_string(ios().join("build-game.sh")).unwrap();
    assert!(script.contains(&format!("--into \"{}\"", folder.replace(['(', ')'], ""))));
}

/// With a cargo of our own, which says what it was asked and makes an executable of each quality.
#[test]
#[cfg(unix)]
fn the_script_builds_by_xtask_with_the_cargo_of_cargo_home_and_without_xcodes_sdk() {
    use std::{os::unix::fs::symlink, process::Command};

    for (profile, dist, flag) in [("small", "dist", ""), ("draft", "dist/draft", " --draft")] {
        let root = temp_dir::TempDir::new().unwrap();
        let home = root.child("rust tools");
        for folder in [root.child("ios"), home.join("bin")] {
            fs::create_dir_all(folder).unwrap();
        }
        // `cargo xtask` is then the shell running the file `xtask`.
        symlink("/bin/sh", home.join("bin/cargo")).unwrap();
        let built = format!("{dist}/ios/aarch64-apple-ios");
        let xtask = format!(
            "mkdir -p {built}; echo \"$*, $CARGO_HOME, $RUSTUP_HOME, $SDKROOT\" >{built}/tile-rotation"
        );
        fs::write(root.child("xtask"), xtask).unwrap();
        let status = Command::new("bash")
            .arg(ios().join("build-game.sh"))
            .envs([("PLATFORM_NAME", "iphoneos"), ("ARCHS", "arm64"), ("CARGO_PROFILE", profile)])
            .envs([("EXECUTABLE_PATH", "app/game"), ("UNLOCALIZED_RESOURCES_FOLDER_PATH", "app")])
            .envs([("RUSTUP_HOME", "toolchains"), ("SDKROOT", "the phone's")])
            .envs([("SRCROOT", root.child("ios")), ("TARGET_BUILD_DIR", root.child("build"))])
            .env("CARGO_HOME", &home)
            .status();
        assert!(status.unwrap().success());
        assert_eq!(
            fs::read_to_string(root.child("build/app/game")).unwrap(),
            format!("ios --target aarch64-apple-ios{flag}, {}, toolchains, \n", home.display())
        );
    }
}

/// App Store Connect refuses `true` without the code that it gives for approved documents.
#[test]
fn encryption_is_declared_as_exempt_or_with_apples_code() {
    let info = plist("TileRotation/Info.plist");
    let has_code = info.contains_key("ITSEncryptionExportComplianceCode");
    assert_eq!(info["ITSAppUsesNonExemptEncryption"].as_boolean(), Some(has_code));
}

fn asset(name: &str, kind: &str) -> PathBuf {
    ios().join(format!("TileRotation/Assets.xcassets/{name}.{kind}"))
}

#[test]
fn info_plist_names_the_launch_screens_assets_and_the_games_scene_delegate() {
    let info = plist("TileRotation/Info.plist");
    assert!(asset(text(&info, &["UILaunchScreen", "UIColorName"]), "colorset").exists());
    assert!(asset(text(&info, &["UILaunchScreen", "UIImageName"]), "imageset").exists());
    let role = [
        "UIApplicationSceneManifest",
        "UISceneConfigurations",
        "UIWindowSceneSessionRoleApplication",
    ];
    let scene = at(&info, &role).as_array().unwrap()[0].as_dictionary().unwrap();
    let class = format!("#[name = \"{}\"]", text(scene, &["UISceneDelegateClassName"]));
    assert!(fs::read_to_string("../src/app/hosts/ios/scene.rs").unwrap().contains(&class));
}

#[test]
fn every_picture_in_the_catalogue_exists() {
    let mut pictures = 0;
    for set in fs::read_dir(ios().join("TileRotation/Assets.xcassets")).unwrap() {
        let set = set.unwrap().path();
        let file = if set.is_dir() { set.join("Contents.json") } else { set.clone() };
        let contents: serde_json::Value = serde_json::from_slice(&fs::read(file).unwrap()).unwrap();
        for image in contents["images"].as_array().into_iter().flatten() {
            assert!(set.join(image["filename"].as_str().unwrap()).is_file(), "{image}");
            pictures += 1;
        }
    }
    assert_eq!(pictures, 2);
}

#[test]
fn the_icon_is_1024_pixels_square_and_opaque_as_the_store_demands() {
    let png = fs::read(asset("AppIcon", "appiconset").join("1024.png")).unwrap();
    let (side, eight_bit_rgb) = (1024_u32.to_be_bytes(), [8, 2]);
    assert_eq!(png[16..26], [&side[..], &side, &eight_bit_rgb].concat());
}

#[test]
fn the_privacy_manifest_gives_reasons_and_is_in_the_app() {
    let privacy = plist("TileRotation/PrivacyInfo.xcprivacy");
    assert_eq!(privacy["NSPrivacyTracking"].as_boolean(), Some(false));
    assert!(strings(&privacy["NSPrivacyAccessedAPITypes"]).contains(&"C617.1"));
    let project = project();
    let resources = strings(&objects_of(&project, "PBXResourcesBuildPhase")[0]["files"]);
    let path =
        |id| text(&project, &["objects", text(&project, &["objects", id, "fileRef"]), "path"]);
    let paths: Vec<_> = resources.into_iter().map(path).collect();
    assert_eq!(paths, ["Assets.xcassets", "PrivacyInfo.xcprivacy"]);
}

#[test]
fn the_scheme_builds_the_target() {
    let file = ios().join("TileRotation.xcodeproj/xcshareddata/xcschemes/TileRotation.xcscheme");
    let (scheme, project) = (fs::read_to_string(file).unwrap(), project());
    let scheme = roxmltree::Document::parse(&scheme).unwrap();
    let targets = scheme.descendants().filter_map(|node| node.attribute("BlueprintIdentifier"));
    let kinds: Vec<_> = targets.map(|id| text(&project, &["objects", id, "isa"])).collect();
    assert_eq!(kinds, ["PBXNativeTarget"; 2]);
}
