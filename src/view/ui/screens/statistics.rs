//! Totals, the daily streak and personal bests.

use bevy::prelude::*;

use crate::{
    base::{
        calendar::Today,
        text::{msg, plain, words},
    },
    features::{
        daily::Days,
        statistics::{Statistics, Tally},
    },
    view::{
        art::{Picture, Sample},
        ui::{context::UiContext, element::Element, widgets::*},
    },
};

pub(super) fn view(
    ui: UiContext,
    statistics: Res<Statistics>,
    days: Res<Days>,
    today: Res<Today>,
) -> Element {
    let solved: u64 = statistics.tallies.iter().map(|tally| u64::from(tally.solved)).sum();
    let totals = card(row().pad(6.0, 14.0))
        .with_all(
            [
                (msg!("statistics-solved"), words::number(solved)),
                (msg!("statistics-streak"), words::number(days.streak(*today))),
                (
                    msg!("statistics-longest"),
                    words::number(statistics.longest_streak.max(days.longest_streak())),
                ),
            ]
            .map(|(name, value)| figure(name, value, Type::Display)),
        )
        .wrapping();
    let bests = match statistics.tallies.is_empty() {
        true => note(msg!("statistics-empty")),
        false => list().with_all(statistics.tallies.iter().map(line)),
    };
    let content = column().with(totals).with(section(msg!("statistics-bests"))).with(bests);
    page(&ui, msg!("statistics-title"), content, Vec::new())
}

fn line(tally: &Tally) -> Element {
    let count = msg!("statistics-tally", size = words::size(tally.size), solved = tally.solved);
    let what = column()
        .grow()
        .with(text(words::design(tally.design), Type::Strong))
        .with(text(count, Type::Note));
    let time = tally.best_millis.map_or(msg!("statistics-unranked"), words::time);
    let best = column()
        .align(AlignItems::End)
        .with(text(tally.best_score.map_or(plain("–"), words::number), Type::Heading).one_line())
        .with(text(time, Type::Note).one_line());
    let preview = picture(Picture::Sample(tally.design, Sample::Matched), 48.0).round(8.0);
    card(row().gap(12.0).pad(12.0, 8.0)).with(preview).with(what).with(best)
}
