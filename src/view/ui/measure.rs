//! Tells input where Bevy's layout has put the buttons, and how long the page is.

use bevy::{ecs::system::lifetimeless::Read, ui::UiSystems};

use tile_model::Courses;

use super::{
    mount::{Interface, Mounted},
    screens::map,
};
use crate::{
    features::{
        records::Kept,
        screens::{Screen, Screens},
    },
    game::prelude::*,
    interaction::{
        input::{ButtonArea, Buttons, PageScroll},
        layout::Layout,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open_page.in_set(GameSystems::Layout))
        .add_systems(PostUpdate, measure.in_set(Measure).after(UiSystems::PostLayout));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Measure;

/// In logical pixels.
#[derive(Default)]
pub(super) struct Area {
    pub whole: Rect,
    /// The part that hasn't scrolled out of sight.
    pub visible: Rect,
    /// How much taller than it its content is.
    overflow: f32,
}

type Placement = (Read<ComputedNode>, Read<UiGlobalTransform>, Option<Read<CalculatedClip>>);

#[derive(SystemParam)]
pub(super) struct Areas<'w, 's> {
    nodes: Query<'w, 's, Placement>,
    layout: Res<'w, Layout>,
}

impl Areas<'_, '_> {
    pub fn of(&self, entity: Entity) -> Option<Area> {
        let ((node, place, clip), density) = (self.nodes.get(entity).ok()?, self.layout.density);
        let logical = |rect: Rect| Rect { min: rect.min / density, max: rect.max / density };
        let whole = logical(Rect::from_center_size(place.translation, node.size));
        let visible = clip.map_or(whole, |clip| whole.intersect(logical(clip.clip)));
        Some(Area {
            whole,
            visible,
            overflow: ((node.content_size.y - node.size.y) / density).max(0.0),
        })
    }
}

/// A page opens at its top, and a map at its open chapter.
fn open_page(
    mut page: ResMut<PageScroll>,
    screens: Res<Screens>,
    layout: Res<Layout>,
    courses: Res<Kept<Courses>>,
    game: Res<Game>,
    mut open: Local<Option<(&str, Option<usize>)>>,
) {
    let top = screens.page().map(|screen| match screen {
        Screen::Map(_, chapter) => (screen.form().name, chapter),
        _ => (screen.form().name, None),
    });
    if std::mem::replace(&mut *open, top) != top {
        *page = default();
        if let Some(Screen::Map(course, chapter)) = screens.page() {
            let chapter = map::open_chapter(chapter, courses.next(course, game.saved()));
            page.offset = map::opening_scroll(chapter, &layout);
            page.limit = page.offset;
        }
    }
}

fn measure(
    interface: Res<Interface>,
    areas: Areas,
    mut buttons: ResMut<Buttons>,
    mut page: ResMut<PageScroll>,
    mut frame: ResMut<Frame>,
) {
    buttons.0.clear();
    for Mounted { entity, look, .. } in interface.nodes() {
        let Some(Area { whole: rect, visible, overflow }) = areas.of(*entity) else { continue };
        if let Some(button) = &look.button {
            let (id, action, floats) = (button.id.clone(), button.action.clone(), button.floats);
            buttons.0.push(ButtonArea { id, entity: *entity, rect, visible, action, floats });
        }
        if look.scroll.is_some() {
            if overflow != page.limit {
                // The page shows where it has scrolled to, and that has changed.
                frame.keep_drawing();
            }
            (page.limit, page.view) = (overflow, rect);
            page.scroll(0.0);
        }
    }
}
