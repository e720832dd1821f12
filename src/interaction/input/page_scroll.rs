//! A page follows the finger, and coasts when it is flung.

use crate::base::prelude::*;

/// The rate at which a flung page slows down, per second.
const FRICTION: f32 = 4.0;
/// In logical pixels a second.
const SLOWEST_FLING: f32 = 30.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PageScroll>().add_systems(Update, coast.in_set(GameSystems::Tween));
}

/// How far the open page has scrolled, in logical pixels.
#[derive(Resource, Default)]
pub(crate) struct PageScroll {
    pub offset: f32,
    pub limit: f32,
    /// The part of the window in which the page scrolls.
    pub view: Rect,
    speed: f32,
    /// How far a finger has dragged it in this frame, if one holds it.
    dragged: Option<f32>,
}

impl PageScroll {
    pub fn can_scroll(&self) -> bool {
        self.limit > 0.0
    }

    pub fn scroll(&mut self, by: f32) {
        self.offset = (self.offset + by).min(self.limit).max(0.0);
    }

    pub fn reveal(&mut self, rect: Rect) {
        let rect = rect.inflate(24.0);
        self.scroll(
            (rect.max.y - self.view.max.y).max(0.0) + (rect.min.y - self.view.min.y).min(0.0),
        );
    }

    pub(super) fn drag(&mut self, by: f32) {
        self.scroll(by);
        *self.dragged.get_or_insert(0.0) += by;
    }

    pub(super) fn release(&mut self) {
        self.dragged = None;
    }

    pub(super) fn stop(&mut self) {
        (self.speed, self.dragged) = (0.0, None);
    }
}

fn coast(mut page: ResMut<PageScroll>, mut frame: ResMut<Frame>) {
    let step = frame.step().max(0.001);
    if let Some(dragged) = page.dragged.as_mut().map(std::mem::take) {
        page.speed = page.speed.lerp(dragged / step, 0.5);
    } else {
        let (speed, before) = (page.speed, page.offset);
        page.scroll(speed * step);
        page.speed = if page.offset == before { 0.0 } else { speed * (-FRICTION * step).exp() };
    }
    if page.speed.abs() < SLOWEST_FLING {
        page.speed = 0.0;
    } else {
        frame.keep_drawing();
    }
}
