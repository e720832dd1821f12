//! The timeline of a review, as a graph of who was ahead.

use crate::{
    modes::{prelude::*, stones::analysis::Analysis},
    view::ui::hud::review::{on_timeline, timeline},
};

pub(super) fn view(
    ui: UiContext,
    review: Option<Res<Review>>,
    analysis: Res<Analysis>,
) -> Option<Element> {
    let review = review.filter(|_| analysis.job.is_some())?;
    timeline(&ui, &review, |_| graph(&review, &analysis))
}

/// A longer game shares them out.
const MOST_COLUMNS: usize = 150;

/// Black's chance to win rises from below, and White's hangs from above.
fn graph(review: &Review, analysis: &Analysis) -> Element {
    let (moves, steps) = (analysis.moves(), review.last_step().max(1));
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
        on_timeline(place(step), 14.0, dot)
            .style(|node| (node.top, node.margin.top) = (percent(50), px(-7)))
    };
    let area = match analysis.job.as_ref().filter(|job| job.answer().is_none()) {
        Some(job) => {
            row().fill(Tone::Surface).with(progress_bar(f32::from(job.percent()) / 100.0).grow())
        }
        None => row().fill(Tone::White).align(AlignItems::End).with_all(bars).with(level),
    };
    let label = text(msg!("review-graph"), Type::Caption).one_line();
    let label = row().pad(5.0, 0.0).round(6.0).fill(Tone::Surface).with(label).style(|node| {
        (node.position_type, node.left, node.top) = (PositionType::Absolute, px(2), px(2));
    });
    full_height(area.grow().border(1.0, Tone::Well))
        .with_all((!moves.is_empty()).then_some(label))
        .with(on_timeline(
            place(review.step),
            4.0,
            full_height(row().round(2.0).fill(Tone::Accent)),
        ))
        .with_all(analysis.key_steps().map(key_move))
}
