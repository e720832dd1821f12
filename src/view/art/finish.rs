//! A face as the board shows it: clean, loose under a mask, or quiet under stones.
//!
//! A mask is painted into the face, so that the whole face shrinks and none of its edges is hidden.
//! Each mask has a dark and a light line, and a shape of its own, so that it needs no colour vision.

use bevy::prelude::*;
use bevy_prototype_lyon::prelude::{Geometry, tess::path::Builder};
use tile_rules::Design;

use super::{
    canvas::{Canvas, inset_square, polygon},
    faces,
};
use crate::view::theme::rgb;

/// How far a loose tile lies inside its square, in tiles.
const INSET: f32 = 0.06;
/// The radius of a round corner, and the side of a cut one.
const CORNER: f32 = 0.17;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Finish {
    /// It fuses with its neighbours.
    Clean,
    /// Loose, with round corners.
    Red,
    /// Loose, with cut corners.
    Yellow,
    /// Warm and faint, in a grid.
    Quiet,
    /// Pale, under clues.
    Faint,
}

struct Mask {
    /// What the tile lies on.
    bed: Srgba,
    rim: Srgba,
    rim_width: f32,
    /// The face is seen by this light, which leaves black black.
    light: Srgba,
    /// And through this, which doesn't.
    wash: Srgba,
}

impl Finish {
    pub(super) fn draw(self, design: Design, alternative_colours: bool, pixels: u32) -> Canvas {
        let face = |pixels| faces::draw(design, alternative_colours, pixels);
        // Whole pixels, so that every gap is as wide as the next.
        let gap = (INSET * pixels as f32).round().max(1.0) as u32;
        let (near, small) = (gap as f32 / pixels as f32, pixels.saturating_sub(2 * gap).max(1));
        // Rose and gold would be lost on these two, so they lie on a dark bed.
        let is_pale = matches!(design, Design::Wavy | Design::Gender);
        match self {
            Self::Clean => face(pixels),
            Self::Red => red(is_pale).over(&face(small), &inset_square(near, CORNER), near, pixels),
            Self::Yellow => yellow(is_pale).over(&face(small), &octagon(near), near, pixels),
            Self::Quiet => quiet(design, &face(pixels), pixels),
            Self::Faint => faces::faint(design, pixels),
        }
    }
}

fn red(is_pale: bool) -> Mask {
    let (bed, rim, rim_width) =
        if is_pale { (0xC23C47, 0xFFD9D2, 0.012) } else { (0xFBE3DD, 0xC22F3E, 0.032) };
    let wash = rgb(0xE0303C).with_alpha(0.14);
    Mask { bed: rgb(bed), rim: rgb(rim), rim_width, light: rgb(0xFFE8E6), wash }
}

fn yellow(is_pale: bool) -> Mask {
    let (bed, rim, rim_width) =
        if is_pale { (0x2E2612, 0xFFCE1F, 0.06) } else { (0xFFC91F, 0x33250A, 0.042) };
    let wash = rgb(0xFFD21F).with_alpha(0.02);
    Mask { bed: rgb(bed), rim: rgb(rim), rim_width, light: rgb(0xFFF6C8), wash }
}

fn octagon(near: f32) -> impl Geometry<Builder> {
    let (far, cut) = (1.0 - near, near + CORNER);
    let half = [(cut, near), (1.0 - cut, near), (far, cut), (far, 1.0 - cut)];
    polygon(&[half, half.map(|(x, y)| (1.0 - x, 1.0 - y))].concat())
}

impl Mask {
    fn over(
        &self,
        face: &Canvas,
        outline: &impl Geometry<Builder>,
        inset: f32,
        pixels: u32,
    ) -> Canvas {
        let mut canvas = Canvas::washed(pixels, |_| self.bed);
        canvas.shade(outline, |point| {
            let colour = face.at((point - inset) / (1.0 - 2.0 * inset));
            let lit = Srgba::from_vec4(colour.to_vec4() * self.light.to_vec4());
            lit.mix(&self.wash.with_alpha(1.0), self.wash.alpha)
        });
        canvas.stroke(outline, self.rim_width, self.rim);
        canvas
    }
}

/// Of a middle tone, on which both stones stand out. Black and white become two woods, and a design
/// that needs its colours shows through the wood.
fn quiet(design: Design, face: &Canvas, pixels: u32) -> Canvas {
    let (dark, light) = (rgb(0xD7A85F), rgb(0xEFD49D));
    let mut canvas = Canvas::washed(pixels, |point| match design {
        Design::Basic => dark.mix(&light, face.at(point).luminance()),
        _ => dark.mix(&light, 0.7).mix(&face.at(point), 0.26),
    });
    let width = 0.022_f32.max(1.0 / pixels as f32);
    canvas.stroke(&inset_square(0.0, 0.0), width, rgb(0x7A5320).with_alpha(0.4));
    canvas
}
