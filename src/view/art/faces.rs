//! The eight designs, each at rotation NW: the dark side touches the left and top edges.

use bevy::prelude::*;
use tile_rules::{Colour, Design};

use super::canvas::{Canvas, circle, inset_square, polygon, polyline};
use crate::view::theme::rgb;

const BLACK: Srgba = rgb(0x23262F);
const WHITE: Srgba = rgb(0xFBFAF6);
const PINK: Srgba = rgb(0xF2579B);
const YELLOW: Srgba = rgb(0xFFDD6B);
const BLUE: Srgba = rgb(0x2B7BE4);
const PAPER: Srgba = rgb(0xFDFBF4);
/// Of a band on a faint face, in tiles.
const BAND: f32 = 0.19;

/// Green through blue to red. The ends differ in lightness too.
const FADE: [Srgba; 3] = [rgb(0x3CD08A), rgb(0x2F5FD0), rgb(0xDC2F3F)];
/// Blue through grey to orange, for players to whom green and red look alike.
const ALTERNATIVE_FADE: [Srgba; 3] = [rgb(0x1447B8), rgb(0x8B8CA3), rgb(0xFFB02E)];

pub(super) fn draw(design: Design, alternative_colours: bool, pixels: u32) -> Canvas {
    let [dark, middle, light] = if alternative_colours { ALTERNATIVE_FADE } else { FADE };
    match design {
        Design::SideArrow => side_arrow(pixels),
        Design::EndArrow => end_arrow(pixels),
        Design::Gradient => fade(pixels, &[dark, light], |point| point.x),
        Design::Diagonal => fade(pixels, &[dark, middle, light], along_diagonal),
        Design::Arcs => arcs(fade(pixels, &[dark, middle, light], along_diagonal)),
        Design::Gender => gender(pixels),
        Design::Wavy => wavy(pixels),
        Design::Basic => basic(pixels),
    }
}

/// A shade of a design that clues are played in, deep enough for a white figure unless it is white.
pub(crate) fn plate(design: Design, shade: Colour) -> Srgba {
    match (design, shade) {
        (Design::Wavy, Colour::Black) => rgb(0xCE2F72),
        (Design::Wavy, Colour::White) => rgb(0x1F68CC),
        (_, Colour::Black) => BLACK,
        (_, Colour::White) => WHITE,
    }
}

/// A design that clues are played in, pale enough that what a clue lights stands out from it.
pub(super) fn faint(design: Design, pixels: u32) -> Canvas {
    let mut canvas = Canvas::washed(pixels, |_| PAPER);
    if design == Design::Wavy {
        canvas.stroke(&circle(0.0, 0.0, 0.5), BAND, rgb(0xF0B9CD));
        striped(&mut canvas, rgb(0xBCD3EF), PAPER);
    } else {
        canvas.fill(&polygon(&[(-1.0, -1.0), (2.0, -1.0), (-1.0, 2.0)]), rgb(0xB4B6C0));
    }
    let width = 0.02_f32.max(1.0 / pixels as f32);
    canvas.stroke(&inset_square(0.0, 0.0), width, rgb(0x6F6A5A).with_alpha(0.24));
    canvas
}

/// One tile's part of a loop, to lie on the faint face.
pub(super) fn band(design: Design, shade: Colour, pixels: u32) -> Canvas {
    let colour = plate(design, shade);
    let mut canvas = Canvas::new(pixels, colour);
    match (shade, design) {
        (Colour::Black, _) => canvas.stroke(&circle(0.0, 0.0, 0.5), BAND, colour),
        (Colour::White, Design::Wavy) => striped(&mut canvas, colour, rgb(0xBCD3EF)),
        (Colour::White, _) => {
            canvas.stroke(&circle(1.0, 1.0, 0.5), BAND, BLACK);
            canvas.stroke(&circle(1.0, 1.0, 0.5), BAND * 0.64, Srgba::WHITE);
        }
    }
    canvas
}

/// The light band has a line down its middle, which tells it from the dark one without colour.
fn striped(canvas: &mut Canvas, colour: Srgba, stripe: Srgba) {
    canvas.stroke(&circle(1.0, 1.0, 0.5), BAND, colour);
    canvas.stroke(&circle(1.0, 1.0, 0.5), BAND * 0.22, stripe);
}

