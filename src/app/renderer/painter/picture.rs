//! What one frame shows: quads from back to front, in runs that share an image.

use std::ops::Range;

use bevy::{math::Affine2, prelude::*};

/// The attributes of `Corner` in `quad.wgsl`.
pub(super) type Corner = [Vec4; 4];
/// Two triangles. As an instance it would be smaller, but WebGL can't start a call at any but the
/// first instance, so every attribute would be bound again for each run.
pub(super) type Quad = [Corner; 6];

/// A ring so wide that it fills any shape.
const SOLID: f32 = 1e5;
pub(super) const WHOLE_IMAGE: Rect = Rect { min: Vec2::ZERO, max: Vec2::ONE };

/// The frame that is being drawn. It is a resource of the render world.
#[derive(Resource, Default)]
pub struct Picture {
    pub(super) quads: Vec<Quad>,
    pub(super) runs: Vec<Run>,
    screen_from_pixels: Affine2,
}

/// One draw call.
pub(super) struct Run {
    /// `None` while it has only plain colours.
    pub image: Option<AssetId<Image>>,
    pub quads: Range<u32>,
}

#[derive(Clone, Copy)]
pub(super) struct Paint {
    pub colour: LinearRgba,
    /// What the colour tints, and which part of it, from 0 to 1.
    pub image: Option<(AssetId<Image>, Rect)>,
}

/// In physical pixels.
#[derive(Clone, Copy)]
pub(super) struct RoundedBox {
    pub rect: Rect,
    pub radius: f32,
    /// How wide its edge is, if only that is drawn.
    pub ring: Option<f32>,
}

impl Picture {
    /// How many calls it takes to draw.
    pub fn draw_calls(&self) -> usize {
        self.runs.len()
    }

    pub(super) fn begin(&mut self, pixels: Vec2) {
        self.quads.clear();
        self.runs.clear();
        let (corner, size) = (Vec2::new(-1.0, 1.0), Vec2::new(2.0, -2.0));
        self.screen_from_pixels = covering(corner, size / pixels);
    }

    /// `place` takes the unit square, with its origin top left, to the GPU's screen coordinates.
    pub(super) fn add_sprite(&mut self, place: Affine2, paint: Paint) {
        self.add(place, paint, Rect::default(), Vec4::new(1.0, 1.0, 0.0, SOLID));
    }

    /// The image has the letter's shape, so its edges are left as they are.
    pub(super) fn add_letter(&mut self, rect: Rect, paint: Paint, clip: Rect) {
        if let Some((shown, paint)) = clipped(rect, paint, clip) {
            self.add_sprite(self.screen_from_pixels * covering(shown.min, shown.size()), paint);
        }
    }

    pub(super) fn add_box(&mut self, shape: RoundedBox, paint: Paint, clip: Rect) {
        let RoundedBox { rect, radius, ring } = shape;
        if let Some((shown, paint)) = clipped(rect, paint, clip) {
            let (place, half) = (covering(shown.min, shown.size()), rect.half_size());
            let from_centre =
                Rect { min: shown.min - rect.center(), max: shown.max - rect.center() };
            let radius = radius.min(half.min_element()).max(0.0);
            let shape = Vec4::from((half, radius, ring.unwrap_or(SOLID)));
            self.add(self.screen_from_pixels * place, paint, from_centre, shape);
        }
    }

    fn add(&mut self, place: Affine2, paint: Paint, from_centre: Rect, shape: Vec4) {
        if paint.colour.is_fully_transparent() {
            return;
        }
        let (image, part) = paint.image.unzip();
        let number = self.quads.len() as u32;
        match self.runs.last_mut() {
            Some(run) if image.is_none() || run.image.is_none() || run.image == image => {
                (run.image, run.quads.end) = (run.image.or(image), number + 1);
            }
            _ => self.runs.push(Run { image, quads: number..number + 1 }),
        }
        let (part, colour) = (part.unwrap_or(WHOLE_IMAGE), paint.colour.to_vec4());
        let has_image = f32::from(image.is_some());
        let corner = |on_screen: Vec2, [u, v]: [f32; 2], [x, y]: [f32; 2]| {
            [
                Vec4::new(on_screen.x, on_screen.y, u, v),
                Vec4::new(x, y, has_image, 0.0),
                colour,
                shape,
            ]
        };
        let (start, across, down) = (place.translation, place.x_axis, place.y_axis);
        let (Rect { min: a, max: b }, Rect { min: p, max: q }) = (part, from_centre);
        let top_left = corner(start, [a.x, a.y], [p.x, p.y]);
        let top_right = corner(start + across, [b.x, a.y], [q.x, p.y]);
        let bottom_left = corner(start + down, [a.x, b.y], [p.x, q.y]);
        let bottom_right = corner(start + across + down, [b.x, b.y], [q.x, q.y]);
        self.quads.push([top_left, top_right, bottom_left, top_right, bottom_left, bottom_right]);
    }
}

/// From the unit square.
pub(super) fn covering(corner: Vec2, size: Vec2) -> Affine2 {
    Affine2::from_mat2_translation(Mat2::from_diagonal(size), corner)
}

/// What shows of `rect`, and of its image.
fn clipped(rect: Rect, paint: Paint, clip: Rect) -> Option<(Rect, Paint)> {
    let shown = Some(rect.intersect(clip)).filter(|it| !it.is_empty())?;
    let image = paint.image.map(|(image, part)| {
        let in_image = |point| part.min + part.size() * (point - rect.min) / rect.size();
        (image, Rect { min: in_image(shown.min), max: in_image(shown.max) })
    });
    Some((shown, Paint { image, ..paint }))
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAIN: Paint = Paint { colour: LinearRgba::RED, image: None };

    #[test]
    fn a_plain_colour_joins_any_run_and_another_image_starts_one() {
        let mut images = Assets::<Image>::default();
        let [a, b] = [(); 2].map(|()| images.add(Image::default()).id());
        let mut picture = Picture::default();
        for image in [None, Some(a), None, Some(a), Some(b), None] {
            let image = image.map(|it| (it, WHOLE_IMAGE));
            picture.add_sprite(Affine2::IDENTITY, Paint { image, ..PLAIN });
        }
        let runs: Vec<_> = picture.runs.into_iter().map(|run| (run.image, run.quads)).collect();
        assert_eq!(runs, [(Some(a), 0..4), (Some(b), 4..6)]);
    }

    #[test]
    fn clipping_cuts_the_image_with_its_quad_and_drops_what_is_outside() {
        let letter = Rect::new(10.0, 10.0, 30.0, 50.0);
        let paint = Paint { image: Some((default(), Rect::new(0.5, 0.0, 1.0, 0.5))), ..PLAIN };
        let (shown, cut) = clipped(letter, paint, Rect::new(20.0, 0.0, 99.0, 20.0)).unwrap();
        assert_eq!(shown, Rect::new(20.0, 10.0, 30.0, 20.0));
        assert_eq!(cut.image.unwrap().1, Rect::new(0.75, 0.0, 1.0, 0.125));
        assert!(clipped(letter, paint, Rect::new(0.0, 50.0, 99.0, 99.0)).is_none());
    }
}
