//! The course, as `assets/problems.ron` holds it.

use std::sync::LazyLock;

use serde::Deserialize;

use super::grid::settings_of;
use super::{Answer, Kind, Problem};
use crate::course::Chapter;
use crate::{Board, Stones};

static COURSE: LazyLock<(Vec<Chapter>, Vec<Problem>)> = LazyLock::new(|| {
    let file: File = ron::from_str(include_str!("../../../../assets/problems.ron"))
        .expect("the tests read every problem");
    let problems = file.problems.into_iter().map(|(kind, settings, stones, length, answer)| {
        let board = Board::from_settings(stones.size(), settings);
        Problem { kind, board, stones, length: Some(length).filter(|&it| it > 0), answer }
    });
    (file.chapters, problems.collect())
});

#[derive(Deserialize)]
struct File {
    chapters: Vec<Chapter>,
    /// The page carries the file, so a board is its lines' settings, and no length is 0.
    problems: Vec<(Kind, u64, Stones, u8, Answer)>,
}

/// Every problem of the course, by number.
pub fn problems() -> &'static [Problem] {
    &COURSE.1
}

/// The problem with this number, counted from 1.
pub fn problem(number: u16) -> Option<&'static Problem> {
    problems().get(usize::from(number).checked_sub(1)?)
}

/// The chapters, as the player meets them.
pub fn chapters() -> &'static [Chapter] {
    &COURSE.0
}

/// The text of `assets/problems.ron` for a course.
pub fn file_of(chapters: &[Chapter], problems: &[Problem]) -> String {
    let mut text = String::from("// Made by `tile-lab problems --make`.\n(version:1,chapters:[\n");
    for Chapter { id, levels } in chapters {
        text += &format!("(id:{id:?},levels:{levels:?}),\n").replace(' ', "");
    }
    text += "],problems:[\n";
    for Problem { kind, board, stones, length, answer } in problems {
        let (settings, length) = (settings_of(board), length.unwrap_or(0));
        text += &format!("(\"{kind}\",{settings},\"{stones}\",{length},\"{answer}\"),\n");
    }
    text + "])"
}
