//! A month of daily puzzles: which are solved, and a way into each.

use tile_model::Mode;

use crate::{
    base::calendar::{date_of, seconds_to_midnight},
    features::daily::{Calendar, DAILY},
    view::ui::prelude::*,
};

pub(super) fn view(
    In((chosen, puzzles)): In<(u32, Vec<Element>)>,
    ui: UiContext,
    calendar: Calendar,
) -> Element {
    let minutes = seconds_to_midnight().div_ceil(60);
    let puzzles = column()
        .gap(8.0)
        .with(section(words::date(chosen)))
        .with_all(puzzles)
        .with(note(match calendar.day_to_mend() {
            Some(day) => msg!("calendar-mend", date = words::date(day)),
            None => msg!("calendar-streak", days = calendar.streak()),
        }))
        .with(note(msg!("calendar-next", hours = minutes / 60, minutes = minutes % 60)));
    let content = column().with(list().with(month(chosen, &calendar)).with(puzzles));
    page(&ui, msg!("calendar-title"), content, Vec::new())
}

fn choose(day: u32) -> Action {
    Action::Switch(Screen::Calendar(day))
}

fn month(chosen: u32, calendar: &Calendar) -> Element {
    let date = date_of(chosen);
    let first = chosen - u32::from(date.day() - 1);
    let next_month = first + u32::from(date.month().length(date.year()));
    let name =
        msg!("calendar-month", month = u8::from(date.month()), year = date.year().unsigned_abs());
    let later = (next_month <= calendar.today()).then(|| choose(next_month));
    let heading = row()
        .with(icon_button(
            "previous-month",
            Icon::Back,
            msg!("calendar-previous"),
            first.checked_sub(1).map(choose),
        ))
        .with(
            row()
                .grow()
                .centred()
                .with(text(name, Type::Heading).meaning(Meaning::Heading).one_line()),
        )
        .with(icon_button("next-month", Icon::Forward, msg!("calendar-later"), later));
    let cell = || column().grow().centred();
    let initials = (1..=7_u8).map(|day| {
        cell().with(text(msg!("calendar-weekday", day = day), Type::Caption).one_line())
    });
    let blanks = || std::iter::repeat_with(|| cell().border(1.5, Tone::Clear));
    let cells: Vec<_> = (blanks().take(date_of(first).weekday().number_days_from_monday().into()))
        .chain((first..next_month).map(|it| day(it, it == chosen, calendar)))
        .collect();
    let weeks =
        cells.chunks(7).map(|week| row().with_all(week.iter().cloned().chain(blanks()).take(7)));
    let days = column().with(row().with_all(initials)).with_all(weeks).fitting_together();
    card(column().pad(2.0, 4.0)).with(heading.fitting()).with(days)
}

fn mark(is_solved: bool, side: f32) -> Element {
    let look = row().sized(side, side).round(side);
    if is_solved { look.fill(Tone::Accent) } else { look.border(1.0, Tone::Handle) }
}

fn day(day: u32, is_chosen: bool, calendar: &Calendar) -> Element {
    let solved = DAILY.map(|mode| calendar.has_solved(mode, day));
    let has_come = day <= calendar.today();
    let tone = if day == calendar.today() { Tone::Accent } else { Tone::Ink };
    let number = text(words::number(date_of(day).day()), Type::Strong).tone(tone).one_line();
    let marks = solved.map(|is_solved| mark(is_solved, 7.0)).into_iter().filter(|_| has_come);
    let look = column().grow().centred().gap(1.0).at_least(TOUCH).round(10.0);
    let look = look
        .with(number.opacity(if has_come { 1.0 } else { 0.3 }))
        .with(row().gap(2.0).at_least(8.0).with_all(marks));
    let look = look.fill(if calendar.counts(day) { Tone::AccentWash } else { Tone::Clear });
    let label = msg!(
        "calendar-spoken-day",
        date = words::date(day),
        solved = solved.iter().filter(|&&it| it).count()
    );
    (look.border(1.5, if is_chosen { Tone::Accent } else { Tone::Clear })).button(
        format!("day-{}", date_of(day)),
        label,
        has_come.then(|| choose(day)),
    )
}

/// A mode's row for one date. `what` says what its puzzle is like.
pub(crate) fn puzzle_row(
    id: &str,
    mode: Mode,
    day: u32,
    [name, what]: [Phrase; 2],
    calendar: &Calendar,
) -> Element {
    let state =
        calendar.get(mode, day).map_or("new", |it| if it.solved { "solved" } else { "begun" });
    let words = column()
        .grow()
        .with(text(name.clone(), Type::Strong))
        .with(text(msg!("calendar-puzzle", what = what, state = state), Type::Note));
    card(row().gap(14.0).pad(16.0, 7.0).at_least(56.0))
        .with(mark(calendar.has_solved(mode, day), 18.0))
        .with(words)
        .with(icon(Icon::Forward).tone(Tone::Muted))
        .button(id, name, Some(Action::Daily(mode, day)))
}
