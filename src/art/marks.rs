//! What is drawn over the faces: masks, stones and markers.
//!
//! Each has both a dark and a light line in it, so that it shows on any face, with or without
//! colour vision. The three masks also differ in shape.

use bevy::prelude::*;
use tile_rules::Colour;

use super::canvas::{Canvas, circle, inset_square, polygon, polyline};
use crate::theme::rgb;

/// How far a stone's middle is from its tile's, along each axis, in tiles.
pub(crate) const STONE_OFFSET: f32 = 0.195;
pub(crate) const STONE_RADIUS: f32 = 0.265;

const DARK: Srgba = rgb(0x14151C);
const RED: Srgba = rgb(0xFF4757);
const YELLOW: Srgba = rgb(0xFFD21F);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mark {
    /// A closed frame.
    RedMask,
    /// Four corners.
    YellowMask,
    /// Hatching.
    StoneMask,
    /// A notch on the top edge.
    Mismatch,
    /// It fills the picture.
    Stone(Colour),
    /// White, to be tinted, as are the rest.
    Frame,
    Disc,
    /// A stripe from left to right with soft sides, to be stretched.
    Bar,
    /// All but a quarter circle round the bottom right.
    Corner,
}

impl Mark {
    pub(super) fn draw(self, pixels: u32) -> Canvas {
        let is_tinted = matches!(self, Self::Disc | Self::Bar | Self::Corner);
        let mut canvas = Canvas::new(pixels, if is_tinted { Srgba::WHITE } else { DARK });
        match self {
            Self::RedMask => red_mask(&mut canvas),
            Self::YellowMask => yellow_mask(&mut canvas),
            Self::StoneMask => stone_mask(&mut canvas),
            Self::Mismatch => {
                let notch = polygon(&[(0.36, 0.0), (0.5, 0.17), (0.64, 0.0)]);
                canvas.fill(&notch, Srgba::WHITE);
                canvas.stroke(&polyline(&[(0.36, 0.0), (0.5, 0.17), (0.64, 0.0)]), 0.04, DARK);
            }
            Self::Stone(colour) => stone(&mut canvas, colour),
            Self::Frame => {
                canvas.stroke(&inset_square(0.075, 0.15), 0.14, DARK);
                canvas.stroke(&inset_square(0.075, 0.15), 0.085, Srgba::WHITE);
            }
            Self::Disc => canvas.fill(&circle(0.5, 0.5, 0.5), Srgba::WHITE),
            Self::Bar => canvas.fill(&inset_square(0.0, 0.0), Srgba::WHITE),
            Self::Corner => {
                let beyond = |point: Vec2| (point.distance(Vec2::ONE) - 1.0) * pixels as f32 + 0.5;
                canvas = Canvas::washed(pixels, |point| {
                    Srgba::WHITE.with_alpha(beyond(point).clamp(0.0, 1.0))
                });
            }
        }
        canvas
    }
}

fn red_mask(canvas: &mut Canvas) {
    let frame = inset_square(0.1, 0.15);
    canvas.fill(&frame, RED.with_alpha(0.12));
    canvas.stroke(&frame, 0.09, rgb(0x4A0710));
    canvas.stroke(&inset_square(0.142, 0.11), 0.022, rgb(0xFFE3E0));
    canvas.stroke(&frame, 0.056, RED);
}

fn yellow_mask(canvas: &mut Canvas) {
    canvas.fill(&inset_square(0.1, 0.12), YELLOW.with_alpha(0.14));
    for (width, colour) in [(0.11, rgb(0x3D2E00)), (0.062, YELLOW)] {
        for corner in [
            "M12 32V22q0-10 10-10h10",
            "M68 12h10q10 0 10 10v10",
            "M88 68v10q0 10-10 10H68",
            "M32 88H22q-10 0-10-10V68",
        ] {
            canvas.stroke_svg(corner, 100.0, width * 100.0, colour);
        }
    }
}

fn stone_mask(canvas: &mut Canvas) {
    canvas.shade(&inset_square(0.05, 0.14), |point| {
        let stripe = (point.y * 6.0 * std::f32::consts::TAU).cos();
        let light = (stripe * 3.0 - 0.8).clamp(0.0, 1.0);
        rgb(0x3E4257).with_alpha(0.72).mix(&rgb(0xB9BED6).with_alpha(0.75), light)
    });
}

/// The rim has the other shade, so that black shows on black and white on white.
fn stone(canvas: &mut Canvas, colour: Colour) {
    let (rim, shine, shadow) = match colour {
        Colour::Black => (rgb(0xF3F0E8), rgb(0x666B7E), rgb(0x07080C)),
        Colour::White => (DARK, Srgba::WHITE, rgb(0xD3D0C8)),
    };
    canvas.fill(&circle(0.5, 0.5, 0.5), rim);
    canvas.shade(&circle(0.5, 0.5, 0.435), |point| {
        let from_light = (point.distance(Vec2::new(0.37, 0.32)) / 0.62).min(1.0);
        shine.mix(
            &shadow,
            if colour == Colour::Black { from_light.sqrt() } else { from_light.powi(2) },
        )
    });
}
