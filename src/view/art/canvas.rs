//! A square of pixels that lyon shapes are painted on. It spans 0 to 1, with y downwards.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use bevy_prototype_lyon::prelude::{tess::path::Event, *};
use swash::{FontRef, scale::ScaleContext};
use zeno::PathBuilder;

use crate::view::typeface;

/// The hairline round a small picture of a board.
pub(super) const EDGE: Srgba = Srgba::new(0.5, 0.5, 0.55, 0.6);

pub(super) struct Canvas {
    /// Without the border.
    pixels: u32,
    colours: Vec<Srgba>,
}

impl Canvas {
    /// Clear pixels on each side, so that filtering smooths the edge of a turned picture.
    pub const BORDER: u32 = 1;

    /// Clear, but of this colour, which filtering blends into the edges of what is painted.
    pub fn new(pixels: u32, edge_colour: Srgba) -> Self {
        let side = (pixels + 2 * Self::BORDER) as usize;
        Self { pixels, colours: vec![edge_colour.with_alpha(0.0); side * side] }
    }

    /// Covered with a colour for each point.
    pub fn washed(pixels: u32, colour_at: impl Fn(Vec2) -> Srgba) -> Self {
        let mut canvas = Self::new(pixels, Srgba::NONE);
        canvas.colours =
            (0..canvas.colours.len()).map(|index| colour_at(canvas.point(index))).collect();
        canvas
    }

    pub fn fill(&mut self, outline: &impl Geometry<tess::path::Builder>, colour: Srgba) {
        self.shade(outline, |_| colour);
    }

    pub fn shade(
        &mut self,
        outline: &impl Geometry<tess::path::Builder>,
        colour_at: impl Fn(Vec2) -> Srgba,
    ) {
        self.paint(&self.trace(outline)[..], zeno::Fill::NonZero.into(), colour_at);
    }

    pub fn stroke(&mut self, line: &impl Geometry<tess::path::Builder>, width: f32, colour: Srgba) {
        self.paint(&self.trace(line)[..], pen(width * self.pixels as f32), |_| colour);
    }

    /// Strokes SVG path data that is drawn on a grid of this many units.
    pub fn stroke_svg(&mut self, path: &str, grid: f32, width: f32, colour: Srgba) {
        let scale = self.pixels as f32 / grid;
        let transform = zeno::Transform::scale(scale, scale);
        let commands: Vec<_> =
            zeno::PathData::commands(&path).map(|it| it.transform(&transform)).collect();
        self.paint(&commands[..], pen(width * scale), |_| colour);
    }

    /// Writes figures or capitals in the middle, in type of this size.
    pub fn write(&mut self, text: &str, size: f32, colour: Srgba) {
        let Some(font) = FontRef::from_index(typeface::BOLD, 0) else { return };
        let (mut context, size) = (ScaleContext::new(), size * self.pixels as f32);
        let mut scaler = context.builder(font).size(size).build();
        let (mut commands, mut pen) = (Vec::new(), 0.0);
        for glyph in text.chars().map(|symbol| font.charmap().map(symbol)) {
            let upright = zeno::Transform::scale(1.0, -1.0).then_translate(pen, 0.0);
            if let Some(outline) = scaler.scale_outline(glyph) {
                commands.extend(
                    zeno::PathData::commands(&outline.path()).map(|it| it.transform(&upright)),
                );
            }
            pen += font.glyph_metrics(&[]).scale(size).advance_width(glyph);
        }
        let (ink, middle) =
            (zeno::bounds(&commands[..], zeno::Fill::NonZero, None), self.pixels as f32 / 2.0);
        let centring = zeno::Transform::translation(
            middle - ink.min.x.midpoint(ink.max.x),
            middle - ink.min.y.midpoint(ink.max.y),
        );
        commands.iter_mut().for_each(|it| *it = it.transform(&centring));
        self.paint(&commands[..], zeno::Fill::NonZero.into(), |_| colour);
    }

    /// The colour of the pixel at this point.
    pub fn at(&self, point: Vec2) -> Srgba {
        let last = Vec2::splat(self.pixels as f32 - 1.0);
        let pixel = (point * self.pixels as f32).clamp(Vec2::ZERO, last).as_uvec2() + Self::BORDER;
        self.colours[(pixel.y * self.side() + pixel.x) as usize]
    }

