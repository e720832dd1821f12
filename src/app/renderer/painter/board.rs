//! Sprites: each one's image, colour and custom size, about its centre.

use bevy::{math::Affine2, prelude::*, render::Extract};

use super::picture::{Paint, Picture, WHOLE_IMAGE, covering};

pub(super) fn add(
    mut picture: ResMut<Picture>,
    cameras: Extract<Query<(&Camera, &GlobalTransform)>>,
    sprites: Extract<Query<(&Sprite, &GlobalTransform, &InheritedVisibility)>>,
) {
    let Ok((camera, eye)) = cameras.single() else { return };
    let screen_from_world = flat(camera.clip_from_view() * eye.affine().inverse());
    let mut shown: Vec<_> = sprites.iter().filter(|(.., visible)| visible.get()).collect();
    shown.sort_by(|(_, a, _), (_, b, _)| a.translation().z.total_cmp(&b.translation().z));
    for (sprite, place, _) in shown {
        // An image's rows go down, and the world's y goes up.
        let size = sprite.custom_size.unwrap_or_default() * Vec2::new(1.0, -1.0);
        let centred = covering(-size / 2.0, size);
        let image = Some((sprite.image.id(), WHOLE_IMAGE));
        let paint = Paint { colour: sprite.color.into(), image };
        picture.add_sprite(screen_from_world * flat(place.to_matrix()) * centred, paint);
    }
}

fn flat(transform: Mat4) -> Affine2 {
    Affine2::from_cols(transform.x_axis.xy(), transform.y_axis.xy(), transform.w_axis.xy())
}
