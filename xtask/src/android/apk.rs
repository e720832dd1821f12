//! An APK for sideloading, made without Gradle from the store build's manifest and resources.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};

use super::{Abi, dex, key::Key, library, manifest, sdk};
use crate::{
    build_cache,
    cross::Quality,
    notices, paths,
    shell::{cmd, sh},
    site::Site,
    size,
    system::{self, ANDROID_FRAMEWORK, APK_TOOLS, SMALI},
};

pub const MOST_BYTES: u64 = 7_700_000;
const VERSION: &str = env!("CARGO_PKG_VERSION");

const DEBIAN_FRAMEWORK_API: u32 = 29;

/// The last API in which Back reaches the game without `enableOnBackInvokedCallback`, which
/// Debian's framework doesn't know.
const TARGET_SDK: &str = "35";

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    quality: Quality,
    /// Sign with the key that ANDROID_KEYSTORE names, and not with the debug key
    #[arg(long)]
    own_key: bool,
}

impl From<Quality> for Options {
    fn from(quality: Quality) -> Self {
        Self { quality, own_key: false }
    }
}

pub fn build(options: impl Into<Options>) -> Result<PathBuf> {
    let Options { quality, own_key } = options.into();
    let (tools, apk) = (Tools::provide()?, quality.dist().join("tile-rotation.apk"));
    let key = if own_key { Key::own()? } else { Key::debug()? };
    let symbols = quality.dist().join("tile-rotation-apk-symbols");
    let fill = |contents: &Path| library::export(Abi::Arm64, quality, contents, &symbols);
    pack(&tools, &key, quality, fill, &apk)?;
    verify(&tools, &apk)?;
    if !quality.draft {
        size::check("the APK", fs::metadata(&apk)?.len(), MOST_BYTES)?;
    }
    println!("The APK is {}, and its symbols are in {}", apk.display(), symbols.display());
    Ok(apk)
}

/// The same package around Bevy alone. It is only weighed: the manifest names the game's entry point.
pub fn build_bare() -> Result<PathBuf> {
    let apk = build_cache::folder("android").join("bare.apk");
    pack(&Tools::provide()?, &Key::debug()?, Quality::RELEASE, library::export_bare, &apk)?;
    Ok(apk)
}

fn pack(
    tools: &Tools,
    key: &Key,
    quality: Quality,
    fill: impl Fn(&Path) -> Result<()>,
    apk: &Path,
) -> Result<()> {
    let site = Site::given()?;
    let _alone = paths::lock("apk")?;
    let work = paths::emptied(build_cache::folder("android").join("apk"))?;
    let contents = work.join("contents");
    fill(&contents)?;
    match &tools.sdk {
        Some(sdk) => dex::compile(sdk, &tools.framework, &work, &contents)?,
        None => dex::assemble(&contents)?,
    }

    let source = paths::root().join("android/app/src/main");
    let manifest = manifest::complete(&sdk::application_id()?, site.as_ref(), tools.api)?;
    let code = sdk::numbers(VERSION).iter().fold(0, |code, part| code * 1000 + part).to_string();
    let (oldest, framework) = (sdk::property("minSdk")?, &tools.framework);
    let [aapt, zipalign, apksigner] = tools.programs();
    let _in_work = sh().push_dir(&work);
    sh().write_file("AndroidManifest.xml", manifest)?;
    cmd!(sh(), "{aapt} package -M AndroidManifest.xml -0 arsc -F unaligned.apk")
        .args(["--min-sdk-version", &oldest, "--target-sdk-version", TARGET_SDK])
        .args(["--version-name", VERSION, "--version-code", &code])
        .args([Path::new("-S"), &source.join("res"), Path::new("-I"), framework])
        .arg("contents")
        .run()?;
    // It takes most of a minute, and a thirtieth off the size.
    let zopfli = (!quality.draft).then_some("-z");
    cmd!(sh(), "{zipalign} {zopfli...} 4 unaligned.apk game.apk").run()?;
    cmd!(sh(), "{apksigner} sign --v4-signing-enabled false").args(&key.0).arg("game.apk").run()?;
    paths::copy("game.apk", apk)
}

/// Reads the APK back as a phone's installer would.
fn verify(tools: &Tools, apk: &Path) -> Result<()> {
    let [aapt, zipalign, apksigner] = tools.programs();
    cmd!(sh(), "{apksigner} verify {apk}").run()?;
    cmd!(sh(), "{zipalign} -c 4 {apk}").run()?;
    let badging = cmd!(sh(), "{aapt} dump badging {apk}").read()?;
    for expected in [
        "application: label='Tile Rotation' icon='res/mipmap-anydpi-v26/icon.xml'",
        "native-code: 'arm64-v8a'",
        "sdkVersion:'26'",
    ] {
        ensure!(badging.contains(expected), "the APK lacks `{expected}`. It has:\n{badging}");
    }
    let files = cmd!(sh(), "{aapt} list {apk}").read()?;
    for expected in [&format!("assets/{}", notices::FILE), dex::FILE] {
        ensure!(files.lines().any(|file| file == expected), "the APK lacks {expected}");
    }
    // The badging leaves an alias out.
    let manifest = cmd!(sh(), "{aapt} dump xmltree {apk} AndroidManifest.xml").read()?;
    let alias = manifest.split_once("E: activity-alias").unwrap_or_default().1;
    for expected in [manifest::LAUNCHER, manifest::ACTIVITY, "android.intent.category.LAUNCHER"] {
        ensure!(alias.contains(expected), "the APK's launcher lacks {expected}:\n{manifest}");
    }
    Ok(())
}

/// The SDK's packaging tools, or else Debian's.
struct Tools {
    sdk: Option<PathBuf>,
    framework: PathBuf,
    /// The framework's.
    api: u32,
}

impl Tools {
    fn provide() -> Result<Self> {
        let newest = |kind: &str| sdk::newest(&sdk::sdk()?.join(kind));
        if let (Some(tools), Some(platform)) = (newest("build-tools"), newest("platforms")) {
            let name = platform.file_name().unwrap_or_default().to_string_lossy();
            // A preview has a name in place of a number.
            let api = sdk::numbers(&name).first().copied().unwrap_or(DEBIAN_FRAMEWORK_API);
            return Ok(Self { sdk: Some(tools), framework: platform.join("android.jar"), api });
        }
        ensure!(
            system::is_debian(),
            "this system needs the Android SDK for an APK: set ANDROID_HOME"
        );
        system::provide(&[APK_TOOLS, SMALI])?;
        Ok(Self { sdk: None, framework: ANDROID_FRAMEWORK.into(), api: DEBIAN_FRAMEWORK_API })
    }

    fn programs(&self) -> [PathBuf; 3] {
        let signer = if cfg!(windows) { "apksigner.bat" } else { "apksigner" };
        ["aapt", "zipalign", signer].map(|name| self.sdk.clone().unwrap_or_default().join(name))
    }
}
