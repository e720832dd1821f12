//! What the player has had so far, none of which may be lost.

use std::collections::{BTreeMap, BTreeSet};

use tile_model::{Course, Courses, GameId, Lesson, Mode, SavedGame};
use tile_rules::course::Stars;

use crate::{backup::contents, common::Report, device::Device};

pub const DAY_FILES: [&str; 3] = ["days.ron", "clue-days.ron", "problem-days.ron"];

#[derive(Default)]
pub struct Ledger {
    /// The games that have had a move in them.
    played: BTreeSet<String>,
    hinted: BTreeSet<String>,
    /// The finished games whose result has been looked for.
    audited: BTreeSet<String>,
    progress: Progress,
}

/// As the files have it.
#[derive(Default)]
pub struct Progress {
    courses: Courses,
    solved_dates: BTreeSet<(u32, &'static str)>,
}

impl Progress {
    pub fn of(device: &Device) -> Self {
        let read = |name| std::fs::read(device.folder().join(name)).ok();
        let courses = read("journey.ron").map(|it| tile_model::decode(&it).unwrap());
        let mut solved_dates = BTreeSet::new();
        for (name, days) in DAY_FILES.into_iter().filter_map(|it| Some((it, contents(&read(it)?))))
        {
            let solved = days.as_object().unwrap().iter().filter(|it| it.1["solved"] == true);
            solved_dates.extend(solved.map(|(date, _)| (date.parse().unwrap(), name)));
        }
        Self { courses: courses.unwrap_or_default(), solved_dates }
    }

    pub fn assert_has_all_of(&self, earlier: &Self) {
        let standing = |it: &Self, lesson| (it.courses.is_done(lesson), it.courses.stars(lesson));
        for lesson in Course::Journey.lessons().chain(Course::Stones.lessons()) {
            assert!(standing(self, lesson) >= standing(earlier, lesson), "{lesson:?} is lost");
        }
        let lost: Vec<_> = earlier.solved_dates.difference(&self.solved_dates).collect();
        assert!(lost.is_empty(), "{lost:?} are no longer solved");
    }
}

impl Ledger {
    pub fn assert_no_game_is_lost(&mut self, report: &Report, may_have_deleted: bool) {
        let games = report["games"].as_array().unwrap().iter();
        let moves: BTreeMap<_, _> =
            games.map(|it| (it["id"].as_str().unwrap(), &it["moves"])).collect();
        self.played.retain(|id| {
            let is_kept = moves.contains_key(&**id);
            assert!(is_kept || may_have_deleted, "{id} is gone from {}", report.0);
            is_kept
        });
        self.played.extend(moves.into_iter().filter(|it| *it.1 != 0).map(|it| it.0.to_owned()));
    }

    pub fn note_hint(&mut self, report: &Report) {
        self.hinted.insert(report.game_id(0));
    }

    /// Before a kill, which may take all that has not reached the disk.
    pub fn keep_only_what_is_stored(&mut self, device: &Device) {
        self.played.retain(|id| stored(device, id).is_some_and(|it| it.is_kept));
        self.hinted.retain(|id| stored(device, id).is_some_and(|it| it.session.has_had_hint()));
    }

    /// For results that were made while their files took no writes.
    pub fn excuse_results(&mut self, report: &Report) {
        self.audited.extend(finished(report));
    }

    /// Of a device that has just started. Returns the kinds of result that it found to be recorded.
    pub fn audit(&mut self, device: &Device, report: &Report) -> Vec<&'static str> {
        let names: Vec<_> = std::fs::read_dir(device.folder()).unwrap().flatten().collect();
        let aside = names.iter().find(|it| it.file_name().to_string_lossy().contains(".aside"));
        assert!(aside.is_none(), "{aside:?}");
        let ids = finished(report).filter(|it| !self.audited.contains(it));
        // The games first, since a result is written before the game that says it has been.
        let games = ids.filter_map(|id| stored(device, &id)).filter(|it| it.session.is_posted());
        let (games, progress) = (Vec::from_iter(games), Progress::of(device));
        progress.assert_has_all_of(&self.progress);
        self.progress = progress;
        self.audited.extend(games.iter().map(|it| it.id.to_string()));
        games.iter().flat_map(|it| self.assert_is_recorded(it)).collect()
    }

    fn assert_is_recorded(&self, SavedGame { id, session, .. }: &SavedGame) -> Vec<&'static str> {
        let mut found = Vec::new();
        if let Some(lesson) = session.lesson() {
            let courses = &self.progress.courses;
            assert!(courses.is_done(lesson) && courses.stars(lesson) >= session.stars(), "{id}");
            found.push(match lesson {
                Lesson::Level(_) => "stars of a level",
                Lesson::Problem(_) => "stars of a problem",
                Lesson::Game(_) => "practice game",
            });
        }
        if let Some(stars) = session.stars().filter(|_| self.hinted.contains(&id.to_string())) {
            assert_eq!(stars, Stars::One, "{id} has had a hint");
            found.push("stars after a hint");
        }
        if let Some(date) = session.detail().date() {
            let modes = [Mode::Puzzle, Mode::Clues, Mode::Problem];
            let file = DAY_FILES[modes.iter().position(|&it| it == session.mode()).unwrap()];
            assert!(self.has_solved(file, date), "{file} lacks {date}, which {id} solved");
            found.push("solved date");
        }
        found
    }

    pub fn has_solved(&self, file: &'static str, date: u32) -> bool {
        self.progress.solved_dates.contains(&(date, file))
    }

    pub fn latest_solved_date(&self) -> Option<u32> {
        self.progress.solved_dates.last().map(|it| it.0)
    }
}

fn finished(report: &Report) -> impl Iterator<Item = String> {
    let games = report["games"].as_array().unwrap().iter();
    games.filter(|it| it["finished"] == true).map(|it| it["id"].as_str().unwrap().to_owned())
}

pub fn stored(device: &Device, id: &str) -> Option<SavedGame> {
    let file = std::fs::read(device.folder().join(id.parse::<GameId>().unwrap().file())).ok()?;
    Some(tile_model::decode(&file).unwrap())
}
