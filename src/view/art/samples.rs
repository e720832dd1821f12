//! A few tiles together, for the design picker and the help.

use bevy::prelude::*;
use tile_rules::Design;

use super::{
    canvas::{Canvas, EDGE, inset_square},
    faces,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sample {
    /// A matched board.
    Matched,
    /// A tile with four matching neighbours.
    Neighbours,
    /// Two tiles whose fades run side by side: they look seamless, and don't match.
    SideBySide,
}

impl Sample {
    /// Rotations as digits, with a space where there is no tile.
    fn rows(self) -> &'static [&'static str] {
        match self {
            Self::Matched => &["2323", "1010", "3232", "0101"],
            Self::Neighbours => &[" 3 ", "101", " 3 "],
            Self::SideBySide => &["0 ", "0 "],
        }
    }

    pub(super) fn draw(self, design: Design, alternative_colours: bool, pixels: u32) -> Canvas {
        let rows = self.rows();
        let tile = (pixels / rows.len() as u32).max(1);
        let face = faces::draw(design, alternative_colours, tile);
        // Whole pixels for each tile leave a little over, which is split between the margins.
        let shift = if self == Self::SideBySide { UVec2::X * (tile / 2) } else { UVec2::ZERO };
        let margin = (shift + pixels.saturating_sub(tile * rows.len() as u32) / 2).as_vec2();
        let mut canvas = Canvas::washed(pixels, |point| {
            let place = (point * pixels as f32 - margin) / tile as f32;
            let row = rows.get(place.y as usize).filter(|_| place.min_element() >= 0.0);
            let digit = row.and_then(|row| row.chars().nth(place.x as usize)?.to_digit(4));
            digit.map_or(Srgba::NONE, |quarters| face.at_turned(place.fract(), quarters))
        });
        if self == Self::Matched {
            canvas.stroke(&inset_square(0.0, 0.08), 3.0 / pixels as f32, EDGE);
        }
        canvas
    }
}

#[cfg(test)]
mod tests {
    use tile_rules::{Board, Edge, Square};

    use super::Sample;

    /// The sample in the corner of a board that is otherwise all NW.
    fn board(sample: Sample) -> Board {
        let row =
            |index| format!("{:4}", sample.rows().get(index).unwrap_or(&"")).replace(' ', "0");
        [0, 1, 2, 3].map(row).join("/").parse().unwrap()
    }

    #[test]
    fn samples_show_what_their_captions_say() {
        assert!(board(Sample::Matched).is_matched());
        for edge in Edge::ALL {
            assert!(board(Sample::Neighbours).edge_matches(Square::new(1, 1), edge));
        }
        assert!(!board(Sample::SideBySide).edge_matches(Square::new(0, 0), Edge::Bottom));
    }
}
