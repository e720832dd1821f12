use proptest::prelude::*;
use proptest::sample::Index;
use tile_rules::*;

use crate::strategies::{self, seeded};
use crate::{parse, parse_all};

const SOLUTION: &str = "3132/0201/2023/0201";

fn puzzle(board: &str) -> Puzzle {
    Puzzle::new(Deal { board: parse(board), solution: parse(SOLUTION) }).unwrap()
}

fn example_after(turns: &str) -> Puzzle {
    let mut puzzle = puzzle("3202/1320/2003/0231");
    parse_all(turns).into_iter().for_each(|turn| puzzle.turn(turn).unwrap());
    puzzle
}

#[test]
fn the_worked_example() {
    use PuzzlePhase::{Align, Match, Solved};
    let row_and_column = "3,1 1,2 2,2 3,2 4,2 3,3 3,4";
    for (turns, board, phase, red, yellow, par) in [
        ("", "3202/1320/2003/0231", Match, "2,1 2,2 2,3 3,3 4,3 2,4", "", 2),
        ("2,1-", "3102/1320/2003/0231", Match, "2,3 3,3 4,3", "", 2),
        ("2,1- 3,3+", "3102/1320/2013/0231", Align, "", row_and_column, 4),
        ("2,1- 3,3+ 1,2-", "3102/0231/2013/0231", Align, "", "3,1 3,2 3,3 3,4", 4),
        ("2,1- 3,3+ 1,2- 3,1-", SOLUTION, Solved, "", "", 4),
    ] {
        let puzzle = example_after(turns);
        assert_eq!((puzzle.board(), puzzle.phase(), puzzle.par()), (&parse(board), phase, par));
        assert_eq!((puzzle.red(), puzzle.yellow()), (parse_all(red), parse_all(yellow)));
        assert_eq!(puzzle.score(6_000), (phase == Solved).then_some(5714));
    }
}

#[test]
fn the_first_part_of_par_never_moves() {
    let parts = ["", "2,1-", "2,1- 3,3+", "2,1- 3,3+ 1,2-"].map(|it| example_after(it).par_parts());
    assert_eq!(parts, [(2, None), (2, None), (2, Some(2)), (2, Some(2))]);
}

#[test]
fn the_inventors_example_of_the_red_mask() {
    let board: Board = parse(&format!("0130/0201/0020{}", "/0000".repeat(7)));
    let solution = Board::matched_from_seed(board.size(), 0);
    let matches = |square| Edge::ALL.map(|edge| board.edge_matches(parse(square), edge));
    assert_eq!(matches("2,1"), [true, false, true, true]);
    let puzzle = Puzzle::new(Deal { board: board.clone(), solution }).unwrap();
    assert!(puzzle.is_red(parse("2,1")) && !puzzle.is_red(parse("3,2")));
}

#[test]
fn a_typed_board_starts_in_the_phase_that_it_is_in() {
    let aligning = puzzle("3102/1320/2013/0231");
    assert_eq!((aligning.phase(), aligning.par()), (PuzzlePhase::Align, 2));
    let solved = puzzle(SOLUTION);
    assert_eq!((solved.phase(), solved.par(), solved.score(0)), (PuzzlePhase::Solved, 0, Some(0)));
}

#[test]
fn phase_one_can_end_on_the_solution() {
    let mut puzzle = puzzle("2132/0201/2023/0201");
    puzzle.turn(parse("1,1+")).unwrap();
    assert_eq!((puzzle.score(0), puzzle.score(u64::MAX)), (Some(10_000), Some(0)));
}

#[test]
fn undo_is_a_move_and_stays_in_its_phase() {
    let mut puzzle = example_after("1,1+ 2,1-");
    assert_eq!(puzzle.undo_turn(), Some(parse("2,1+")));
    assert_eq!([puzzle.undo(), puzzle.undo()], ["2,1+", "1,1-"].map(|turn| Some(parse(turn))));
    assert_eq!((puzzle.undo(), puzzle.moves()), (None, 4));
    assert_eq!(puzzle.board(), example_after("").board());
    assert_eq!(example_after("2,1- 3,3+").undo(), None);
    assert_eq!(example_after("2,1- 3,3+ 1,2- 3,1-").undo(), None);
}

#[test]
fn what_cannot_be_played_is_refused() {
    let start =
        |board, solution| Puzzle::new(Deal { board: parse(board), solution: parse(solution) });
    let unmatched = start(SOLUTION, "3202/1320/2003/0231").unwrap_err().to_string();
    assert_eq!(unmatched, "the solution \"3202/1320/2003/0231\" is not a matched board");
    let wider = "000000/000000/000000/000000";
    assert!(matches!(start(wider, SOLUTION), Err(PuzzleError::SizesDiffer { .. })));
    let mut untouched = example_after("");
    assert!(matches!(untouched.turn(parse("5,1+")), Err(PuzzleError::OffBoard(..))));
    assert_eq!(untouched, example_after(""));
    assert!(matches!(puzzle(SOLUTION).turn(parse("1,1+")), Err(PuzzleError::AlreadySolved(_))));
}

