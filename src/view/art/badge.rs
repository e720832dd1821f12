//! A clue as the board shows it. Each kind has a shape of its own, and one that holds has a tick.

use bevy::prelude::*;
use tile_rules::{Colour, Design, clues::Clue};

use super::{
    canvas::{Canvas, circle, inset_square, polygon},
    faces,
};
use crate::view::theme::rgb;

const HOLDS: Srgba = rgb(0x0B9C8B);
const BROKEN: Srgba = rgb(0xF0452F);
const TWINS: Srgba = rgb(0x5B43C4);
const PIN: Srgba = rgb(0x555A6E);
const DARK: Srgba = rgb(0x14151C);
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
    Corner(u8),
    Loop(Colour, u8),
}

impl Badge {
    /// `all` are the puzzle's clues, among which each pair of twins has a letter.
    pub fn of(clue: Clue, all: &[Clue], design: Design, holds: bool) -> Self {
        let sign = match clue {
            Clue::Pin(..) => Sign::Pin,
            Clue::Corner(_, dark) => Sign::Corner(dark),
            Clue::Loop(_, colour, length) => Sign::Loop(colour, length),
            _ => {
                let earlier = all.iter().take_while(|&&it| it != clue);
                Sign::Twin(earlier.filter(|it| matches!(it, Clue::Twin(..))).count())
            }
        };
        Self { sign, design, holds }
    }

    pub(super) fn draw(self, pixels: u32) -> Canvas {
        let mut canvas = Canvas::new(pixels, Srgba::WHITE);
        let rim = if self.holds { HOLDS } else { BROKEN };
        // A light line on each side of the rim, so that it shows on any face.
        let rings =
            |plate| [(0.0, Srgba::WHITE), (0.03, rim), (0.11, Srgba::WHITE), (0.135, plate)];
        match self.sign {
            Sign::Pin => {
                canvas.fill(&circle(0.5, 0.5, 0.43), Srgba::WHITE);
                canvas.fill(&circle(0.5, 0.5, 0.39), PIN);
                canvas.stroke_svg(PIN_PATH, 24.0, 1.7, Srgba::WHITE);
                return canvas;
            }
            Sign::Twin(pair) => {
                for (inset, colour) in rings(TWINS) {
                    canvas.fill(&inset_square(0.04 + inset, 0.22 - inset), colour);
                }
                // Without those that look like figures.
                let letter = ('A'..='Z')
                    .filter(|it| !matches!(it, 'I' | 'O'))
                    .cycle()
                    .nth(pair)
                    .unwrap_or_default();
                canvas.write(&letter.to_string(), 0.56, Srgba::WHITE);
            }
            Sign::Corner(dark) => {
                for (inset, colour) in rings(faces::plate(self.design, Colour::Black)) {
                    let (near, far) = (1.15 * inset, 1.0 - 1.15 * inset);
                    canvas.fill(
                        &polygon(&[(0.5, near), (far, 0.5), (0.5, far), (near, 0.5)]),
                        colour,
                    );
                }
                canvas.write(&dark.to_string(), 0.46, Srgba::WHITE);
            }
            Sign::Loop(colour, length) => {
                let plate = faces::plate(self.design, colour);
                for (inset, colour) in rings(plate) {
                    canvas.fill(&circle(0.5, 0.5, 0.5 - inset), colour);
                }
                let ink = if plate.luminance() > 0.5 { DARK } else { Srgba::WHITE };
                canvas.write(&length.to_string(), if length < 10 { 0.56 } else { 0.47 }, ink);
            }
        }
        if self.holds {
            canvas.fill(&circle(0.81, 0.81, 0.19), Srgba::WHITE);
            canvas.fill(&circle(0.81, 0.81, 0.16), HOLDS);
            canvas.stroke_svg("M73 81L79 87L89 75", 100.0, 5.0, Srgba::WHITE);
        }
        canvas
    }

    /// A diamond needs more room than a disc for as large a figure.
    pub fn scale(self) -> f32 {
        if matches!(self.sign, Sign::Corner(_)) { 1.2 } else { 1.0 }
    }
}
