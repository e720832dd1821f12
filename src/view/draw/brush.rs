//! Systems say what to draw in each frame, and a pool of sprites shows it.
//!
//! On a torus that scrolls, one tile can be in four places at once, so a sprite for each tile
//! would not do.

use std::cell::OnceCell;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::Layer;
use crate::{
    base::schedule::Stage,
    view::art::{Gallery, Mark, Picture, Print},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stamps>().add_systems(Update, show_stamps.in_set(Stage::Hud));
}

#[derive(Component, Clone, Debug, PartialEq)]
pub(super) struct Stamp {
    layer: Layer,
    image: Handle<Image>,
    /// In logical pixels from the top left.
    centre: Vec2,
    size: Vec2,
    /// Clockwise, in radians.
    angle: f32,
    colour: Color,
}

impl Stamp {
    pub fn turned(&mut self, angle: f32) -> &mut Self {
        self.angle = angle;
        self
    }

    pub fn scaled(&mut self, factor: f32) -> &mut Self {
        self.size *= factor;
        self
    }

    pub fn tinted(&mut self, colour: impl Into<Color>) -> &mut Self {
        self.colour = colour.into();
        self
    }

    pub fn faded(&mut self, opacity: f32) -> &mut Self {
        self.colour.set_alpha(self.colour.alpha() * opacity);
        self
    }

    /// Stretches it from its centre to `end`.
    pub fn reaching(&mut self, end: Vec2) -> &mut Self {
        let span = end - self.centre;
        (self.size.x, self.angle, self.centre) =
            (span.length(), span.to_angle(), self.centre + span / 2.0);
        self
    }
}

/// A picture at one size, which is rasterised only if it is stamped.
pub(super) struct Stencil {
    picture: Picture,
    side: f32,
    print: OnceCell<Print>,
}

impl Stencil {
    /// `side` is in logical pixels.
    pub fn new(picture: Picture, side: f32) -> Self {
        Self { picture, side, print: OnceCell::new() }
    }

    pub fn mark(mark: Mark, side: f32) -> Self {
        Self::new(Picture::Mark(mark), side)
    }
}

#[derive(Resource, Default)]
struct Stamps(Vec<Stamp>);

#[derive(SystemParam)]
pub(super) struct Brush<'w> {
    stamps: ResMut<'w, Stamps>,
    gallery: Gallery<'w>,
}

impl Brush<'_> {
    pub fn stamp(&mut self, layer: Layer, stencil: &Stencil, centre: Vec2) -> &mut Stamp {
        let Stencil { picture, side, print } = stencil;
        let print = print.get_or_init(|| self.gallery.print(picture.clone(), *side));
        self.push(layer, print.image.clone(), centre, Vec2::splat(print.side))
    }

    pub fn fill(&mut self, layer: Layer, rect: Rect, colour: Color) -> &mut Stamp {
        self.push(layer, Handle::default(), rect.center(), rect.size()).tinted(colour)
    }

    fn push(&mut self, layer: Layer, image: Handle<Image>, centre: Vec2, size: Vec2) -> &mut Stamp {
        self.stamps.0.push_mut(Stamp {
            layer,
            image,
            centre,
            size,
            angle: 0.0,
            colour: Color::WHITE,
        })
    }
}

fn show_stamps(
    mut commands: Commands,
    mut stamps: ResMut<Stamps>,
    mut pool: Query<(Entity, &mut Stamp, &mut Sprite, &mut Transform)>,
) {
    let mut wanted = stamps.0.drain(..);
    for (entity, mut shown, mut sprite, mut transform) in &mut pool {
        match wanted.next() {
            Some(stamp) if stamp == *shown => {}
            Some(stamp) => {
                (*sprite, *transform) = as_sprite(&stamp);
                *shown = stamp;
            }
            None => commands.entity(entity).despawn(),
        }
    }
    for stamp in wanted {
        commands.spawn((as_sprite(&stamp), stamp));
    }
}

fn as_sprite(stamp: &Stamp) -> (Sprite, Transform) {
    let Stamp { layer, ref image, centre, size, angle, colour } = *stamp;
    let place = Transform::from_xyz(centre.x, -centre.y, layer as u8 as f32);
    (
        Sprite { image: image.clone(), color: colour, custom_size: Some(size), ..default() },
        place.with_rotation(Quat::from_rotation_z(-angle)),
    )
}
