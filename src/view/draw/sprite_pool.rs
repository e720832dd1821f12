//! Systems say what to draw in each frame, and a pool of sprites shows it.
//!
//! On a torus that scrolls, one tile can be in four places at once, so a sprite for each tile
//! would not do.

use std::cell::OnceCell;

use super::Layer;
use crate::{
    base::prelude::*,
    view::art::{Mark, Picture, Texture, TextureCache},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Wanted>()
        .add_systems(Update, show_sprites.after(GameSystems::Draw).before(GameSystems::Interface));
}

#[derive(Component, Clone, Debug, PartialEq)]
pub(crate) struct SpriteSpec {
    layer: Layer,
    image: Handle<Image>,
    /// In logical pixels from the top left.
    centre: Vec2,
    size: Vec2,
    /// Clockwise, in radians.
    angle: f32,
    colour: Color,
}

impl SpriteSpec {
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

/// A picture at one size, which is rasterised only if it is used.
pub(crate) struct LazyTexture {
    picture: Picture,
    side: f32,
    texture: OnceCell<Texture>,
}

impl LazyTexture {
    /// `side` is in logical pixels.
    pub fn new(picture: Picture, side: f32) -> Self {
        Self { picture, side, texture: OnceCell::new() }
    }

    pub fn mark(mark: Mark, side: f32) -> Self {
        Self::new(Picture::Mark(mark), side)
    }
}

#[derive(Resource, Default)]
struct Wanted(Vec<SpriteSpec>);

#[derive(SystemParam)]
pub(crate) struct SpritePool<'w> {
    wanted_sprites: ResMut<'w, Wanted>,
    textures: TextureCache<'w>,
}

impl SpritePool<'_> {
    pub fn add(&mut self, layer: Layer, lazy: &LazyTexture, centre: Vec2) -> &mut SpriteSpec {
        let LazyTexture { picture, side, texture } = lazy;
        let texture = texture.get_or_init(|| self.textures.get(picture.clone(), *side));
        self.push(layer, texture.image.clone(), centre, Vec2::splat(texture.side))
    }

    pub fn fill(&mut self, layer: Layer, rect: Rect, colour: Color) -> &mut SpriteSpec {
        self.push(layer, Handle::default(), rect.center(), rect.size()).tinted(colour)
    }

    fn push(
        &mut self,
        layer: Layer,
        image: Handle<Image>,
        centre: Vec2,
        size: Vec2,
    ) -> &mut SpriteSpec {
        self.wanted_sprites.0.push_mut(SpriteSpec {
            layer,
            image,
            centre,
            size,
            angle: 0.0,
            colour: Color::WHITE,
        })
    }
}

fn show_sprites(
    mut commands: Commands,
    mut wanted_sprites: ResMut<Wanted>,
    mut pool: Query<(Entity, &mut SpriteSpec, &mut Sprite, &mut Transform)>,
) {
    let mut wanted = wanted_sprites.0.drain(..);
    for (entity, mut shown, mut sprite, mut transform) in &mut pool {
        match wanted.next() {
            Some(spec) if spec == *shown => {}
            Some(spec) => {
                (*sprite, *transform) = as_sprite(&spec);
                *shown = spec;
            }
            None => commands.entity(entity).despawn(),
        }
    }
    for spec in wanted {
        commands.spawn((as_sprite(&spec), spec));
    }
}

fn as_sprite(spec: &SpriteSpec) -> (Sprite, Transform) {
    let SpriteSpec { layer, ref image, centre, size, angle, colour } = *spec;
    let place = Transform::from_xyz(centre.x, -centre.y, layer as u8 as f32);
    (
        Sprite { image: image.clone(), color: colour, custom_size: Some(size), ..default() },
        place.with_rotation(Quat::from_rotation_z(-angle)),
    )
}
