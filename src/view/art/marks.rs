//! What is drawn over the faces: stones and markers.

use bevy::prelude::*;
use tile_rules::{Colour, Edge};

use super::canvas::{Canvas, circle, inset_square, polygon, polyline};
use crate::view::theme::rgb;

/// How far a stone's middle is from its tile's, along each axis, in tiles.
pub(crate) const STONE_OFFSET: f32 = 0.115;
pub(crate) const STONE_RADIUS: f32 = 0.335;
pub(crate) const LINK_WIDTH: f32 = 0.27;

const DARK: Srgba = rgb(0x14151C);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mark {
    /// Plain shading.
    StoneMask,
    /// A plate with a cross.
    Blocked,
    /// A notch on the top edge.
    Mismatch,
    /// The turns that a tile stays closed.
    Count(u8),
    /// Round a stone, or where one would lie. It fills the picture.
    Ring,
    /// It fills the picture.
    Stone(Colour),
    /// White, to be tinted, as are the rest.
    Frame,
    Cross,
    Disc,
    /// A stripe from left to right with soft sides, to be stretched.
    Bar,
}

impl Mark {
    pub(super) fn draw(self, pixels: u32) -> Canvas {
        let is_tinted = matches!(self, Self::Disc | Self::Bar | Self::Count(_));
        let mut canvas = Canvas::new(pixels, if is_tinted { Srgba::WHITE } else { DARK });
        match self {
            Self::StoneMask => {
                canvas = Canvas::washed(pixels, |_| rgb(0x6B4112).with_alpha(0.82));
                // A shade alone doesn't show on every design.
                canvas.stroke(&inset_square(0.17, 0.12), 0.024, rgb(0xEBD3A2));
            }
            Self::Blocked => {
                canvas.fill(&inset_square(0.0, 0.0), rgb(0x55391B));
                canvas.stroke_svg("M38 38L62 62M62 38L38 62", 100.0, 6.0, rgb(0xB99662));
            }
            Self::Mismatch => {
                let notch = [(0.36, 0.0), (0.5, 0.17), (0.64, 0.0)];
                canvas.fill(&polygon(&notch), Srgba::WHITE);
                canvas.stroke(&polyline(&notch), 0.04, DARK);
            }
            Self::Count(turns) => canvas.write(&turns.to_string(), 0.29, rgb(0xFBEBC8)),
            Self::Ring => {
                canvas.stroke(&circle(0.5, 0.5, 0.43), 0.14, DARK);
                canvas.stroke(&circle(0.5, 0.5, 0.43), 0.085, rgb(0xFFE27A));
            }
            Self::Stone(colour) => stone(&mut canvas, colour),
            Self::Frame => {
                canvas.stroke(&inset_square(0.06, 0.15), 0.12, DARK);
                canvas.stroke(&inset_square(0.06, 0.15), 0.075, Srgba::WHITE);
            }
            Self::Cross => {
                for (width, colour) in [(17.0, DARK), (10.0, Srgba::WHITE)] {
                    canvas.stroke_svg("M32 32L68 68M68 32L32 68", 100.0, width, colour);
                }
            }
            Self::Disc => canvas.fill(&circle(0.5, 0.5, 0.5), Srgba::WHITE),
            Self::Bar => canvas.fill(&inset_square(0.0, 0.0), Srgba::WHITE),
        }
        canvas
    }
}

pub(crate) fn link_shade(colour: Colour) -> Srgba {
    if colour == Colour::Black { rgb(0x1A1C27) } else { rgb(0xFBF9F3) }
}

/// By which a white link shows on the light half of a tile.
pub(crate) fn link_rim(colour: Colour) -> Srgba {
    if colour == Colour::Black { link_shade(colour) } else { rgb(0x9C8358) }
}

pub(crate) fn outwards(edge: Edge) -> Vec2 {
    match edge {
        Edge::Left => Vec2::NEG_X,
        Edge::Top => Vec2::NEG_Y,
        Edge::Right => Vec2::X,
        Edge::Bottom => Vec2::Y,
    }
}

/// It has a rim, so that it also shows on a ground of its own shade.
fn stone(canvas: &mut Canvas, colour: Colour) {
    let (rim, shine, shadow) = match colour {
        Colour::Black => (rgb(0x2A2D3A), rgb(0x62677C), rgb(0x0B0C12)),
        Colour::White => (link_rim(colour), Srgba::WHITE, rgb(0xDEDAD0)),
    };
    canvas.fill(&circle(0.5, 0.5, 0.5), rim);
    canvas.shade(&circle(0.5, 0.5, 0.472), |point| {
        let from_light = (point.distance(Vec2::new(0.37, 0.32)) / 0.66).min(1.0);
        shine.mix(
            &shadow,
            if colour == Colour::Black { from_light.sqrt() } else { from_light.powi(2) },
        )
    });
}