fn along_diagonal(point: Vec2) -> f32 {
    point.element_sum() / 2.0
}

/// Blends in Oklab, where the steps look even. The blend is tabled, as it is slow for each pixel.
fn fade(pixels: u32, stops: &[Srgba], place: impl Fn(Vec2) -> f32) -> Canvas {
    const STEPS: usize = 256;
    let table: Vec<Srgba> = (0..=STEPS)
        .map(|step| {
            let place = (step * (stops.len() - 1)) as f32 / STEPS as f32;
            let stop = (place as usize).min(stops.len() - 2);
            Oklaba::from(stops[stop]).mix(&stops[stop + 1].into(), place - stop as f32).into()
        })
        .collect();
    Canvas::washed(pixels, |point| {
        table[(place(point).clamp(0.0, 1.0) * STEPS as f32).round() as usize]
    })
}

fn basic(pixels: u32) -> Canvas {
    let mut canvas = Canvas::washed(pixels, |_| WHITE);
    canvas.fill(&polygon(&[(-1.0, -1.0), (2.0, -1.0), (-1.0, 2.0)]), BLACK);
    canvas
}

/// The arrow's left half is dark, which tells its sides apart at a glance.
fn side_arrow(pixels: u32) -> Canvas {
    let mut canvas = Canvas::washed(pixels, |_| rgb(0x62AFB3));
    let left = [(0.9, 0.1), (0.42, 0.2), (0.545, 0.325), (0.075, 0.795), (0.14, 0.86)];
    let right = left.map(|(x, y)| (1.0 - y, 1.0 - x));
    let whole: Vec<_> = left.into_iter().chain(right.into_iter().rev()).collect();
    canvas.fill(&polygon(&whole), WHITE);
    canvas.fill(&polygon(&left), rgb(0x16324F));
    canvas
}

fn end_arrow(pixels: u32) -> Canvas {
    let (night, amber) = (rgb(0x39407F), rgb(0xFFC46B));
    let mut canvas = Canvas::washed(pixels, |_| night);
    canvas.stroke(&circle(0.0, 0.0, 0.5), 0.05, amber);
    canvas.stroke(&polyline(&[(0.11, 0.11), (0.75, 0.75)]), 0.065, WHITE);
    canvas.fill(&polygon(&[(0.92, 0.92), (0.56, 0.82), (0.72, 0.72), (0.82, 0.56)]), WHITE);
    canvas
}

fn arcs(mut canvas: Canvas) -> Canvas {
    for corner in [0.0, 1.0] {
        canvas.stroke(&circle(corner, corner, 0.5), 0.065, WHITE);
    }
    canvas
}

fn gender(pixels: u32) -> Canvas {
    let (pink, blue) = (rgb(0xF77FB5), rgb(0x58A6F5));
    let mut canvas = fade(pixels, &[pink, pink, YELLOW, blue, blue], along_diagonal);
    let (width, plum, navy) = (0.04, rgb(0x5E1238), rgb(0x0E2C5C));
    canvas.stroke(&circle(0.335, 0.335, 0.095), width, plum);
    canvas.stroke(&polyline(&[(0.265, 0.265), (0.12, 0.12)]), width, plum);
    canvas.stroke(&polyline(&[(0.125, 0.24), (0.24, 0.125)]), width, plum);
    canvas.stroke(&circle(0.665, 0.665, 0.095), width, navy);
    canvas.stroke(&polyline(&[(0.735, 0.735), (0.87, 0.87)]), width, navy);
    canvas.stroke(&polyline(&[(0.76, 0.87), (0.87, 0.87), (0.87, 0.76)]), width, navy);
    canvas
}

fn wavy(pixels: u32) -> Canvas {
    let mut canvas = Canvas::washed(pixels, |_| YELLOW);
    canvas.stroke(&circle(0.0, 0.0, 0.5), 0.25, PINK);
    canvas.stroke(&circle(1.0, 1.0, 0.5), 0.25, BLUE);
    canvas
}
