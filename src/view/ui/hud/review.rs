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

/// A longer game shares them out.
const MOST_COLUMNS: usize = 150;

pub(super) fn timeline(ui: UiContext, review: Option<Res<Review>>) -> Element {
    let Some(review) = review.filter(|_| ui.layout.timeline.height() > 0.0) else {
        return default();
    };
    let place = review.step as f32 / review.last_step().max(1) as f32;
    let track = if review.analysis.is_some() { graph(&review) } else { bar(place) };
    let label = msg!("status-review", step = review.step, steps = review.last_step());
    let seek = Some(Action::Review(ReviewAction::Seek(place)));
    ui.region(ui.layout.timeline)
        .pad(10.0, 0.0)
        .with(row().grow().with(track).button("timeline", label, seek).bare())
}

/// Centres a marker of this width on a place along the timeline, from 0 to 1.
fn at(place: f32, width: f32, marker: Element) -> Element {
    marker.style(|node| {
        (node.position_type, node.width) = (PositionType::Absolute, px(width));
        (node.left, node.margin.left) = (percent(100.0 * place), px(-width / 2.0));
    })
}

fn bar(place: f32) -> Element {
    let knob = row().at_least(20.0).round(10.0).fill(Tone::Accent).border(3.0, Tone::Ground);
    progress_bar(place).grow().with(at(place, 20.0, knob))
}

/// Black's chance to win rises from below, and White's hangs from above.
fn graph(review: &Review) -> Element {
    let (moves, steps) = (review.moves(), review.last_step().max(1));
    let columns = steps.min(MOST_COLUMNS);
    let chances =
        (0..columns).filter_map(|column| moves.get(column * steps / columns).or(moves.last()));
    let bars = chances.map(|it| {
        row().grow().fill(Tone::Black).style(|node| node.height = percent(100.0 * it.black_chance))
    });
    let place = |step: usize| step as f32 / steps as f32;
    let full_height = |element: Element| element.style(|node| node.height = percent(100));
    let level = row().fill(Tone::Well).style(|node| {
        (node.position_type, node.top) = (PositionType::Absolute, percent(50));
        (node.width, node.height) = (percent(100), px(1));
    });
    let key_move = |step| {
        let dot = row().at_least(14.0).round(7.0).fill(Tone::Gold).border(2.0, Tone::Black);
        at(place(step), 14.0, dot).style(|node| (node.top, node.margin.top) = (percent(50), px(-7)))
    };
    let area = match review.analysis.as_ref().filter(|job| job.answer().is_none()) {
        Some(job) => {
            row().fill(Tone::Surface).with(progress_bar(f32::from(job.percent()) / 100.0).grow())
        }
        None => row().fill(Tone::White).align(AlignItems::End).with_all(bars).with(level),
    };
    full_height(area.grow().border(1.0, Tone::Well))
        .with(at(place(review.step), 4.0, full_height(row().round(2.0).fill(Tone::Accent))))
        .with_all(review.key_steps().map(key_move))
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
        (Icon::Play, msg!("button-resume"))
    };
    let act = |id, icon, label, weight, action: ReviewAction, is_possible: bool| {
        tool(id, icon, label, weight, is_possible.then_some(Action::Review(action)))
    };
    let retry = if review.key_move().is_some() { Weight::Main } else { Weight::Plain };
    let for_stones = review.analysis.as_ref().map(|_| {
        let has_any = review.next_key_step().is_some();
        [
            act(
                "key-move",
                Icon::Flag,
                msg!("button-key-move"),
                Weight::Plain,
                ReviewAction::NextKeyMove,
                has_any,
            ),
            act(
                "retry",
                Icon::Anticlockwise,
                msg!("button-retry"),
                retry,
                ReviewAction::Retry,
                review.can_retry(),
            ),
        ]
    });
    let close = tool(
        "stop",
        Icon::Check,
        msg!("button-close"),
        Weight::Plain,
        Some(Action::Play(Intent::EndTemporary)),
    );
    let playing = [
        step("step-back", Icon::Back, msg!("button-step-back"), -1, review.step > 0),
        act("pause", icon, label, Weight::Plain, ReviewAction::PlayOrPause, true),
        step(
            "step-forward",
            Icon::Forward,
            msg!("button-step-forward"),
            1,
            review.step < review.last_step(),
        ),
    ];
    playing.into_iter().chain(for_stones.into_iter().flatten()).chain([close]).collect()
}
