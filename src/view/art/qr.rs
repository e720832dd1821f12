use bevy::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

use super::canvas::Canvas;

/// The clear margin that a scanner needs, in modules.
const QUIET_ZONE: u32 = 4;

/// Black on white in both themes, each module a whole number of pixels.
pub(super) fn draw(link: &str, pixels: u32) -> Canvas {
    let Ok(code) = QrCode::encode_text(link, QrCodeEcc::Medium) else {
        return Canvas::new(pixels, Srgba::WHITE);
    };
    let modules = code.size() as u32;
    let module = (pixels / (modules + 2 * QUIET_ZONE)).max(1);
    let margin = (pixels.saturating_sub(module * modules) / 2) as f32;
    Canvas::washed(pixels, |point| {
        let at = ((point * pixels as f32 - margin) / module as f32).floor().as_ivec2();
        if code.get_module(at.x, at.y) { Srgba::BLACK } else { Srgba::WHITE }
    })
}
