//! The problems of `assets/problems.ron`.

use std::collections::{BTreeSet, HashSet};

use tile_rules::problems::{Kind, Problem, chapters, problem, problems};
use tile_rules::{Colour, Scoring};

use super::brute_force::{Game, Position, answer_of, assert_sound, is_subtle, par};
use crate::support::exhaustive;

fn chapter(id: &str) -> Vec<&'static Problem> {
    let chapter = chapters().iter().find(|chapter| chapter.id == id).unwrap();
    chapter.levels.iter().map(|&number| problem(number).unwrap()).collect()
}

#[test]
fn six_chapters_hold_every_problem_in_the_order_of_their_numbers() {
    let ids: Vec<_> = chapters().iter().map(|chapter| &chapter.id).collect();
    assert_eq!(ids, ["turns", "longest", "wrap", "in-step", "gaps", "blocking"]);
    let (count, numbers) = (problems().len() as u16, chapters().iter().flat_map(|it| &it.levels));
    assert!(numbers.copied().eq(1..=count));
    assert_eq!((problem(0), problem(count + 1)), (None, None));
}

#[test]
fn there_are_enough_of_each_sort() {
    let wins: Vec<_> = problems().iter().filter(|it| it.kind == Kind::Win).collect();
    assert!(problems().len() >= 120 && wins.len() >= 60);
    assert!(wins.iter().filter(|it| is_subtle(it)).count() >= 20);
    let sizes: BTreeSet<_> = problems().iter().map(|it| it.board.size().to_string()).collect();
    assert!(sizes.iter().eq(["4x4", "4x6", "6x6", "6x8", "8x8"]));
}

#[test]
fn every_problem_is_sound() {
    problems().iter().for_each(assert_sound);
}

#[test]
fn the_brute_force_agrees_with_trying_every_board() {
    for problem in problems().iter().filter(|it| it.board.size().tiles() <= 36) {
        let every = exhaustive::best_score(&problem.stones, Colour::White, Scoring::Power(10));
        assert_eq!(Position::of(&problem.stones).score(b'w').to_string(), every.to_string());
    }
}

/// Every position that sliding, mirroring and transposing reach.
fn images(start: Position) -> HashSet<Position> {
    let (mut seen, mut open) = (HashSet::new(), vec![start]);
    while let Some(position) = open.pop() {
        let Position { columns, cells } = position.clone();
        let rows = position.rows();
        if seen.insert(position) {
            let slid = [&cells[columns..], &cells[..columns]].concat();
            let mirrored = cells.rchunks(columns).flatten().copied().collect();
            let transposed = (0..cells.len()).map(|at| cells[at % rows * columns + at / rows]);
            open.push(Position { columns: rows, cells: transposed.collect() });
            open.extend([slid, mirrored].map(|cells| Position { columns, cells }));
        }
    }
    seen
}

#[test]
fn no_two_are_alike() {
    let mut seen = HashSet::new();
    for problem in problems() {
        let position = Position::of(&problem.stones);
        assert!(!seen.contains(&position), "{problem:?}");
        seen.extend(images(position));
    }
}

#[test]
fn a_likeness_is_the_same_for_every_image_and_for_no_other_problem() {
    let original = problems().iter().find(|it| it.board.size().tiles() == 24).unwrap();
    for image in images(Position::of(&original.stones)) {
        let rows: Vec<_> = image.cells.chunks(image.columns).map(String::from_utf8_lossy).collect();
        let mut alike = original.clone();
        alike.stones = rows.join("/").parse().unwrap();
        assert_eq!(alike.likeness(), original.likeness());
    }
    let likenesses: HashSet<_> = problems().iter().map(Problem::likeness).collect();
    assert_eq!(likenesses.len(), problems().len());
}

/// Whether a player who values a side's stones by `measure` prefers another tile to the answer,
/// or in an `arrange` problem sees another length.
fn misleads(problem: &Problem, measure: fn(&Position, u8) -> usize) -> bool {
    let position = Position::of(&problem.stones);
    let ahead = |full: &Position| measure(full, b'b') as i32 - measure(full, b'w') as i32;
    let mut game = Game::new(&ahead);
    let mut worth = |cell| match problem.kind {
        Kind::Win => game.after(&position, cell),
        _ => measure(&position.with(cell, b'b'), b'b') as i32,
    };
    match problem.kind {
        Kind::Arrange => Some(measure(&position, b'b')) != problem.length.map(usize::from),
        _ => Some(worth(answer_of(problem))) < position.all(b'.').into_iter().map(worth).max(),
    }
}

