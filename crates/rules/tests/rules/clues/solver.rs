//! The counter and the solver, against the published puzzles and against brute force.

use std::cell::RefCell;
use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestRunner;
use tile_rules::clues::*;
use tile_rules::*;

use super::brute_force::{BruteForce, other, with};
use super::clues;
use crate::parse;
use crate::strategies::{seeded, square};

#[test]
fn the_examples_in_the_rules() {
    assert_eq!(
        clues("4x4", "pin:3,1=0 corner:1,4=4 light:2,2=4").solutions(),
        Solutions::One { board: parse("3202/0131/3202/0131"), needs: Needs::Direct }
    );
    let list = "pin:3,5=0 dark:3,5=4 twin:3,3=4,1 light:4,5=12 corner:6,3=1";
    let board = parse("010132/323201/101023/323201/010132/232310");
    assert_eq!(clues("6x6", list).solutions(), Solutions::One { board, needs: Needs::WhatIf });
}

#[test]
fn too_few_clues_and_clues_that_conflict() {
    for list in ["", "pin:1,1=0", "dark:1,1=28"] {
        assert_eq!(clues("12x12", list).solutions(), Solutions::Several, "{list}");
    }
    for list in ["pin:1,1=0 pin:1,1=1", "twin:1,1=2,1", "dark:1,1=8", "dark:1,1=143"] {
        let clues = clues("12x12", list);
        assert_eq!((clues.solutions(), clues.hint(&[])), (Solutions::None, None), "{list}");
    }
}

#[test]
fn no_hint_follows_from_settings_that_are_impossible() {
    let clues = clues("4x4", "pin:3,1=0 corner:1,4=4 light:2,2=4");
    let right = clues.hint(&[]).unwrap().setting;
    assert!(clues.hint(&[right]).is_some());
    let against_the_pin = other(Setting::on(&parse("3202/0131/3202/0131"), Line::Row(0)));
    let off_the_board = Setting { line: Line::Column(200), starts_dark: true };
    for known in [&[other(right)][..], &[right, other(right)], &[against_the_pin], &[off_the_board]]
    {
        assert_eq!(clues.hint(known), None, "{known:?}");
    }
}

/// A clue of one of five kinds that is true of `board`.
fn true_clue(board: &Board, kind: u8, [first, second]: [Index; 2]) -> Clue {
    let at = square(board.size(), first);
    let candidates: Vec<_> = match kind {
        0 => Rotation::ALL.map(|rotation| Clue::Pin(at, rotation)).into(),
        1 => board.size().squares().filter(|&it| it != at).map(|it| Clue::Twin(at, it)).collect(),
        2 => (0..=4).map(|dark| Clue::Corner(at, dark)).collect(),
        _ => (4..=144).map(|n| Clue::Loop(at, Colour::ALL[usize::from(kind % 2)], n)).collect(),
    };
    let holding: Vec<_> = candidates.into_iter().filter(|clue| clue.holds(board)).collect();
    if holding.is_empty() { Clue::Pin(at, board[at]) } else { *second.get(&holding) }
}

/// Clues of a few kinds, true of one board but for the odd one that is true of another.
fn puzzle() -> impl Strategy<Value = Clues> {
    let kinds = select(vec![&[0, 1, 2, 3, 4][..], &[1, 2, 3, 4], &[2], &[2, 3, 4], &[3, 4]]);
    let clue = (any::<Index>(), any::<[Index; 2]>(), prop::bool::weighted(0.02));
    let size = select(vec!["4x4", "6x4", "4x6", "6x6", "4x8"]).prop_map(parse::<Size>);
    (size, any::<u64>(), kinds, prop::collection::vec(clue, 3..14)).prop_map(
        |(size, seed, kinds, list)| {
            let list = list.into_iter().map(|(kind, places, is_stray)| {
                let board = Board::matched_from_seed(size, seed ^ u64::from(is_stray));
                true_clue(&board, *kind.get(kinds), places)
            });
            Clues::new(size, list.collect::<Vec<_>>()).unwrap()
        },
    )
}

#[test]
fn solutions_and_needs_agree_with_brute_force() {
    let seen = RefCell::new(HashSet::new());
    let check = |clues: Clues| {
        let brute_force = BruteForce::new(clues.size(), clues.list());
        let expected = match brute_force.solutions()[..] {
            [] => Solutions::None,
            [board] => Solutions::One { board: board.clone(), needs: brute_force.needs() },
            _ => Solutions::Several,
        };
        prop_assert_eq!(&clues.solutions(), &expected);
        let has_long_loop = clues.list().iter().any(|it| matches!(it, Clue::Loop(_, _, 21..)));
        let outcome = match expected {
            Solutions::One { needs, .. } => needs.to_string(),
            other => format!("{other:?}"),
        };
        seen.borrow_mut().insert((outcome, has_long_loop));
        Ok(())
    };
    TestRunner::new(seeded(400)).run(&puzzle(), check).unwrap();
    // Long loops take another path through the solver.
    assert_eq!(seen.borrow().len(), 10, "each outcome, with and without one: {seen:?}");
}

/// The step follows from `known` for just the reasons that it gives.
fn check_step(brute_force: &BruteForce, known: &[Setting], step: &Step) {
    assert!(known.iter().all(|it| it.line != step.setting.line));
    let mut known = known.to_vec();
    let denied = match &step.technique {
        Technique::Direct => vec![other(step.setting)],
        Technique::WhatIf(chain) => {
            known.push(other(step.setting));
            for (index, inner) in chain.iter().enumerate() {
                assert_eq!(inner.technique, Technique::Direct);
                check_step(brute_force, &known, inner);
                known = with(&known, inner.setting);
                let mut later = chain[index..].iter().chain([step]);
                assert!(later.any(|it| it.given.contains(&inner.setting)), "a spare step");
            }
            Vec::new()
        }
        unknown => panic!("{unknown:?}"),
    };
    assert!(step.given.iter().all(|it| known.contains(it)));
    let can_hold = |given: &[Setting]| brute_force.can_hold(step.clue, &[given, &denied].concat());
    assert!(!can_hold(&step.given));
    for index in 0..step.given.len() {
        let fewer = [&step.given[..index], &step.given[index + 1..]].concat();
        assert!(can_hold(&fewer), "a spare reason");
    }
}

#[test]
fn hints_agree_with_brute_force_from_any_known_lines() {
    let what_ifs = RefCell::new(0);
    let check = |(clues, [some, others]): (Clues, [u32; 2])| {
        let brute_force = BruteForce::new(clues.size(), clues.list());
        let Some(&solution) = brute_force.solutions().first() else { return Ok(()) };
        let lines = Line::all(clues.size()).zip(0..);
        let mut known: Vec<_> = lines
            .filter(|(line, bit)| (some & others) >> bit & 1 == 1 || clues.pinned().contains(line))
            .map(|(line, _)| Setting::on(solution, line))
            .collect();
        while let Some(step) = clues.hint(&known) {
            check_step(&brute_force, &known, &step);
            let is_direct = step.technique == Technique::Direct;
            prop_assert_eq!(is_direct, brute_force.direct_step(&known).is_some());
            prop_assert_eq!(step.setting, Setting::on(solution, step.setting.line));
            *what_ifs.borrow_mut() += u32::from(!is_direct);
            known.push(step.setting);
        }
        prop_assert_eq!(brute_force.what_if_step(&known), None);
        Ok(())
    };
    TestRunner::new(seeded(200)).run(&(puzzle(), any::<[u32; 2]>()), check).unwrap();
    assert!(what_ifs.into_inner() >= 30);
}
