use std::collections::HashSet;

use tile_rules::clues::*;
use tile_rules::*;

use super::brute_force::BruteForce;
use crate::clue_play::greedy_wins;
use crate::{parse, parse_all};

/// Links and daily puzzles depend on these values. They must never change.
#[test]
fn puzzles_are_pinned() {
    let samples = include_str!("../../samples/clues.txt");
    assert_eq!(samples.lines().count(), 75, "each size and grade");
    for line in samples.lines() {
        let [size, grade, seed, board, solution, list] =
            line.splitn(6, ' ').collect::<Vec<_>>()[..]
        else {
            panic!("not a puzzle: {line}");
        };
        let deal = generate(parse(size), parse(grade), parse(seed)).unwrap();
        assert_eq!((deal.board, deal.solution), (parse(board), parse(solution)), "{line}");
        assert_eq!(deal.clues.list(), parse_all::<Clue>(list));
    }
}

fn deals(size: Size, seeds: u64) -> impl Iterator<Item = (Grade, ClueDeal)> {
    let grades = Grade::ALL.iter().flat_map(move |&grade| (0..seeds).map(move |it| (grade, it)));
    grades.map(move |(grade, seed)| (grade, generate(size, grade, seed).unwrap()))
}

fn every_size() -> impl Iterator<Item = Size> {
    let sides = || (4..=Clues::MAX_SIDE).step_by(2);
    sides().flat_map(move |columns| sides().map(move |rows| Size::new(columns, rows).unwrap()))
}

fn needs(grade: Grade) -> Needs {
    if grade == Grade::Easy { Needs::Direct } else { Needs::WhatIf }
}

/// Whether a player of this grade could finish a puzzle that `needs` so much.
fn is_within(grade: Grade, needs: Needs) -> bool {
    needs == Needs::Direct || (needs == Needs::WhatIf && grade != Grade::Easy)
}

fn each_left_out(list: &[Clue]) -> impl Iterator<Item = Vec<Clue>> {
    (0..list.len()).map(|index| [&list[..index], &list[index + 1..]].concat())
}

#[test]
fn by_brute_force_a_puzzle_has_one_solution_and_no_spare_clue() {
    for size in parse_all("4x4 6x4 4x6 6x6") {
        for (grade, ClueDeal { solution, clues, .. }) in deals(size, 4) {
            let brute_force = BruteForce::new(size, clues.list());
            assert_eq!(brute_force.solutions(), [&solution]);
            assert_eq!(brute_force.needs(), needs(grade));
            for fewer in each_left_out(clues.list()) {
                assert!(!is_within(grade, BruteForce::new(size, &fewer).needs()), "{fewer:?}");
            }
        }
    }
}

#[test]
fn every_size_and_grade_keeps_the_promises() {
    for (grade, ClueDeal { board, solution, clues, .. }) in every_size().flat_map(|it| deals(it, 6))
    {
        let (size, list) = (clues.size(), clues.list());
        assert_eq!(Clues::new(size, list).as_ref(), Ok(&clues), "as a save would restore it");
        let expected = Solutions::One { board: solution.clone(), needs: needs(grade) };
        assert_eq!(clues.solutions(), expected);
        for fewer in each_left_out(list) {
            match Clues::new(size, fewer).unwrap().solutions() {
                Solutions::One { needs, .. } => assert!(!is_within(grade, needs), "{list:?}"),
                other => assert_eq!(other, Solutions::Several),
            }
        }

        let (pinned, steps) = (clues.pinned(), clues.steps());
        let is_wrong = |&line: &Line| Setting::on(&board, line) != Setting::on(&solution, line);
        assert!(board.is_matched() && pinned.len() <= 2 && !pinned.iter().any(is_wrong));
        assert!(3 * Line::all(size).filter(is_wrong).count() >= steps.len());
        assert_eq!(pinned.len() + steps.len(), Line::all(size).count());
        assert!(steps.iter().all(|it| it.setting == Setting::on(&solution, it.setting.line)));

        let what_ifs = steps.iter().filter_map(|step| match &step.technique {
            Technique::WhatIf(chain) => Some(chain.len()),
            _ => None,
        });
        let measured = match (what_ifs.clone().count(), what_ifs.max()) {
            (0, _) => Grade::Easy,
            (1..=2, Some(..=3)) => Grade::Medium,
            (3.., Some(4..)) => Grade::Hard,
            between => panic!("no grade has {between:?}"),
        };
        assert_eq!(measured, grade);

        let mut places = HashSet::new();
        for &clue in list {
            assert!(places.insert((clue.square(), matches!(clue, Clue::Corner(..)))), "{list:?}");
            assert!(!matches!(clue, Clue::Twin(_, second) if !places.insert((second, false))));
        }
    }
}

#[test]
fn greedy_play_wins_under_a_tenth_of_medium_and_hard_games() {
    for size in parse_all("4x4 4x6 6x6 8x10") {
        for grade in [Grade::Medium, Grade::Hard] {
            let wins = |seed| greedy_wins(&generate(size, grade, seed).unwrap(), 20, seed);
            let wins: usize = (0..30).map(wins).sum();
            assert!(wins < 60, "{wins} of 600 at {size} {grade}");
        }
    }
}

#[test]
fn greedy_play_wins_where_each_clue_stands_alone() {
    let mut deal = generate(parse("4x4"), Grade::Easy, 0).unwrap();
    // Once the pin is known, each of these twins speaks of one other line.
    let list = "pin:1,1=0 twin:1,1=3,1 twin:1,1=1,3";
    (deal.solution, deal.clues) = (parse("0101/3232/0101/3232"), super::clues("4x4", list));
    assert_eq!(greedy_wins(&deal, 20, 0), 20);
}

#[test]
fn a_generator_takes_several_steps_and_then_keeps_its_answer() {
    let steps = |seed| {
        let mut generator = Generator::new(Size::STANDARD, Grade::Hard, seed).unwrap();
        let (steps, deal) = (1..).find_map(|steps| Some((steps, generator.step()?))).unwrap();
        assert_eq!(generator.step(), Some(deal));
        steps
    };
    assert!((0..5).map(steps).sum::<u32>() > 10);
}
