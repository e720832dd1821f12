//! Cuts Manrope down to the letters in use, and Noto Sans to those of them that Manrope lacks.

use std::{collections::BTreeSet, fs, path::Path};

use anyhow::{Context, Result};

use super::Language;
use crate::{
    paths,
    shell::{cmd, sh},
    system::{self, FONTS},
};

const MANROPE: &str = "/usr/share/fonts/truetype/manrope/Manrope";
const NOTO: &str = "/usr/share/fonts/opentype/noto/NotoSansCJK";
/// What the code puts on screen by itself.
const SYMBOLS: &str = "–—‘’“”•…⁰⁴⁵⁶⁷⁸⁹→−\u{2060}";

type Letters = BTreeSet<char>;

pub fn subset(languages: &[Language]) -> Result<()> {
    system::provide(&[FONTS])?;
    let whole = fs::read(format!("{MANROPE}-Bold.ttf")).context("Manrope is not installed")?;
    let manrope = ttf_parser::Face::parse(&whole, 0)?;
    let split = |text: &str| -> (Letters, Letters) {
        text.chars()
            .filter(|it| !it.is_control())
            .partition(|&it| manrope.glyph_index(it).is_some())
    };
    let folder = paths::root().join("assets/font");

    // All Latin letters stay, for the names that players give their rules.
    let (mut shared, _) = split(&(' '..='ž').chain(SYMBOLS.chars()).collect::<String>());
    let mut names = Letters::new();
    for language in languages {
        let [(in_manrope, own), (in_name, own_name)] =
            [split(&language.messages()?), split(&language.name)];
        shared.extend(in_manrope.into_iter().chain(in_name));
        names.extend(own_name);
        for (weight, file) in [("Regular", "medium.otf"), ("Bold", "bold.otf")] {
            if !own.is_empty() {
                let source = format!("{NOTO}-{weight}.ttc");
                cut(&source, noto_face(&language.tag), &own, &language.folder.join(file))?;
            }
        }
    }
    for weight in ["Medium", "Bold"] {
        let file = folder.join(format!("Manrope-{weight}.ttf"));
        cut(&format!("{MANROPE}-{weight}.ttf"), 0, &shared, &file)?;
    }
    cut(
        &format!("{NOTO}-Bold.ttc"),
        noto_face("zh-Hans"),
        &names,
        &folder.join("NotoSans-names.otf"),
    )
}

/// The same character is drawn differently from one country to the next.
fn noto_face(tag: &str) -> u8 {
    match tag {
        "ja" => 0,
        "ko" => 1,
        "zh-Hans" => 2,
        _ => 3,
    }
}

fn cut(source: &str, face: u8, letters: &Letters, output: &Path) -> Result<()> {
    let codes: Vec<_> = letters.iter().map(|&letter| format!("{:x}", u32::from(letter))).collect();
    let (face, codes) = (face.to_string(), codes.join(","));
    cmd!(sh(), "hb-subset {source} --face-index={face} --unicodes={codes} --output-file {output}")
        // The outline of `.notdef` is the placeholder for a letter that no font has.
        .args(["--notdef-outline", "--no-hinting", "--layout-features=kern,tnum"])
        .arg("--drop-tables+=BASE,VORG,vhea,vmtx")
        .read()?;
    println!("{} letters in {}", letters.len(), output.display());
    Ok(())
}
