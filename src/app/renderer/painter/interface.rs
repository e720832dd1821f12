//! The interface's nodes, upright: each one's background, border, outline, image and text. One
//! corner, one side and one colour of text stand for all.

use bevy::{
    ecs::query::QueryData,
    prelude::*,
    render::Extract,
    text::TextLayoutInfo,
    ui::{CalculatedClip, UiStack},
};

use super::picture::{Paint, Picture, RoundedBox, WHOLE_IMAGE};

const UNCLIPPED: Rect = Rect { min: Vec2::MIN, max: Vec2::MAX };

#[derive(QueryData)]
pub(super) struct Drawn {
    node: &'static ComputedNode,
    place: &'static UiGlobalTransform,
    visible: &'static InheritedVisibility,
    clip: Option<&'static CalculatedClip>,
    background: &'static BackgroundColor,
    border: &'static BorderColor,
    outline: Option<&'static Outline>,
    image: Option<&'static ImageNode>,
    text: Option<(&'static TextLayoutInfo, &'static TextColor)>,
}

pub(super) fn add(
    mut picture: ResMut<Picture>,
    stack: Extract<Res<UiStack>>,
    nodes: Extract<Query<Drawn>>,
    images: Extract<Res<Assets<Image>>>,
) {
    for drawn in nodes.iter_many(&stack.uinodes) {
        if drawn.visible.get() && !drawn.node.is_empty() {
            drawn.add_boxes(&mut picture);
            drawn.add_text(&mut picture, &images);
        }
    }
}

impl DrawnItem<'_, '_> {
    fn add_boxes(&self, picture: &mut Picture) {
        let (node, clip) = (self.node, self.clip());
        let whole = Rect::from_center_size(self.place.translation, node.size());
        let (radius, border) = (node.border_radius().top_left, node.border().min_inset.x);
        let mut add_plain = |colour: Color, rect, radius, ring| {
            let paint = Paint { colour: colour.into(), image: None };
            picture.add_box(RoundedBox { rect, radius, ring }, paint, clip);
        };
        add_plain(self.background.0, whole.inflate(-border), radius - border, None);
        if border > 0.0 {
            add_plain(self.border.top, whole, radius, Some(border));
        }
        if let Some(outline) = self.outline {
            let rect = Rect::from_center_size(whole.center(), node.outlined_node_size());
            let (radius, width) = (node.outline_radius().top_left, node.outline_width());
            add_plain(outline.color, rect, radius, Some(width));
        }
        if let Some(ImageNode { image, color, .. }) = self.image {
            // Every picture is square, and rounding may have left its node a pixel off.
            let content = self.content();
            let side = Vec2::splat(content.size().min_element());
            let rect = Rect::from_center_size(content.center(), side);
            let paint = Paint { colour: (*color).into(), image: Some((image.id(), WHOLE_IMAGE)) };
            picture.add_box(RoundedBox { rect, radius, ring: None }, paint, clip);
        }
    }

    fn add_text(&self, picture: &mut Picture, images: &Assets<Image>) {
        let Some((text, colour)) = self.text else { return };
        let (corner, clip, colour) = (self.content().min, self.clip(), colour.to_linear());
        for letter in &text.glyphs {
            let (atlas, in_atlas) = (letter.atlas_info.texture, letter.atlas_info.rect);
            let Some(size) = images.get(atlas).map(Image::size_f32) else { continue };
            let part = Rect { min: in_atlas.min / size, max: in_atlas.max / size };
            let rect = Rect::from_center_size(corner + letter.position, in_atlas.size());
            picture.add_letter(rect, Paint { colour, image: Some((atlas, part)) }, clip);
        }
    }

    fn content(&self) -> Rect {
        let (content, centre) = (self.node.content_box(), self.place.translation);
        Rect { min: centre + content.min, max: centre + content.max }
    }

    fn clip(&self) -> Rect {
        self.clip.map_or(UNCLIPPED, |it| it.clip)
    }
}
