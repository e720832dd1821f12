use bevy::prelude::*;

use super::LIST_COLUMN;
use crate::{
    base::words,
    features::statistics::Tally,
    view::{
        art::{Picture, Sample},
        ui::{UiContext, element::Element, widgets::*},
    },
};

pub(super) fn view(ui: &UiContext) -> Element {
    let statistics = &ui.statistics;
    let solved: u64 = statistics.tallies.iter().map(|tally| u64::from(tally.solved)).sum();
    let totals = card(row().pad(6.0, 14.0))
        .with(figure("Solved", words::number(solved), Type::Display))
        .with(figure("Daily streak", words::number(statistics.streak(*ui.today)), Type::Display))
        .with(figure("Longest", words::number(statistics.longest_streak), Type::Display));
    let bests = match statistics.tallies.is_empty() {
        true => note(
            "Solve a puzzle, and your best score and time for its design and size appear here.",
        ),
        false => grid(LIST_COLUMN, 8.0).with_all(statistics.tallies.iter().map(line)),
    };
    page(
        ui,
        "Statistics",
        column().with(totals).with(section("Personal bests")).with(bests),
        Vec::new(),
    )
}

fn line(tally: &Tally) -> Element {
    let what = column().grow().with(text(words::design(tally.design), Type::Strong)).with(text(
        format!("{} · {} solved", words::size(tally.size), words::number(tally.solved)),
        Type::Note,
    ));
    let best = column()
        .align(AlignItems::End)
        .with(text(tally.best_score.map_or("–".into(), words::number), Type::Heading).one_line())
        .with(
            text(tally.best_millis.map_or("unranked".into(), words::time), Type::Note).one_line(),
        );
    let preview = picture(Picture::Sample(tally.design, Sample::Matched), 48.0).round(8.0);
    card(row().gap(12.0).pad(12.0, 8.0)).with(preview).with(what).with(best)
}
