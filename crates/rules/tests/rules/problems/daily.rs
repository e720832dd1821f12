//! The problem of each date.

use std::collections::HashSet;

use tile_rules::problems::{DailyProblem, Kind, Problem};

use super::brute_force::{Position, assert_sound, is_subtle};

/// Monday, 4 January 2027.
const MONDAY: u32 = 20_822;

#[test]
fn a_date_has_the_same_problem_in_every_release() {
    let samples = include_str!("../../samples/daily-problems.txt");
    assert!(samples.lines().count() >= 28);
    for sample in samples.lines() {
        let (day, problem) = sample.split_once(' ').unwrap();
        let problem: Problem = serde_json::from_str(problem).unwrap();
        assert_eq!(DailyProblem::new(day.parse().unwrap()).finish(), problem, "day {day}");
    }
}

#[test]
fn the_days_are_sound_unlike_and_harder_through_the_week() {
    let mut seen = HashSet::new();
    for day in MONDAY..MONDAY + 28 {
        let (problem, weekday) = (DailyProblem::new(day).finish(), (day - MONDAY) as usize % 7);
        assert_sound(&problem);
        assert!(seen.insert(problem.likeness()));
        assert_eq!(problem.kind, if weekday == 0 { Kind::Extend } else { Kind::Win });
        let empty = Position::of(&problem.stones).all(b'.').len();
        assert_eq!(empty, [18, 3, 5, 5, 7, 9, 9][weekday]);
        assert!(weekday < 3 || is_subtle(&problem));
    }
}

#[test]
fn a_step_after_the_last_gives_the_same_problem() {
    let mut daily = DailyProblem::new(MONDAY + 4);
    let found = std::iter::repeat_with(|| daily.step()).flatten().next();
    assert_eq!(daily.step(), found);
}
