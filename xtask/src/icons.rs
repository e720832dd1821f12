//! Draws every icon from `assets/icon/tiles.svg`. They are committed, so that no build needs this.

use anyhow::Result;

use crate::{
    shell::sh,
    system::{self, SVG},
};

const ON_INK: &str = "--background-color #1B1E2B";
const MONOCHROME: &str = "--stylesheet assets/icon/monochrome.css";

/// Each icon's file, side in pixels, the share of it that the drawing takes, and options.
/// The smaller shares keep the tiles inside whatever shape a launcher cuts out.
const ICONS: [(&str, u32, f32, &str); 8] = [
    ("web/icons/192.png", 192, 0.9, ON_INK),
    ("web/icons/512.png", 512, 0.9, ON_INK),
    ("web/icons/maskable-512.png", 512, 0.66, ON_INK),
    ("web/icons/apple-180.png", 180, 0.82, ON_INK),
    ("ios/TileRotation/Assets.xcassets/AppIcon.appiconset/1024.png", 1024, 0.82, ON_INK),
    ("ios/TileRotation/Assets.xcassets/LaunchTiles.imageset/tiles@3x.png", 480, 1.0, ""),
    ("android/app/src/main/res/mipmap-xxxhdpi/icon_foreground.png", 432, 0.52, ""),
    ("android/app/src/main/res/mipmap-xxxhdpi/icon_monochrome.png", 432, 0.52, MONOCHROME),
];

pub fn draw() -> Result<()> {
    system::provide(&[SVG])?;
    for (file, side, share, options) in ICONS {
        let margin = (side as f32 * (1.0 - share) / 2.0) as u32;
        let drawing = side - 2 * margin;
        let page = format!("--page-width {side} --page-height {side} --width {drawing}");
        let words = format!("{page} --left {margin} --top {margin} {options} --output {file}");
        sh().cmd("rsvg-convert")
            .args(words.split_whitespace())
            .arg("assets/icon/tiles.svg")
            .run()?;
    }
    Ok(())
}
