//! Vector art, rasterised at the exact size at which it is shown.
//!
//! Each picture is drawn once and shared by every sprite that shows it. That makes edges smooth
//! without MSAA, which crashes some phones, and keeps the draw calls the same on any board.

mod badge;
mod canvas;
mod examples;
mod faces;
mod finish;
mod icons;
mod marks;
mod portraits;
mod position;
mod qr;
mod samples;

use std::{collections::HashMap, sync::Arc};

use bevy::{ecs::system::SystemParam, prelude::*};
use tile_rules::{Colour, Design};

use crate::{base::settings::Settings, interaction::layout::Layout};
pub(crate) use badge::Badge;
use canvas::Canvas;
pub(crate) use examples::Example;
pub(crate) use faces::plate;
pub(crate) use finish::Finish;
pub(crate) use icons::Icon;
pub(crate) use marks::{
    LINK_WIDTH, Mark, STONE_OFFSET, STONE_RADIUS, link_rim, link_shade, outwards,
};
pub(crate) use position::Position;
pub(crate) use samples::Sample;

/// Past this many, the picture that has gone unused longest is dropped.
const MAX_PICTURES: usize = 96;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Textures>();
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Picture {
    /// At rotation NW.
    Face(Design, Finish),
    /// One tile's part of a loop of this shade, at rotation NW.
    Band(Design, Colour),
    Sample(Design, Sample),
    Position(Arc<Position>),
    /// Of the opponent with this number.
    Portrait(u8),
    Mark(Mark),
    Icon(Icon),
    Badge(Badge),
    /// Of this link.
    QrCode(Arc<str>),
}

/// A picture at one size.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Texture {
    pub image: Handle<Image>,
    /// In logical pixels. It includes the clear border that smooths a turning tile's edge.
    pub side: f32,
}

#[derive(PartialEq, Eq, Hash)]
struct Key {
    picture: Picture,
    pixels: u32,
    alternative_colours: bool,
}

#[derive(Resource, Default)]
struct Textures {
    by_key: HashMap<Key, (Handle<Image>, u64)>,
    uses: u64,
}

#[derive(SystemParam)]
pub(crate) struct TextureCache<'w> {
    cached: ResMut<'w, Textures>,
    images: ResMut<'w, Assets<Image>>,
    layout: Res<'w, Layout>,
    settings: Res<'w, Settings>,
}

impl TextureCache<'_> {
    /// `side` is in logical pixels.
    pub fn get(&mut self, picture: Picture, side: f32) -> Texture {
        let pixels = (side * self.layout.density).round().max(1.0) as u32;
        let key = Key { picture, pixels, alternative_colours: self.settings.alternative_colours };
        let Textures { by_key, uses } = &mut *self.cached;
        *uses += 1;
        let (image, last_use) =
            by_key.entry(key).or_insert_with_key(|key| (self.images.add(draw(key)), 0));
        *last_use = *uses;
        let image = image.clone();
        if by_key.len() > MAX_PICTURES {
            let oldest = by_key.values().map(|(_, last_use)| *last_use).min();
            by_key.retain(|_, (_, last_use)| Some(*last_use) != oldest);
        }
        Texture { image, side: (pixels + 2 * Canvas::BORDER) as f32 / self.layout.density }
    }
}

/// The pixels of a face at each rotation, row by row, as red, green and blue.
pub(super) fn turned_faces(design: Design, alternative_colours: bool, pixels: u32) -> [Vec<u8>; 4] {
    let face = Finish::Clean.draw(design, alternative_colours, pixels);
    let points = (0..pixels * pixels)
        .map(|it| (UVec2::new(it % pixels, it / pixels).as_vec2() + 0.5) / pixels as f32);
    [0, 1, 2, 3].map(|quarters| {
        points.clone().flat_map(|it| face.at_turned(it, quarters).to_u8_array_no_alpha()).collect()
    })
}

fn draw(&Key { ref picture, pixels, alternative_colours }: &Key) -> Image {
    match *picture {
        Picture::QrCode(ref link) => qr::draw(link, pixels),
        Picture::Face(design, finish) => finish.draw(design, alternative_colours, pixels),
        Picture::Band(design, shade) => faces::band(design, shade, pixels),
        Picture::Sample(design, sample) => sample.draw(design, alternative_colours, pixels),
        Picture::Position(ref position) => position.draw(alternative_colours, pixels),
        Picture::Portrait(number) => portraits::draw(number, pixels),
        Picture::Mark(mark) => mark.draw(pixels),
        Picture::Badge(badge) => badge.draw(pixels),
        Picture::Icon(icon) => icon.draw(pixels),
    }
    .into_image()
}
