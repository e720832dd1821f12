//! The two courses, as one kind of thing: chapters of lessons.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use tile_rules::{Level, Rules, Size, course::Chapter, journey, problems};

use crate::{NewGame, Opponent, Session, UNSAVED};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Course {
    Journey,
    Stones,
}

/// One stop of a course. A number is its lesson's for good, wherever that stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Level(u16),
    Problem(u16),
    Game(Practice),
}

/// A real game against the first opponent, in which the player starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Practice {
    /// It ends the first chapter.
    FirstGame,
    /// It opens the chapter on gaps, since a problem closes no tiles.
    ClosedTiles,
}

pub struct CourseChapter {
    pub id: &'static str,
    pub lessons: Vec<Lesson>,
}

/// Where a lesson stands in its course. Both count from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub chapter: usize,
    pub lesson: usize,
}

impl Course {
    pub fn chapters(self) -> &'static [CourseChapter] {
        static JOURNEY: LazyLock<Vec<CourseChapter>> =
            LazyLock::new(|| with_lessons(journey::chapters(), Lesson::Level));
        static STONES: LazyLock<Vec<CourseChapter>> = LazyLock::new(|| {
            let mut chapters = with_lessons(problems::chapters(), Lesson::Problem);
            for CourseChapter { id, lessons } in &mut chapters {
                match *id {
                    "turns" => lessons.push(Lesson::Game(Practice::FirstGame)),
                    "gaps" => lessons.insert(0, Lesson::Game(Practice::ClosedTiles)),
                    _ => {}
                }
            }
            chapters
        });
        match self {
            Self::Journey => &JOURNEY,
            Self::Stones => &STONES,
        }
    }

    /// As the player meets them.
    pub fn lessons(self) -> impl Iterator<Item = Lesson> + Clone {
        self.chapters().iter().flat_map(|it| &it.lessons).copied()
    }
}

fn with_lessons(chapters: &'static [Chapter], lesson: fn(u16) -> Lesson) -> Vec<CourseChapter> {
    let lessons = |numbers: &[u16]| numbers.iter().copied().map(lesson).collect();
    chapters.iter().map(|it| CourseChapter { id: &it.id, lessons: lessons(&it.levels) }).collect()
}

impl Lesson {
    pub fn course(self) -> Course {
        if matches!(self, Self::Level(_)) { Course::Journey } else { Course::Stones }
    }

    /// `None` if there is no such lesson.
    pub fn place(self) -> Option<Place> {
        self.course().chapters().iter().enumerate().find_map(|(chapter, it)| {
            Some(Place { chapter, lesson: it.lessons.iter().position(|&it| it == self)? })
        })
    }
}

impl Practice {
    pub fn rules(self) -> Rules {
        let mut rules = Rules::preset("quick").unwrap_or_default();
        (rules.name, rules.mask_turns, rules.free_at) = (UNSAVED.into(), 2, 9);
        if self == Self::ClosedTiles {
            (rules.size, rules.free_at) = (Size::new(6, 4).unwrap_or_default(), 6);
            rules.blocked.clear();
        }
        rules
    }

    fn opponent() -> Opponent {
        Opponent::Computer { level: Level::First, starts: false }
    }
}

impl From<Lesson> for NewGame {
    fn from(lesson: Lesson) -> Self {
        match lesson {
            Lesson::Level(number) => Self::Level(number),
            Lesson::Problem(number) => Self::Problem(number),
            Lesson::Game(practice) => Self::stones(practice.rules(), None, Practice::opponent()),
        }
    }
}

impl Session {
    /// The lesson that it is a try at.
    pub fn lesson(&self) -> Option<Lesson> {
        let against_first = |it: &&crate::StonesSession| *it.opponent() == Practice::opponent();
        let Some(game) = self.stones().filter(against_first) else { return self.detail().lesson() };
        let practices = [Practice::FirstGame, Practice::ClosedTiles];
        practices.into_iter().find(|it| it.rules() == *game.rules()).map(Lesson::Game)
    }
}

#[test]
fn every_lesson_can_be_dealt_and_knows_itself() {
    let games = Course::Stones.lessons().filter(|it| matches!(it, Lesson::Game(_)));
    assert_eq!(games.count(), 2);
    for lesson in Course::Journey.lessons().chain(Course::Stones.lessons()) {
        let session = NewGame::from(lesson).deal(Default::default(), 1).unwrap();
        assert_eq!(session.lesson(), Some(lesson));
        let Place { chapter, lesson: place } = lesson.place().unwrap();
        assert_eq!(lesson.course().chapters()[chapter].lessons[place], lesson);
    }
}
