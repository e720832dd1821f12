//! Text that has no room gets smaller, a step each frame, rather than be cut or broken in a word.
//!
//! Layouts wrap and scroll first, so this is for a long word at a large size, or a fixed band.

use bevy::{text::TextLayoutInfo, ui::UiSystems};

use super::mount::{Interface, Mounted};
use crate::base::prelude::*;

const STEP: f32 = 0.88;
/// Of the usual size. Below it, words are broken after all: a player's own may be of any length.
pub(super) const SMALLEST: f32 = 0.75;
/// For rounding, in physical pixels.
const SLACK: f32 = 2.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, shrink_what_overflows.after(UiSystems::PostLayout));
}

/// How large text is after so many steps down. `None` once that is too small.
pub(super) fn text_scale(wanted: f32, steps: u8) -> Option<f32> {
    let before_last = wanted * STEP.powi(i32::from(steps) - 1);
    (steps == 0 || before_last > SMALLEST).then(|| (wanted * STEP.powi(steps.into())).max(SMALLEST))
}

type Measures<'w, 's> = Query<
    'w,
    's,
    (Ref<'static, ComputedNode>, &'static UiGlobalTransform, Option<Ref<'static, TextLayoutInfo>>),
>;

fn shrink_what_overflows(
    mut interface: ResMut<Interface>,
    nodes: Measures,
    mut frame: ResMut<Frame>,
) {
    let has_changed = nodes
        .iter()
        .any(|(node, _, text)| node.is_changed() || text.is_some_and(|it| it.is_changed()));
    if has_changed && interface.0.as_mut().is_some_and(|root| check(root, &nodes).has_shrunk) {
        frame.keep_drawing();
    }
}

#[derive(Clone, Copy, Default)]
struct Found {
    taken: Rect,
    /// Something overflows, and no box round it has answered for it yet.
    overflows: bool,
    /// There is text in it that could be smaller.
    can_shrink: bool,
    has_shrunk: bool,
}

fn check(mounted: &mut Mounted, nodes: &Measures) -> Found {
    let Ok((node, place, text)) = nodes.get(mounted.entity) else { return default() };
    let area = Rect::from_center_size(place.translation, node.size);
    let mut found = Found { taken: area, ..default() };
    if let Some(text) = text {
        // A text's own width counts the space at which a line breaks, so its glyphs decide.
        let glyphs =
            text.glyphs.iter().filter(|it| it.atlas_info.rect.size().max_element() > SLACK);
        let ink = glyphs
            .map(|it| Rect::from_center_size(area.min + it.position, it.atlas_info.rect.size()));
        let ink = ink
            .reduce(|a, b| a.union(b))
            .unwrap_or(Rect::from_center_size(area.center(), Vec2::ZERO));
        found.taken = Rect::new(ink.min.x, area.min.y, ink.max.x, area.max.y);
        found.overflows = !holds(area, found.taken);
        found.can_shrink = !mounted.breaks_words;
    }
    let (inset, down) =
        (node.content_inset(), if mounted.look.scroll.is_some() { f32::INFINITY } else { 0.0 });
    let room = Rect {
        min: area.min + Vec2::new(inset.min_inset.x, -down),
        max: area.max - Vec2::new(inset.max_inset.x, -down),
    };
    for child in &mut mounted.children {
        let inner = check(child, nodes);
        let is_in_flow = child.look.node.position_type == PositionType::Relative;
        found.overflows |= inner.overflows || is_in_flow && !holds(room, inner.taken);
        found.can_shrink |= inner.can_shrink;
        found.has_shrunk |= inner.has_shrunk;
    }
    // The innermost box goes first, since that may be enough.
    if mounted.look.fit.is_some()
        && std::mem::take(&mut found.overflows)
        && found.can_shrink
        && !found.has_shrunk
    {
        mounted.own_steps += 1;
        found.has_shrunk = true;
    }
    found
}

fn holds(room: Rect, taken: Rect) -> bool {
    (room.min - SLACK).cmple(taken.min).all() && taken.max.cmple(room.max + SLACK).all()
}
