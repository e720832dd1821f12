//! What every screen needs to place itself, and how one is run.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::element::Element;
use crate::interaction::{input::PageScroll, layout::Layout};

#[derive(SystemParam)]
pub(crate) struct UiContext<'w> {
    pub layout: Res<'w, Layout>,
    pub scroll: Res<'w, PageScroll>,
}

impl UiContext<'_> {
    /// A column that covers this part of the window.
    pub fn region(&self, rect: Rect) -> Element {
        let [left, top, width, height] = [rect.min.x, rect.min.y, rect.width(), rect.height()]
            .map(|it| px(it / self.layout.scale));
        Element::default().style(|node| {
            *node = Node {
                position_type: PositionType::Absolute,
                flex_direction: FlexDirection::Column,
                flex_shrink: 0.0,
                left,
                top,
                width,
                height,
                ..default()
            };
        })
    }

    /// So large that what is not needed should give way to it.
    pub fn has_large_text(&self) -> bool {
        self.layout.text_scale > 1.3
    }

    pub fn whole_window(&self) -> Element {
        self.region(Rect::from_corners(Vec2::ZERO, self.layout.window))
    }
}

/// Runs a system that describes a part of the interface.
pub(crate) fn build<O: 'static, M>(
    world: &mut World,
    view: impl IntoSystem<(), O, M> + 'static,
) -> O {
    build_with(world, view, ())
}

pub(crate) fn build_with<I: SystemInput + 'static, O: 'static, M>(
    world: &mut World,
    view: impl IntoSystem<I, O, M> + 'static,
    input: I::Inner<'_>,
) -> O {
    let built = world.run_system_cached_with(view, input);
    built.unwrap_or_else(|why| panic!("a screen was opened without its feature: {why}"))
}
