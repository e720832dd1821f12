//! The timeline of a review, and its buttons.

use bevy::prelude::*;

use crate::{
    base::text::msg,
    features::review::{Review, ReviewAction},
    game::Intent,
    interaction::action::Action,
    view::{
        art::Icon,
        theme::Tone,
        ui::{context::UiContext, element::Element, widgets::*},
    },
};

pub(super) fn timeline(ui: UiContext, review: Option<Res<Review>>) -> Element {
    let Some(review) = review.filter(|_| ui.layout.timeline.height() > 0.0) else {
        return default();
    };
    let place = review.step as f32 / review.last_step().max(1) as f32;
    let played = row()
        .at_least(6.0)
        .round(3.0)
        .fill(Tone::Accent)
        .style(|node| node.width = percent(100.0 * place));
    let knob =
        row().sized(20.0, 20.0).round(10.0).fill(Tone::Accent).border(3.0, Tone::Ground).style(
            |node| {
                (node.position_type, node.left, node.margin.left) =
                    (PositionType::Absolute, percent(100.0 * place), px(-10));
            },
        );
    let track = row().grow().round(3.0).fill(Tone::Line).with(played).with(knob);
    let label = msg!("status-review", step = review.step, steps = review.last_step());
    let slider = row().grow().with(track).button(
        "timeline",
        label,
        Some(Action::Review(ReviewAction::Seek(place))),
    );
    ui.region(ui.layout.timeline).pad(10.0, 0.0).with(slider.bare())
}

pub(super) fn buttons(review: &Review) -> Vec<Element> {
    let step = |id, icon, label, by, is_possible: bool| {
        tool(
            id,
            icon,
            label,
            Weight::Plain,
            is_possible.then_some(Action::Review(ReviewAction::Step(by))),
        )
    };
    let (icon, label) = if review.is_playing() {
        (Icon::Pause, msg!("button-pause"))
    } else {
        (Icon::Play, msg!("button-play"))
    };
    vec![
        step("step-back", Icon::Back, msg!("button-step-back"), -1, review.step > 0),
        tool("pause", icon, label, Weight::Plain, Some(Action::Review(ReviewAction::PlayOrPause))),
        step(
            "step-forward",
            Icon::Forward,
            msg!("button-step-forward"),
            1,
            review.step < review.last_step(),
        ),
        tool(
            "stop",
            Icon::Check,
            msg!("button-close"),
            Weight::Plain,
            Some(Action::Play(Intent::EndTemporary)),
        ),
    ]
}
