//! Tries at problems, judged beside the brute force.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tile_rules::problems::{Attempt, AttemptError, Hint, Kind, Problem, State, problems};
use tile_rules::{Colour, IllegalMove, Line, Move, Square, ToMove, strings};

use super::brute_force::{Game, Position, answer_of, par, result};
use crate::parse;

fn of_kind(kind: Kind) -> impl Iterator<Item = &'static Problem> {
    problems().iter().filter(move |problem| problem.kind == kind)
}

fn follow_hints(attempt: &mut Attempt) -> u32 {
    let mut steps = 0;
    while let Some(hint) = attempt.hint() {
        match hint {
            Hint::Turn(turn) => attempt.turn(turn).unwrap(),
            Hint::Place(square) => attempt.place(square).unwrap(),
        }
        steps += 1;
    }
    steps
}

fn assert_true_verdict(attempt: &Attempt) {
    let verdict = attempt.verdict().unwrap();
    let mut placing = attempt.placing().clone();
    verdict.rest.iter().for_each(|&played| placing.play(played).unwrap());
    assert_eq!(placing.stones(), &verdict.stones);
    let position = Position::of(&verdict.stones);
    for (colour, stone) in [(Colour::Black, b'b'), (Colour::White, b'w')] {
        let shown = &verdict.longest[colour];
        assert_eq!(shown.length, position.longest(stone));
        assert_eq!(verdict.scores[colour].to_string(), position.score(stone).to_string());
        let strings = strings(&shown.board, &verdict.stones, colour);
        assert!(shown.length == 0 || strings.contains(&shown.string));
    }
    if attempt.problem().kind == Kind::Win {
        assert!(placing.is_full());
        assert_eq!(verdict.scores.black > verdict.scores.white, attempt.state() == State::Solved);
    }
}

#[test]
fn hints_solve_every_problem_with_no_mistake() {
    for problem in problems() {
        let mut attempt = Attempt::new(problem.clone());
        assert_eq!(attempt.placing().to_move(), Some(ToMove::Only(Colour::Black)));
        assert_eq!((attempt.verdict(), attempt.take_back()), (None, false));
        let steps = follow_hints(&mut attempt);
        assert_eq!((attempt.state(), attempt.mistakes()), (State::Solved, 0), "{problem:?}");
        assert_true_verdict(&attempt);
        if problem.kind == Kind::Arrange {
            assert_eq!(steps, par(problem, &problem.board));
            assert_eq!(attempt.board().to_string(), problem.answer.to_string());
            assert_eq!(&attempt.verdict().unwrap().longest.black.board, attempt.board());
        }
        attempt.turn(parse("1,1+")).unwrap();
        assert_eq!((attempt.take_back(), attempt.state()), (false, State::Solved));
        assert_eq!(attempt.place(Square::new(0, 0)), Err(AttemptError::Solved));
    }
}

#[test]
fn a_turn_is_a_mistake_exactly_when_it_brings_the_string_no_nearer() {
    for problem in of_kind(Kind::Arrange).filter(|it| it.board.size().tiles() <= 36) {
        let at_start = par(problem, &problem.board);
        for line in Line::all(problem.board.size()) {
            let mut attempt = Attempt::new(problem.clone());
            attempt.turn(problem.board.turn_of(line)).unwrap();
            let left = par(problem, attempt.board());
            assert_eq!(attempt.mistakes(), u32::from(left >= at_start));
            assert_eq!(attempt.state() == State::Solved, left == 0);
            if attempt.take_back() {
                assert_eq!(attempt.board(), &problem.board);
                assert_eq!(attempt.mistakes(), u32::from(left >= at_start));
            }
        }
    }
}

#[test]
fn every_other_tile_fails_to_extend_and_can_be_taken_back() {
    for problem in of_kind(Kind::Extend) {
        let (mut attempt, position) =
            (Attempt::new(problem.clone()), Position::of(&problem.stones));
        let wrong = position.all(b'.').into_iter().filter(|&cell| cell != answer_of(problem));
        for (cell, mistakes) in wrong.zip(1..) {
            attempt.place(position.square(cell)).unwrap();
            assert_eq!((attempt.state(), attempt.mistakes()), (State::Wrong, mistakes));
            assert_eq!(attempt.place(position.square(cell)), Err(AttemptError::TakeBackFirst));
            assert_true_verdict(&attempt);
            assert!(attempt.take_back());
            assert_eq!(attempt.placing().stones(), &problem.stones);
        }
    }
}

#[test]
fn every_move_that_still_wins_is_right_and_white_refutes_the_others() {
    let mut random = ChaCha8Rng::seed_from_u64(27);
    for problem in of_kind(Kind::Win).filter(|it| it.board.size().tiles() <= 36) {
        let (mut attempt, mut game) = (Attempt::new(problem.clone()), Game::new(&result));
        while attempt.state() == State::Playing {
            let (position, mut right) = (Position::of(attempt.placing().stones()), Vec::new());
            for cell in position.all(b'.') {
                let mut next = attempt.clone();
                next.place(position.square(cell)).unwrap();
                let value = game.after(&position, cell);
                assert_eq!(next.state() != State::Wrong, value > 0, "{problem:?}");
                let answer = next.placing().moves()[attempt.placing().moves().len() + 1];
                let Move::Place(Colour::White, square) = answer else { panic!("{answer}") };
                let answered = position.with(cell, b'b').with(position.cell(square), b'w');
                assert_eq!(game.value(&answered, b'b'), value, "{problem:?}");
                if value > 0 {
                    right.push(next.clone());
                } else {
                    assert_true_verdict(&next);
                }
                if next.take_back() {
                    assert_eq!((next.placing(), next.state()), (attempt.placing(), State::Playing));
                    assert_eq!(next.mistakes(), u32::from(value <= 0));
                }
            }
            attempt = right.swap_remove(random.next_u32() as usize % right.len());
        }
        assert_true_verdict(&attempt);
    }
}

#[test]
fn turning_lines_changes_nothing_else_in_a_problem_to_win() {
    let problem = of_kind(Kind::Win).last().unwrap();
    let [mut plain, mut turned] = [(); 2].map(|()| Attempt::new(problem.clone()));
    turned.turn(parse("2,3+")).unwrap();
    follow_hints(&mut plain);
    follow_hints(&mut turned);
    assert_ne!(plain.board(), turned.board());
    assert_eq!((plain.placing(), 0), (turned.placing(), turned.mistakes()));
}

#[test]
fn a_refused_step_changes_nothing() {
    let problem = of_kind(Kind::Win).next().unwrap();
    let (mut attempt, position) = (Attempt::new(problem.clone()), Position::of(&problem.stones));
    let (taken, outside) = (position.square(position.all(b'w')[0]), Square::new(30, 0));
    let off_board = Err(IllegalMove::OffBoard(outside, problem.board.size()).into());
    assert_eq!(attempt.place(taken), Err(IllegalMove::Occupied(taken).into()));
    assert_eq!((attempt.place(outside), attempt.turn(parse("31,1+"))), (off_board, off_board));
    assert_eq!(attempt, Attempt::new(problem.clone()));
    let mut arranging = Attempt::new(of_kind(Kind::Arrange).next().unwrap().clone());
    assert_eq!(arranging.place(taken), Err(AttemptError::OnlyTurns));
}
