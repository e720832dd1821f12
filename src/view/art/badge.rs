//! A clue as the board shows it. Each kind has a shape of its own. One that holds is filled in and
//! ticked, so that neither kind nor state needs colour vision.

use bevy::prelude::*;
use tile_rules::{Colour, Design, clues::Clue};

use super::{
    canvas::{Canvas, circle, inset_square, polygon, polyline},
    faces,
};
use crate::view::theme::rgb;

const HOLDS: Srgba = rgb(0x0B8577);
const SLATE: Srgba = rgb(0x555A6E);
/// For the pairs of twins in turn. None is a loop's pink or blue.
const TWINS: [Srgba; 6] =
    [rgb(0x1B7F45), rgb(0x7440C9), rgb(0xB55200), rgb(0x00758A), rgb(0x766A00), rgb(0x8A3B32)];
/// The middle of the tag at a badge's lower right, along each axis.
const TAG: f32 = 0.785;
/// On a grid of 24.
pub(super) const PIN_PATH: &str = "M9 4.5H15M10 4.5V10L7.5 13.5H16.5L14 10V4.5M12 13.5V20";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Badge {
    sign: Sign,
    design: Design,
    holds: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Sign {
    Pin,
    /// Which pair they are, from 0.
    Twin(usize),
    /// Round a twin's tile: whether its left and right sides are whole, and its top and bottom.
    Frame(usize, [bool; 2]),
    Corner(u8),
    Loop {
        shade: Colour,
        wanted: u8,
        now: Option<usize>,
    },
}

impl Badge {
    /// `all` are the puzzle's clues, among which each pair of twins has a letter.
    pub fn of(clue: Clue, all: &[Clue], design: Design, holds: bool) -> Self {
        let sign = match clue {
            Clue::Pin(..) => Sign::Pin,
            Clue::Corner(_, dark) => Sign::Corner(dark),
            Clue::Loop(_, shade, wanted) => Sign::Loop { shade, wanted, now: None },
            _ => Sign::Twin(clue.pair(all)),
        };
        Self { sign, design, holds }
    }

    /// A broken loop also shows the length that it has.
    pub fn measured(mut self, length: usize) -> Self {
        if let Sign::Loop { now, .. } = &mut self.sign {
            *now = Some(length);
        }
        self
    }

    /// The frame that goes with a twin's badge, from [`Clue::halves`]. It is as large as a tile.
    pub fn frame(self, halves: [bool; 2]) -> Option<Self> {
        let Sign::Twin(pair) = self.sign else { return None };
        Some(Self { sign: Sign::Frame(pair, halves), ..self })
    }

    /// The picture's side, for a figure of the usual size. A twin's is small, to leave its tile bare.
    pub fn scale(self) -> f32 {
        match self.sign {
            Sign::Pin | Sign::Twin(_) | Sign::Frame(..) => 1.0,
            Sign::Corner(_) => 1.3,
            Sign::Loop { .. } => 1.55,
        }
    }

    pub(super) fn draw(self, pixels: u32) -> Canvas {
        let mut canvas = Canvas::new(pixels, Srgba::WHITE);
        // A light line, a line of its colour, and then the ground of its figure.
        let layers = |colour: Srgba| {
            let is_pale = colour.luminance() > 0.5;
            let line = if is_pale { SLATE } else { colour };
            let ground = if self.holds { colour } else { Srgba::WHITE };
            let ink = if self.holds && !is_pale { Srgba::WHITE } else { line };
            ([(0.0, Srgba::WHITE), (0.035, line), (0.085, ground)], ink)
        };
        match self.sign {
            Sign::Pin => {
                // It asks for nothing, so it is the quietest.
                canvas.fill(&circle(0.5, 0.5, 0.46), SLATE.with_alpha(0.35));
                canvas.fill(&circle(0.5, 0.5, 0.42), Srgba::WHITE);
                canvas.stroke_svg(PIN_PATH, 24.0, 1.9, SLATE);
                return canvas;
            }
            Sign::Frame(pair, halves) => return frame(pixels, TWINS[pair % TWINS.len()], halves),
            Sign::Twin(pair) => {
                let (layers, ink) = layers(TWINS[pair % TWINS.len()]);
                for (inset, colour) in layers {
                    canvas.fill(&inset_square(0.11 + inset, 0.24 - inset), colour);
                }
                canvas.write(&Clue::letter(pair).to_string(), 0.52, ink);
            }
            Sign::Corner(dark) => {
                let (layers, ink) = layers(faces::plate(self.design, Colour::Black));
                for (inset, colour) in layers {
                    let (near, far) = (0.02 + 1.3 * inset, 0.98 - 1.3 * inset);
                    let corners = [(0.5, near), (far, 0.5), (0.5, far), (near, 0.5)];
                    canvas.fill(&polygon(&corners), colour);
                }
                canvas.write(&dark.to_string(), 0.42, ink);
            }
            Sign::Loop { shade, wanted, now } => {
                let (layers, ink) = layers(faces::plate(self.design, shade));
                for (inset, colour) in layers {
                    canvas.fill(&circle(0.5, 0.5, 0.335 - 0.85 * inset), colour);
                }
                canvas.write(&wanted.to_string(), if wanted < 10 { 0.4 } else { 0.33 }, ink);
                if let Some(now) = now.filter(|_| !self.holds) {
                    length_tag(&mut canvas, pixels, now);
                }
            }
        }
        if self.holds {
            canvas.fill(&circle(TAG, TAG, 0.18), Srgba::WHITE);
            canvas.fill(&circle(TAG, TAG, 0.15), HOLDS);
            canvas.stroke_svg("M71.5 79L77 84L85.5 73.5", 100.0, 4.6, Srgba::WHITE);
        }
        canvas
    }
}

fn length_tag(canvas: &mut Canvas, pixels: u32, length: usize) {
    canvas.fill(&circle(TAG, TAG, 0.215), Srgba::WHITE);
    canvas.fill(&circle(TAG, TAG, 0.19), SLATE);
    let (figures, mut text) = (length.to_string(), Canvas::new(pixels, Srgba::WHITE));
    text.write(&figures, 0.35 - 0.05 * figures.len() as f32, Srgba::WHITE);
    canvas.shade(&circle(TAG, TAG, 0.2), |point| text.at(point - (TAG - 0.5)));
}

/// Four corners, and between them the sides that the twins have alike.
fn frame(pixels: u32, colour: Srgba, [has_sides, has_ends]: [bool; 2]) -> Canvas {
    const CORNERS: &str = "M6 24V18Q6 6 18 6H24M76 6H82Q94 6 94 18V24\
        M94 76V82Q94 94 82 94H76M24 94H18Q6 94 6 82V76";
    let mut canvas = Canvas::new(pixels, colour);
    let width = (2.0 / pixels as f32).max(0.05);
    canvas.stroke_svg(CORNERS, 100.0, 100.0 * width, colour);
    for at in [0.06, 0.94] {
        if has_sides {
            canvas.stroke(&polyline(&[(at, 0.24), (at, 0.76)]), width, colour);
        }
        if has_ends {
            canvas.stroke(&polyline(&[(0.24, at), (0.76, at)]), width, colour);
        }
    }
    canvas
}

#[test]
fn every_figure_has_a_contrast_of_four_and_a_half() {
    let plates = Colour::ALL.map(|shade| faces::plate(Design::Wavy, shade));
    for colour in TWINS.into_iter().chain(plates).chain([HOLDS, SLATE]) {
        assert!(1.05 / (colour.luminance() + 0.05) >= 4.5, "{}", colour.to_hex());
    }
}