#[test]
fn in_turns_a_straight_chain_misleads_unless_every_stone_is_in_a_string_with_a_corner() {
    for problem in chapter("turns") {
        let black = Position::of(&problem.stones).all(b'b').len();
        let takes_all = problem.kind == Kind::Arrange && problem.length == Some(black as u8);
        let chain = |it: &Position, stone| it.longest_path(stone, false, false);
        assert!(takes_all && black >= 3 || misleads(problem, chain), "{problem:?}");
    }
}

#[test]
fn in_longest_linking_the_most_stones_misleads() {
    for problem in chapter("longest") {
        if problem.kind == Kind::Arrange {
            let boards = Position::of(&problem.stones).boards_from(&problem.board);
            let linked_at_start: usize = boards[0].1.iter().sum();
            let length = usize::from(problem.length.unwrap());
            let mut solutions = boards.iter().map(|it| &it.1).filter(|it| it.contains(&length));
            assert!(solutions.all(|it| it.iter().sum::<usize>() < linked_at_start), "{problem:?}");
        } else {
            let most_linked = |it: &Position, stone| {
                it.arrangements(stone, false).iter().map(|it| it.iter().sum()).max().unwrap()
            };
            assert!(misleads(problem, most_linked), "{problem:?}");
        }
    }
}

#[test]
fn in_wrap_taking_the_edges_for_walls_misleads() {
    for problem in chapter("wrap") {
        assert!(misleads(problem, |it, stone| it.longest_if(stone, false)), "{problem:?}");
    }
}

#[test]
fn in_in_step_a_staircase_that_cannot_link_misleads() {
    for problem in chapter("in-step") {
        assert!(misleads(problem, |it, stone| it.longest_path(stone, true, true)), "{problem:?}");
    }
}

/// The worth of the answer, if no other tile has as much.
fn worth_if_alone_best(problem: &Problem, worth: impl Fn(usize) -> usize) -> Option<usize> {
    let (answer, empty) = (answer_of(problem), Position::of(&problem.stones).all(b'.'));
    let most = worth(answer);
    empty.into_iter().all(|cell| cell == answer || worth(cell) < most).then_some(most)
}

#[test]
fn in_gaps_only_the_answer_leaves_two_ways_to_join() {
    for problem in chapter("gaps") {
        let position = Position::of(&problem.stones);
        let second_best = |first| {
            let after = position.with(first, b'b');
            let next = after.all(b'.').into_iter().map(|it| after.with(it, b'b').longest(b'b'));
            let mut lengths: Vec<_> = next.collect();
            lengths.sort_unstable();
            lengths[lengths.len() - 2]
        };
        let joined = position.with(answer_of(problem), b'b').longest(b'b') + 2;
        assert!(worth_if_alone_best(problem, second_best) >= Some(joined), "{problem:?}");
        assert!(is_subtle(problem), "{problem:?}");
    }
}

#[test]
fn in_blocking_the_answer_is_the_tile_that_joins_white() {
    for problem in chapter("blocking") {
        let position = Position::of(&problem.stones);
        let theirs = worth_if_alone_best(problem, |it| position.with(it, b'w').longest(b'w'));
        assert!(theirs >= Some(position.longest(b'w') + 2) && is_subtle(problem), "{problem:?}");
    }
}

/// The steps that the player must choose.
fn choices(problem: &Problem) -> usize {
    match problem.kind {
        Kind::Arrange => par(problem, &problem.board) as usize,
        Kind::Extend => 1,
        Kind::Win => Position::of(&problem.stones).all(b'.').len() / 2,
    }
}

#[test]
fn each_chapter_goes_from_one_move_to_several() {
    for id in chapters().iter().map(|chapter| &chapter.id) {
        let problems = chapter(id);
        assert_eq!(choices(problems[0]), 1, "{id}");
        assert!(problems.iter().any(|it| choices(it) > 1), "{id}");
        let last = problems[problems.len() - 1];
        assert!(last.kind == Kind::Win && Position::of(&last.stones).all(b'.').len() >= 3, "{id}");
    }
}

#[test]
fn the_first_two_chapters_are_small_and_can_be_solved_with_no_wrapping() {
    for problem in [chapter("turns"), chapter("longest")].concat() {
        let position = Position::of(&problem.stones);
        assert!(position.cells.len() == 16 && choices(problem) <= 2, "{problem:?}");
        let is_flat = |it: &Position, stone| it.longest_if(stone, false) == it.longest(stone);
        let is_ending_flat =
            |full: &Position| i32::from(is_flat(full, b'b') && is_flat(full, b'w'));
        match problem.kind {
            Kind::Arrange => assert!(is_flat(&position, b'b'), "{problem:?}"),
            Kind::Extend => assert!(is_flat(&position.with(answer_of(problem), b'b'), b'b')),
            Kind::Win => {
                let wraps = |full: &Position| 1 - is_ending_flat(full);
                assert_eq!(Game::new(&wraps).value(&position, b'b'), 0, "{problem:?}");
            }
        }
    }
}
