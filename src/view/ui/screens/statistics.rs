//! Totals, the daily streak and personal bests.

use bevy::prelude::*;

use crate::{
    base::text::{msg, plain, words},
    features::{
        clues::{ClueTimes, Times},
        daily::Calendar,
        journey::Journey,
        results::{Against, Record, Results},
        statistics::{Statistics, Tally},
    },
    view::{
        art::{Picture, Sample},
        theme::Tone,
        ui::{context::UiContext, element::Element, widgets::*},
    },
};

pub(super) fn view(
    ui: UiContext,
    (statistics, results): (Res<Statistics>, Res<Results>),
    (calendar, times, journey): (Calendar, Res<ClueTimes>, Res<Journey>),
) -> Element {
    let counts =
        statistics.tallies.iter().map(|it| it.solved).chain(times.0.iter().map(|it| it.solved));
    let solved = journey.solved() as u64 + counts.map(u64::from).sum::<u64>();
    let totals = card(row().pad(6.0, 14.0))
        .with_all(
            [
                (msg!("statistics-solved"), words::number(solved)),
                (msg!("statistics-streak"), words::number(calendar.streak())),
                (
                    msg!("statistics-longest"),
                    words::number(statistics.longest_streak.max(calendar.longest_streak())),
                ),
            ]
            .map(|(name, value)| figure(name, value, Type::Display)),
        )
        .wrapping();
    let bests = match statistics.tallies.is_empty() {
        true => note(msg!("statistics-empty")),
        false => list().with_all(statistics.tallies.iter().map(line)),
    };
    let clues = match times.0.is_empty() {
        true => note(msg!("statistics-no-clues")),
        false => list().with_all(times.0.iter().map(progress)),
    };
    let content = column()
        .with(totals)
        .with(section(msg!("statistics-bests")))
        .with(bests)
        .with(section(msg!("clues-title")))
        .with(clues)
        .with(section(msg!("stones-title")))
        .with(stones(&results));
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

fn progress(times: &Times) -> Element {
    let name =
        msg!("clues-recipe", grade = words::grade(times.grade), size = words::size(times.size));
    let time = |name, millis: Option<u64>| {
        figure(name, millis.map_or(plain("–"), words::time), Type::Heading)
    };
    let figures = row()
        .with(figure(msg!("statistics-solved"), words::number(times.solved), Type::Heading))
        .with(time(msg!("statistics-best"), times.best_millis))
        .with(time(msg!("statistics-average"), times.average_millis()));
    let recent = times.recent_millis();
    card(column().gap(8.0).pad(12.0, 10.0))
        .with(text(name, Type::Strong))
        .with(figures.wrapping())
        .with_all((recent.len() > 1).then(|| chart(&recent, times.best_millis)))
}

/// A bar for each recent time, so that progress slopes down.
fn chart(recent: &[u64], best: Option<u64>) -> Element {
    const HEIGHT: f32 = 44.0;
    let longest = recent.iter().copied().max().unwrap_or(0).max(1) as f32;
    let bars = recent.iter().map(|&millis| {
        let tone = if Some(millis) == best { Tone::Accent } else { Tone::Handle };
        row()
            .grow()
            .at_most(22.0)
            .at_least((HEIGHT * millis as f32 / longest).max(3.0))
            .round(3.0)
            .fill(tone)
    });
    column()
        .gap(2.0)
        .with(row().gap(3.0).align(AlignItems::End).with_all(bars))
        .with(text(msg!("statistics-chart"), Type::Caption))
}

fn stones(results: &Results) -> Element {
    let mut records: Vec<_> = results.records.iter().collect();
    records.sort_by_key(|it| &it.against);
    let line = |record: &Record| {
        let Record { wins, losses, draws, .. } = *record;
        let counts = msg!("statistics-record", wins = wins, losses = losses, draws = draws);
        let (name, counts) = match &record.against {
            &Against::Computer(level) => {
                (msg!("header-computer", level = words::level(level)), counts)
            }
            Against::Person(name) => (words::player(name), counts),
            Against::Friend => (
                msg!("games-friend"),
                msg!("statistics-sides", black = wins, white = losses, draws = draws),
            ),
        };
        card(column().pad(12.0, 8.0)).with(text(name, Type::Strong)).with(text(counts, Type::Note))
    };
    if records.is_empty() {
        note(msg!("statistics-no-stones"))
    } else {
        list().with_all(records.into_iter().map(line))
    }
}
