//! Totals, the daily streak and personal bests.

use tile_model::{ClueTimes, Statistics};

use crate::{
    features::{daily::Calendar, journey::Journey, records::Kept},
    view::ui::prelude::*,
};

pub(super) fn view(
    In(sections): In<Vec<Element>>,
    ui: UiContext,
    statistics: Res<Kept<Statistics>>,
    calendar: Calendar,
    times: Res<Kept<ClueTimes>>,
    journey: Res<Journey>,
) -> Element {
    let counts =
        statistics.tallies.iter().map(|it| &it.solved).chain(times.all.iter().map(|it| &it.solved));
    let solved = journey.solved() as u64 + counts.map(|it| u64::from(it.total())).sum::<u64>();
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
    let content = column().with(totals).with_all(sections);
    page(&ui, msg!("statistics-title"), content, Vec::new())
}
