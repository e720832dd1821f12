//! The Linux packages that each job needs, and installing those that are missing.

use std::{fs, path::Path};

use anyhow::{Result, bail};

use crate::{
    paths,
    shell::{self, cmd, sh},
};

/// Something that a job needs, and its packages for apt, dnf and pacman.
pub struct Need(Check, [&'static str; 3]);

/// How to tell that a need is met, whatever installed it.
enum Check {
    Program(&'static str),
    Library(&'static str),
    /// A file or folder with something in it, at one of these paths.
    Path(&'static [&'static str]),
}

use Check::{Library, Program};

pub const WINDOW: &[Need] = &[
    Need(Library("libX11-xcb.so.1"), ["libx11-xcb1", "libX11-xcb", "libx11"]),
    Need(Library("libXcursor.so.1"), ["libxcursor1", "libXcursor", "libxcursor"]),
    Need(Library("libXi.so.6"), ["libxi6", "libXi", "libxi"]),
    Need(
        Library("libxkbcommon-x11.so.0"),
        ["libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"],
    ),
    Need(Library("libvulkan.so.1"), ["libvulkan1", "vulkan-loader", "vulkan-icd-loader"]),
    Need(
        Check::Path(&["/usr/share/vulkan/icd.d", "/etc/vulkan/icd.d"]),
        ["mesa-vulkan-drivers", "mesa-vulkan-drivers", "vulkan-swrast"],
    ),
];

pub const SOUND: &[Need] = &[
    Need(Program("pkg-config"), ["pkg-config", "pkgconf-pkg-config", "pkgconf"]),
    Need(
        Check::Path(&["/usr/include/alsa/asoundlib.h"]),
        ["libasound2-dev", "alsa-lib-devel", "alsa-lib"],
    ),
];

pub const VIRTUAL_DISPLAY: &[Need] = &[
    Need(Program("Xvfb"), ["xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb"]),
    Need(Program("xdotool"), ["xdotool"; 3]),
    Need(Program("import"), ["imagemagick", "ImageMagick", "imagemagick"]),
    Need(
        Library("libvulkan_lvp.so"),
        ["mesa-vulkan-drivers", "mesa-vulkan-drivers", "vulkan-swrast"],
    ),
];

pub const OPENGL: &[Need] = &[
    Need(Library("libEGL.so.1"), ["libegl1", "libglvnd-egl", "libglvnd"]),
    Need(Library("libGLESv2.so.2"), ["libgles2", "libglvnd-gles", "libglvnd"]),
    Need(
        Library("libEGL_mesa.so.0"),
        ["libegl-mesa0 libgl1-mesa-dri", "mesa-libEGL mesa-dri-drivers", "mesa"],
    ),
];

pub const DATABASE: &[Need] = &[Need(
    Check::Path(&["/usr/lib/postgresql", "/usr/bin/initdb"]),
    ["postgresql", "postgresql-server", "postgresql"],
)];

pub const CLANG: &[Need] =
    &[Need(Program("clang"), ["clang"; 3]), Need(Program("ar"), ["binutils"; 3])];

pub const NODE: &[Need] = &[Need(Program("npm"), ["npm"; 3])];
pub const BROWSER: &[Need] = &[Need(Program("chromium"), ["chromium"; 3])];
pub const OTHER_BROWSERS: &[Need] = &[
    Need(Program("firefox"), ["firefox-esr", "firefox", "firefox"]),
    Need(Program("WebKitWebDriver"), ["webkit2gtk-driver", "webkitgtk6.0", "webkitgtk-6.0"]),
];
pub const SHELLCHECK: &[Need] =
    &[Need(Program("shellcheck"), ["shellcheck", "ShellCheck", "shellcheck"])];
pub const SYSTEMD: &[Need] = &[Need(Program("systemd-analyze"), ["systemd"; 3])];
pub const SVG: &[Need] =
    &[Need(Program("rsvg-convert"), ["librsvg2-bin", "librsvg2-tools", "librsvg"])];

/// The whole fonts, and what cuts them down. Only Debian and its kin keep them at these paths.
pub const FONTS: &[Need] = &[
    Need(Program("hb-subset"), ["libharfbuzz-bin"; 3]),
    Need(Check::Path(&["/usr/share/fonts/truetype/manrope"]), ["fonts-manrope"; 3]),
    Need(
        Check::Path(&["/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc"]),
        ["fonts-noto-cjk"; 3],
    ),
];

/// What stands between a program and a Linux screen reader.
pub const ACCESSIBILITY_BUS: &[Need] = &[
    Need(Program("dbus-daemon"), ["dbus-daemon", "dbus-daemon", "dbus"]),
    Need(Check::Path(&["/usr/share/dbus-1/services/org.a11y.Bus.service"]), ["at-spi2-core"; 3]),
];

/// Simon Tatham's Net, the benchmarks' baseline.
pub const NET: &[Need] = &[Need(
    Check::Path(&["/usr/games/sgt-net", "/usr/bin/sgt-net"]),
    ["sgt-puzzles", "puzzles", "puzzles"],
)];

pub const ANDROID_FRAMEWORK: &str = "/usr/share/android-framework-res/framework-res.apk";

/// Only Debian and its kin have these.
pub const APK_TOOLS: &[Need] = &[
    Need(Program("aapt"), ["aapt"; 3]),
    Need(Program("zipalign"), ["zipalign"; 3]),
    Need(Program("apksigner"), ["apksigner"; 3]),
    Need(Program("keytool"), ["default-jre-headless"; 3]),
    Need(Check::Path(&[ANDROID_FRAMEWORK]), ["android-framework-res"; 3]),
];

/// Only Debian and its kin are known to have it.
pub const SMALI: &[Need] = &[Need(Program("smali"), ["libsmali-java"; 3])];

/// For the tests of the calls to Android. `enjarify` turns a dex into what a JVM can run.
pub const JAVA: &[Need] = &[
    Need(Program("javac"), ["default-jdk-headless", "java-latest-openjdk-devel", "jdk-openjdk"]),
    Need(Program("enjarify"), ["enjarify"; 3]),
];

pub fn is_debian() -> bool {
    Path::new("/etc/debian_version").exists()
}

/// Each package manager with its words for installing, in the order of a [`Need`]'s packages.
const MANAGERS: [(&str, &str); 3] = [
    ("apt-get", "install -y --no-install-recommends"),
    ("dnf", "install -y"),
    ("pacman", "-S --needed --noconfirm"),
];

/// Installs what is missing or, without the right to, fails with the line that does.
/// Other systems than Linux come with what the game needs.
pub fn provide(groups: &[&[Need]]) -> Result<()> {
    if !cfg!(target_os = "linux") {
        return Ok(());
    }
    let libraries = known_libraries();
    let needs = groups.iter().copied().flatten();
    let missing: Vec<_> = needs.filter(|need| !need.0.holds(&libraries)).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let Some(manager) = MANAGERS.iter().position(|(name, _)| shell::find(name).is_some()) else {
        // Such a system keeps its files elsewhere, so they may well be there.
        eprintln!("This may need what Debian calls: {}", packages(&missing, 0));
        return Ok(());
    };
    let line = install_line(&missing, manager);
    let is_root = cmd!(sh(), "id -u").read().is_ok_and(|id| id == "0");
    let run = if is_root { "env" } else { "sudo" };
    let as_root =
        |line: &str| cmd!(sh(), "{run} DEBIAN_FRONTEND=noninteractive").args(line.split(' ')).run();
    if !is_root && cmd!(sh(), "sudo -n true").output().is_err() {
        bail!("some system packages are missing. Install them, then try again:\n\n  sudo {line}\n");
    }
    let _alone = paths::lock("system")?;
    if MANAGERS[manager].0 == "apt-get" {
        as_root("apt-get update -qq")?;
    }
    Ok(as_root(&line)?)
}

impl Check {
    fn holds(&self, libraries: &str) -> bool {
        match self {
            Program(name) => shell::find(name).is_some(),
            Library(name) => libraries.split_whitespace().any(|word| word == *name),
            Self::Path(paths) => paths.iter().map(Path::new).any(|path| {
                path.is_file() || fs::read_dir(path).is_ok_and(|mut files| files.next().is_some())
            }),
        }
    }
}

fn known_libraries() -> String {
    let ldconfig = shell::find("ldconfig").unwrap_or("/sbin/ldconfig".into());
    cmd!(sh(), "{ldconfig} -p").read().unwrap_or_default()
}

fn install_line(needs: &[&Need], manager: usize) -> String {
    let (program, install) = MANAGERS[manager];
    format!("{program} {install} {}", packages(needs, manager))
}

fn packages(needs: &[&Need], manager: usize) -> String {
    let mut names: Vec<_> = needs.iter().map(|need| need.1[manager]).collect();
    names.sort_unstable();
    names.dedup();
    names.join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_install_line_names_each_package_once() {
        let needs = [&WINDOW[5], &VIRTUAL_DISPLAY[0], &VIRTUAL_DISPLAY[3]];
        assert_eq!(
            install_line(&needs, 1),
            "dnf install -y mesa-vulkan-drivers xorg-x11-server-Xvfb"
        );
    }

    #[test]
    fn a_library_is_known_by_its_whole_name() {
        let listing = "\tlibXi.so.6 (libc6,x86-64) => /lib/libXi.so.6\n";
        assert!(Library("libXi.so.6").holds(listing));
        assert!(!Library("libXi.so").holds(listing));
    }
}
