//! Tells input where Bevy's layout has put the buttons, and how long the page is.

use bevy::{prelude::*, ui::UiSystems};

use super::mount::Interface;
use crate::{
    base::{frame::Frame, schedule::GameSystems},
    features::{
        journey::Journey,
        screens::{Screen, Screens},
    },
    game::Game,
    interaction::{
        input::{ButtonArea, Buttons, PageScroll},
        layout::Layout,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open_page.in_set(GameSystems::Layout))
        .add_systems(PostUpdate, measure.after(UiSystems::PostLayout));
}

/// A page opens at its top, and the journey at the level to go on with.
fn open_page(
    mut page: ResMut<PageScroll>,
    (screens, layout): (Res<Screens>, Res<Layout>),
    (journey, game): (Res<Journey>, Res<Game>),
    mut open: Local<Option<&str>>,
) {
    let top = screens.page().map(|screen| screen.name());
    if std::mem::replace(&mut *open, top) != top {
        *page = default();
        if screens.page() == Some(Screen::Journey) {
            page.offset = super::screens::opening_scroll(journey.next(&game), &layout);
            page.limit = page.offset;
        }
    }
}

fn measure(
    (interface, layout): (Res<Interface>, Res<Layout>),
    nodes: Query<(&ComputedNode, &UiGlobalTransform, Option<&CalculatedClip>)>,
    mut buttons: ResMut<Buttons>,
    mut page: ResMut<PageScroll>,
    mut frame: ResMut<Frame>,
) {
    let logical =
        |rect: Rect| Rect { min: rect.min / layout.density, max: rect.max / layout.density };
    buttons.0.clear();
    for mounted in interface.nodes() {
        let Ok((node, place, clip)) = nodes.get(mounted.entity) else { continue };
        let rect = logical(Rect::from_center_size(place.translation, node.size));
        if let Some(button) = &mounted.look.button {
            let (id, action, floats) = (button.id.clone(), button.action.clone(), button.floats);
            let visible = clip.map_or(rect, |clip| rect.intersect(logical(clip.clip)));
            buttons.0.push(ButtonArea {
                id,
                entity: mounted.entity,
                rect,
                visible,
                action,
                floats,
            });
        }
        if mounted.look.scroll.is_some() {
            let limit = ((node.content_size.y - node.size.y) / layout.density).max(0.0);
            if limit != page.limit {
                // The page shows where it has scrolled to, and that has changed.
                frame.keep_drawing();
            }
            (page.limit, page.view) = (limit, rect);
            page.scroll(0.0);
        }
    }
}