/// Each tile of a board one move from the end of each phase, each way, for up to nine taps.
#[test]
fn a_burst_never_ends_a_phase_before_its_last_turn() {
    let mut detours = 0;
    for start in ["2,1-", "2,1- 3,3+ 1,2-", "2,1- 3,3+ 1,2- 3,1+", "2,1- 3,3-"].map(example_after) {
        for square in start.board().size().squares() {
            for direction in [Direction::Clockwise, Direction::Anticlockwise] {
                for count in 0..9 {
                    let preview = start.preview(square, direction, count);
                    let mut played = start.clone();
                    for turn in start.burst(square, direction, count) {
                        assert_eq!(played.phase(), start.phase());
                        played.turn(turn).unwrap();
                        detours += usize::from(turn.direction != direction);
                    }
                    assert_eq!(
                        (played.board(), played.moves()),
                        (preview.board(), preview.moves())
                    );
                    assert_eq!(
                        (preview.phase(), preview.moves()),
                        (start.phase(), start.moves() + count)
                    );
                }
            }
        }
    }
    assert!(detours > 0);
}

fn quarter_turns_between(a: &Board, b: &Board) -> u32 {
    let apart = |square| [0, 1, 2, 1][usize::from((4 + a[square].digit() - b[square].digit()) % 4)];
    a.size().squares().map(apart).sum()
}

/// Every matched board, each with the fewest phase 2 moves that reach it from `start`.
fn matched_boards(start: Board) -> std::collections::HashMap<Board, u32> {
    let mut queue = std::collections::VecDeque::from([(start, 0)]);
    let mut found = std::collections::HashMap::new();
    while let Some((board, moves)) = queue.pop_front() {
        if found.contains_key(&board) {
            continue;
        }
        for square in board.size().squares() {
            for direction in [Direction::Clockwise, Direction::Anticlockwise] {
                let mut next = board.clone();
                next.turn_line(Turn { square, direction });
                queue.push_back((next, moves + 1));
            }
        }
        found.insert(board, moves);
    }
    found
}

#[test]
fn par_equals_brute_force_on_small_boards() {
    for (size, count) in [("4x4", 1 << 8), ("6x4", 1 << 10), ("4x6", 1 << 10)] {
        let solution = Board::matched_from_seed(parse(size), 0);
        let matched = matched_boards(solution.clone());
        assert_eq!(matched.len(), count);
        let par = |board| Puzzle::new(Deal { board, solution: solution.clone() }).unwrap().par();
        for board in (0..50).map(|seed| Deal::from_seed(parse(size), seed).board) {
            let fewest = matched.keys().map(|goal| quarter_turns_between(&board, goal)).min();
            assert_eq!(Some(par(board)), fewest);
        }
        for (board, fewest) in matched {
            assert_eq!(par(board), fewest);
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn hints_alone_solve_in_par(size in strategies::size(16), seed: u64) {
        let mut puzzle = Puzzle::new(Deal::from_seed(size, seed)).unwrap();
        while let Some(turn) = puzzle.hint() {
            puzzle.turn(turn).unwrap();
            prop_assert!(puzzle.moves() <= puzzle.par());
        }
        prop_assert_eq!(puzzle.score(0), Some(10_000));
    }

    #[test]
    fn turning_the_outvoted_tiles_matches_their_line(size in strategies::size(10), seed: u64) {
        let mut puzzle = Puzzle::new(Deal::from_seed(size, seed)).unwrap();
        while let Some((line, squares)) = puzzle.outvoted() {
            prop_assert!(2 * squares.len() <= line.squares(size).count());
            for square in squares {
                let turn = puzzle.hint().unwrap();
                prop_assert_eq!((turn.square, puzzle.board().line_of(turn)), (square, line));
                puzzle.turn(turn).unwrap();
            }
            let edge = if matches!(line, Line::Row(_)) { Edge::Left } else { Edge::Top };
            prop_assert!(line.squares(size).all(|it| puzzle.board().edge_matches(it, edge)));
        }
        prop_assert_ne!(puzzle.phase(), PuzzlePhase::Match);
    }

    #[test]
    fn a_line_turn_keeps_the_board_matched_and_its_opposite_undoes_it(
        size in strategies::size(32), seed: u64, turn: (Index, bool),
    ) {
        let (before, turn) = (Board::matched_from_seed(size, seed), strategies::turn(size, turn));
        let mut board = before.clone();
        board.turn_line(turn);
        prop_assert!(board.is_matched());
        prop_assert_eq!(board[turn.square], before[turn.square].turned(turn.direction));

        let flips_row = matches!(before[turn.square], Rotation::NW | Rotation::SE)
            == (turn.direction == Direction::Clockwise);
        for at in size.squares() {
            let on_line = if flips_row { at.row == turn.square.row } else { at.column == turn.square.column };
            prop_assert_eq!(before[at].digit().abs_diff(board[at].digit()) % 2 == 1, on_line);
            prop_assert_eq!(before[at] == board[at], !on_line);
        }
        board.turn_line(turn.opposite());
        prop_assert_eq!(board, before);
    }
}
