//! A QR code for the terminal.

use anyhow::Result;
use qrcodegen::{QrCode, QrCodeEcc};

/// The blank border that a scanner needs.
const MARGIN: i32 = 4;
/// Whatever the terminal's theme: some scanners can't read light on dark.
const BLACK_ON_WHITE: &str = "\x1b[38;5;16;48;5;231m";
const PLAIN: &str = "\x1b[0m";

/// A character is twice as tall as it is wide, so each holds two rows.
pub fn draw(text: &str) -> Result<String> {
    let code = QrCode::encode_text(text, QrCodeEcc::Medium)?;
    let side = -MARGIN..code.size() + MARGIN;
    let line = |y| {
        let cell = |x| match (code.get_module(x, y), code.get_module(x, y + 1)) {
            (true, true) => '█',
            (true, false) => '▀',
            (false, true) => '▄',
            (false, false) => ' ',
        };
        format!("{BLACK_ON_WHITE}{}{PLAIN}\n", side.clone().map(cell).collect::<String>())
    };
    Ok(side.clone().step_by(2).map(line).collect())
}

#[test]
fn the_drawing_is_the_code_within_its_margin() {
    let url = "http://192.168.1.7:8080/";
    let code = QrCode::encode_text(url, QrCodeEcc::Medium).unwrap();
    let drawing = draw(url).unwrap().replace(BLACK_ON_WHITE, "").replace(PLAIN, "");
    let rows = drawing.lines().flat_map(|line| {
        ["█▀", "█▄"].map(|dark| line.chars().map(|cell| dark.contains(cell)).collect::<Vec<_>>())
    });
    let end = code.size() + 4;
    let expected = (-4..=end).map(|y| (-4..end).map(|x| code.get_module(x, y)).collect::<Vec<_>>());
    assert_eq!(rows.collect::<Vec<_>>(), expected.collect::<Vec<_>>());
}
