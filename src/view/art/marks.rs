//! What is drawn over the faces: masks, stones and markers.
//!
//! Each has both a dark and a light line in it, so that it shows on any face, with or without
//! colour vision. The three masks also differ in shape.

use bevy::prelude::*;
use tile_rules::Colour;

use super::canvas::{Canvas, circle, inset_square, polygon, polyline};
use crate::view::theme::rgb;

/// How far a stone's middle is from its tile's, along each axis, in tiles.
pub(crate) const STONE_OFFSET: f32 = 0.2;
pub(crate) const STONE_RADIUS: f32 = 0.245;

const DARK: Srgba = rgb(0x14151C);
const YELLOW: Srgba = rgb(0xFFD21F);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mark {
    /// A tint, and a disc with a cross.
    RedMask,
    /// A tint, and a diamond.
    YellowMask,
    /// Stripes.
    StoneMask,
    /// A plate with a cross.
    Blocked,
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
            Self::Blocked => {
                canvas.fill(&inset_square(0.12, 0.16), rgb(0xC9CCDA));
                canvas.fill(&inset_square(0.15, 0.13), rgb(0x555A6E));
                canvas.stroke_svg("M36 36L64 64M64 36L36 64", 100.0, 7.0, rgb(0xC9CCDA));
            }
            Self::Mismatch => {
                let notch = polygon(&[(0.36, 0.0), (0.5, 0.17), (0.64, 0.0)]);
                canvas.fill(&notch, Srgba::WHITE);
                canvas.stroke(&polyline(&[(0.36, 0.0), (0.5, 0.17), (0.64, 0.0)]), 0.04, DARK);
            }
            Self::Stone(colour) => stone(&mut canvas, colour),
            Self::Frame => {
                canvas.stroke(&inset_square(0.06, 0.15), 0.12, DARK);
                canvas.stroke(&inset_square(0.06, 0.15), 0.075, Srgba::WHITE);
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

/// The badge sits in the middle, which leaves all four edges to be read.
fn red_mask(canvas: &mut Canvas) {
    canvas.fill(&inset_square(0.055, 0.14), rgb(0xE0142F).with_alpha(0.14));
    canvas.fill(&circle(0.5, 0.5, 0.195), rgb(0x4A0710));
    canvas.fill(&circle(0.5, 0.5, 0.168), rgb(0xFFE9E7));
    canvas.fill(&circle(0.5, 0.5, 0.135), rgb(0xD81E38));
    for slant in [-0.048, 0.048] {
        canvas.stroke(
            &polyline(&[(0.452, 0.5 - slant), (0.548, 0.5 + slant)]),
            0.036,
            Srgba::WHITE,
        );
    }
}

fn yellow_mask(canvas: &mut Canvas) {
    let diamond = polygon(&[(0.5, 0.355), (0.645, 0.5), (0.5, 0.645), (0.355, 0.5)]);
    canvas.fill(&inset_square(0.055, 0.14), rgb(0xE8B000).with_alpha(0.17));
    canvas.stroke(&diamond, 0.13, rgb(0x3D2E00));
    canvas.stroke(&diamond, 0.03, YELLOW);
    canvas.fill(&diamond, YELLOW);
}

fn stone_mask(canvas: &mut Canvas) {
    canvas.shade(&inset_square(0.05, 0.14), |point| {
        let stripe = (point.y * 6.0 * std::f32::consts::TAU).cos();
        let light = (stripe * 3.0 - 1.4).clamp(0.0, 1.0);
        rgb(0x23263A).with_alpha(0.74).mix(&rgb(0xDDE0F0).with_alpha(0.85), light)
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
