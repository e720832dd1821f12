//! The names of things, and numbers, as the player reads them.

use tile_model::{Course, Lesson};
use tile_rules::{Design, Line, Size};

use super::phrase::{Phrase, msg, plain};
use crate::base::calendar::date_of;

/// The server's name for a player who has deleted themselves. No other player can have it.
pub(crate) const DELETED_PLAYER: &str = "Deleted player";

pub(crate) fn player(name: &str) -> Phrase {
    if name == DELETED_PLAYER { msg!("deleted-player") } else { plain(name) }
}

pub(crate) fn design(design: Design) -> Phrase {
    msg!("design", design = design)
}

pub(crate) fn journey_level(number: u16) -> Phrase {
    lesson(Lesson::Level(number))
}

/// As "Loops, 3 of 10".
pub(crate) fn lesson(lesson: Lesson) -> Phrase {
    msg!("lesson", chapter = lesson_chapter(lesson), place = lesson_place(lesson))
}

pub(crate) fn lesson_chapter(lesson: Lesson) -> Phrase {
    lesson.place().map(|it| chapter(lesson.course(), it.chapter)).unwrap_or_default()
}

pub(crate) fn lesson_place(lesson: Lesson) -> Phrase {
    let Some(place) = lesson.place() else { return Phrase::default() };
    part_of(place.lesson + 1, lesson.course().chapters()[place.chapter].lessons.len())
}

pub(crate) fn part_of(part: usize, whole: usize) -> Phrase {
    msg!("journey-progress", solved = part, levels = whole)
}

pub(crate) fn chapter(course: Course, index: usize) -> Phrase {
    let id = course.chapters()[index].id;
    match course {
        Course::Journey => msg!("journey-chapter", chapter = id),
        Course::Stones => msg!("course-chapter", chapter = id),
    }
}

/// Short facts in a row, with a dot between them.
pub(crate) fn facts(all: impl IntoIterator<Item = Phrase>) -> Phrase {
    all.into_iter()
        .reduce(|first, next| msg!("facts", first = first, next = next))
        .unwrap_or_default()
}

pub(crate) fn shade(is_dark: bool, design: Design) -> Phrase {
    if is_dark { msg!("shade-dark", design = design) } else { msg!("shade-light", design = design) }
}

pub(crate) fn line(line: Line) -> Phrase {
    match line {
        Line::Row(row) => msg!("line-row", number = row + 1),
        Line::Column(column) => msg!("line-column", number = column + 1),
    }
}

/// The rule of the first phase, as it looks on this design.
pub(crate) fn what_must_meet(design: Design, alternative_colours: bool) -> Phrase {
    msg!("what-must-meet", design = design, alternative = alternative_colours)
}

pub(crate) fn size(size: Size) -> Phrase {
    msg!("size", columns = size.columns(), rows = size.rows())
}

pub(crate) fn date(day: u32) -> Phrase {
    let (year, month, day) = date_of(day).to_calendar_date();
    msg!("date", year = year.unsigned_abs(), month = u8::from(month), day = day)
}

pub(crate) fn time(millis: u64) -> Phrase {
    let (seconds, padded) = (millis / 1000, |part: u64| plain(format!("{:02}", part % 60)));
    match seconds / 3600 {
        0 => msg!("time", minutes = seconds / 60, seconds = padded(seconds)),
        hours => msg!(
            "long-time",
            hours = hours,
            minutes = padded(seconds / 60),
            seconds = padded(seconds)
        ),
    }
}

pub(crate) fn number(digits: impl ToString) -> Phrase {
    msg!("number", value = plain(digits))
}

#[cfg(test)]
mod tests {
    use super::{super::locale::Locale, *};

    fn english<const N: usize>(phrases: [Phrase; N]) -> [String; N] {
        phrases.map(|phrase| Locale::default().say(&phrase))
    }

    #[test]
    fn times_show_hours_only_when_there_are_some() {
        assert_eq!(english([59_999, 61_000, 3_723_000].map(time)), ["0:59", "1:01", "1:02:03"]);
    }

    #[test]
    fn days_become_dates() {
        assert_eq!(
            english([0, 11_016, 20_812, 47_541].map(date)),
            ["1 Jan 1970", "29 Feb 2000", "25 Dec 2026", "1 Mar 2100"]
        );
    }

    #[test]
    fn every_design_has_a_name_of_its_own() {
        let names = english(Design::ALL.map(design)).map(|it| it.to_lowercase().replace(' ', "-"));
        assert_eq!(names, Design::ALL.map(Design::id));
    }
}