    /// As it would be after so many clockwise quarter turns.
    pub fn at_turned(&self, point: Vec2, quarters: u32) -> Srgba {
        self.at((0..quarters).fold(point, |point, _| Vec2::new(point.y, 1.0 - point.x)))
    }

    pub fn into_image(self) -> Image {
        let side = self.side();
        let bytes = self.colours.iter().enumerate().flat_map(|(index, colour)| {
            let is_inside = (self.point(index) - 0.5).abs().max_element() < 0.5;
            if is_inside { *colour } else { colour.with_alpha(0.0) }.to_u8_array()
        });
        Image::new(
            Extent3d { width: side, height: side, depth_or_array_layers: 1 },
            TextureDimension::D2,
            bytes.collect(),
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::default(),
        )
    }

    fn side(&self) -> u32 {
        self.pixels + 2 * Self::BORDER
    }

    /// The middle of a pixel.
    fn point(&self, index: usize) -> Vec2 {
        let pixel = UVec2::new(index as u32 % self.side(), index as u32 / self.side());
        (pixel.as_vec2() + 0.5 - Self::BORDER as f32) / self.pixels as f32
    }

    /// The shape in pixels. Curves are flattened to a tolerance, so they must be scaled first.
    fn trace(&self, geometry: &impl Geometry<tess::path::Builder>) -> Vec<zeno::Command> {
        let mut builder = tess::path::Builder::new();
        geometry.add_geometry(&mut builder);
        let scaled = |point: tess::math::Point| (point * self.pixels as f32).to_array();
        let mut commands = Vec::new();
        for event in &builder.build() {
            match event {
                Event::Begin { at } => commands.move_to(scaled(at)),
                Event::Line { to, .. } => commands.line_to(scaled(to)),
                Event::Quadratic { ctrl, to, .. } => commands.quad_to(scaled(ctrl), scaled(to)),
                Event::Cubic { ctrl1, ctrl2, to, .. } => {
                    commands.curve_to(scaled(ctrl1), scaled(ctrl2), scaled(to))
                }
                Event::End { close: true, .. } => commands.close(),
                Event::End { .. } => continue,
            };
        }
        commands
    }

    fn paint(
        &mut self,
        path: &[zeno::Command],
        style: zeno::Style,
        colour_at: impl Fn(Vec2) -> Srgba,
    ) {
        let (side, border) = (self.side(), Self::BORDER as f32);
        let shift = Some(zeno::Transform::translation(border, border));
        let (coverage, _) =
            zeno::Mask::new(path).style(style).transform(shift).size(side, side).render();
        for (index, covered) in coverage.into_iter().enumerate().filter(|(_, covered)| *covered > 0)
        {
            let (paint, under) = (colour_at(self.point(index)), self.colours[index]);
            let opacity = paint.alpha * f32::from(covered) / 255.0;
            let alpha = opacity + under.alpha * (1.0 - opacity);
            if alpha > 0.0 {
                self.colours[index] = under.mix(&paint, opacity / alpha).with_alpha(alpha);
            }
        }
    }
}

fn pen(width: f32) -> zeno::Style<'static> {
    (*zeno::Stroke::new(width).cap(zeno::Cap::Round).join(zeno::Join::Round)).into()
}

pub(super) fn circle(x: f32, y: f32, radius: f32) -> shapes::Circle {
    shapes::Circle { center: Vec2::new(x, y), radius }
}

pub(super) fn polygon(points: &[(f32, f32)]) -> shapes::Polygon {
    shapes::Polygon { points: points.iter().copied().map(Vec2::from).collect(), closed: true }
}

pub(super) fn polyline(points: &[(f32, f32)]) -> shapes::Polygon {
    shapes::Polygon { closed: false, ..polygon(points) }
}

/// A square with round corners, this far in from the canvas's edge.
pub(super) fn inset_square(inset: f32, radius: f32) -> shapes::Rectangle {
    shapes::Rectangle {
        extents: Vec2::splat(1.0 - 2.0 * inset),
        origin: RectangleOrigin::CustomCenter(Vec2::splat(0.5)),
        radii: Some(BorderRadii::single(radius)),
    }
}
