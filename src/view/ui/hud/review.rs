//! The timeline of a review, and its buttons.

use crate::{
    features::review::{Review, ReviewAction},
    view::ui::prelude::*,
};

pub(super) fn plain_timeline(ui: UiContext, review: Option<Res<Review>>) -> Option<Element> {
    timeline(&ui, &*review?, |place| {
        let knob = row().at_least(20.0).round(10.0).fill(Tone::Accent).border(3.0, Tone::Ground);
        progress_bar(place).grow().with(on_timeline(place, 20.0, knob))
    })
}

/// `track` gets the review's place, from 0 to 1.
pub(crate) fn timeline(
    ui: &UiContext,
    review: &Review,
    track: impl FnOnce(f32) -> Element,
) -> Option<Element> {
    let place = review.step as f32 / review.last_step().max(1) as f32;
    let label = msg!("status-review", step = review.step, steps = review.last_step());
    let seek = Some(Action::Review(ReviewAction::Seek(place)));
    let slider = row().grow().with(track(place)).button("timeline", label, seek).bare();
    (ui.layout.timeline.height() > 0.0)
        .then(|| ui.region(ui.layout.timeline).pad(10.0, 0.0).with(slider))
}

/// Centres a marker of this width on a place along the timeline, from 0 to 1.
pub(crate) fn on_timeline(place: f32, width: f32, marker: Element) -> Element {
    marker.style(|node| {
        (node.position_type, node.width) = (PositionType::Absolute, px(width));
        (node.left, node.margin.left) = (percent(100.0 * place), px(-width / 2.0));
    })
}

/// With `more` of the mode's own.
pub(crate) fn review_tools(
    review: &Review,
    more: impl IntoIterator<Item = Element>,
) -> Vec<Element> {
    let step =
        |by, is_possible: bool| is_possible.then_some(Action::Review(ReviewAction::Step(by)));
    let (back, forward) = (step(-1, review.step > 0), step(1, review.step < review.last_step()));
    let (icon, label) = match review.is_playing() {
        true => (Icon::Pause, msg!("button-pause")),
        false => (Icon::Play, msg!("button-resume")),
    };
    let playing = [
        plain_tool("step-back", Icon::Back, msg!("button-step-back"), back),
        plain_tool("pause", icon, label, Action::Review(ReviewAction::PlayOrPause)),
        plain_tool("step-forward", Icon::Forward, msg!("button-step-forward"), forward),
    ];
    let close =
        plain_tool("stop", Icon::Check, msg!("button-close"), Action::Play(Intent::EndReview));
    playing.into_iter().chain(more).chain([close]).collect()
}
