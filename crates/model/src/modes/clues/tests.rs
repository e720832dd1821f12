use tile_rules::{
    Size,
    clues::{Grade, generate},
    course::Stars,
    journey,
};

use super::*;
use crate::{Burst, NewGame, Play, Session};

const ROW_2: Line = Line::Row(1);

/// The published 4×4 example, with row 2 and column 1 wrong. The pin holds row 1 and column 3.
fn example() -> ClueSession {
    let solution: Board = "3202/0131/3202/0131".parse().unwrap();
    let mut board = solution.clone();
    [ROW_2, Line::Column(0)].into_iter().for_each(|line| board.turn_line(board.turn_of(line)));
    let clues = ["pin:3,1=0", "corner:1,4=4", "light:2,2=4"].map(|it| it.parse().unwrap()).into();
    let start =
        ClueStart { origin: ClueOrigin::Level(1), board, solution, clues, is_first_try: true };
    ClueSession::new(start, Design::Arcs).unwrap()
}

fn turn(session: &mut ClueSession, line: Line) -> Result<(), Refusal> {
    session.turn(session.board().turn_of(line))
}

fn reloaded(session: &ClueSession) -> ClueSession {
    ron::from_str(&ron::to_string(session).unwrap()).unwrap()
}

#[test]
fn pinned_and_locked_lines_do_not_turn() {
    let mut session = example();
    assert_eq!(turn(&mut session, Line::Row(0)), Err(Refusal::Pinned));
    assert_eq!(session.aid(Aid::Lock(Line::Column(2))), Err(Refusal::Pinned));
    session.aid(Aid::Lock(ROW_2)).unwrap();
    assert_eq!(turn(&mut session, ROW_2), Err(Refusal::Locked));
    session.aid(Aid::Lock(ROW_2)).unwrap();
    turn(&mut session, ROW_2).unwrap();
    turn(&mut session, Line::Column(0)).unwrap();
    assert!(session.is_solved() && session.clues().broken(session.board()).is_empty());
    assert_eq!(turn(&mut session, ROW_2), Err(Refusal::Solved));
}

#[test]
fn a_double_tap_passes_over_a_pinned_line_and_a_kill_after_one_tap_loses_nothing() {
    let mut session = example();
    let start = session.board().clone();
    let square = Line::Row(0).squares(start.size()).find(|&square| {
        square.column != 2 && start.changes_row(Burst { square, taps: 1, millis: 0 }.turn())
    });
    let burst = |taps| Burst { square: square.unwrap(), taps, millis: 0 };
    session.show_burst(burst(1)).unwrap();
    assert_eq!((session.board(), reloaded(&session).board()), (&start, &start));
    session.show_burst(burst(2)).unwrap();
    session.settle().unwrap();
    assert_eq!(session.moves(), 1);
}

#[test]
fn a_return_takes_back_the_turns_and_locks_since_the_mark_and_undo_takes_the_return_back() {
    let mut session = example();
    turn(&mut session, ROW_2).unwrap();
    let marked = session.board().clone();
    session.aid(Aid::Mark).unwrap();
    turn(&mut session, Line::Row(2)).unwrap();
    session.aid(Aid::Lock(Line::Row(3))).unwrap();
    let supposed: Vec<_> = Line::all(marked.size()).filter(|&it| session.is_supposed(it)).collect();
    assert_eq!(supposed, [Line::Row(2), Line::Row(3)]);
    session.aid(Aid::Return).unwrap();
    assert!(*session.board() == marked && !session.is_locked(Line::Row(3)) && !session.has_mark());
    session.undo().unwrap();
    assert!(session.has_mark() && session.is_locked(Line::Row(3)));
    let mut session = reloaded(&session);
    session.redo().unwrap();
    assert_eq!(*session.board(), marked);
}

fn turned_since(start: &ClueSession, now: &ClueSession) -> Vec<Line> {
    let is_turned = |&line: &Line| !now.history.now().agrees(start.board(), line);
    Line::all(start.board().size()).filter(is_turned).collect()
}

#[test]
fn tied_lines_turn_and_lock_together_until_they_are_untied() {
    let (start, [row_3, row_4], column_2) = (example(), [2, 3].map(Line::Row), Line::Column(1));
    let mut session = start.clone();
    assert_eq!(session.aid(Aid::Tie(row_3, Line::Row(0))), Err(Refusal::Pinned));
    session.aid(Aid::Tie(row_3, column_2)).unwrap();
    session.aid(Aid::Tie(row_4, column_2)).unwrap();
    let mut session = reloaded(&session);
    turn(&mut session, row_4).unwrap();
    assert_eq!(
        (turned_since(&start, &session), session.moves()),
        (vec![row_3, row_4, column_2], 1)
    );
    session.aid(Aid::Lock(row_3)).unwrap();
    assert_eq!(turn(&mut session, column_2), Err(Refusal::Locked));
    assert_eq!(session.aid(Aid::Tie(ROW_2, row_4)), Err(Refusal::Locked));
    session.aid(Aid::Lock(row_4)).unwrap();
    session.aid(Aid::Untie(row_3)).unwrap();
    turn(&mut session, column_2).unwrap();
    assert_eq!(turned_since(&start, &session), [row_3]);
    session.aid(Aid::Untie(row_4)).unwrap();
    assert_eq!(session.tie(column_2), None);
    session.undo().unwrap();
    assert_eq!(session.tied_to(column_2), [row_4]);
}

#[test]
fn a_tie_keeps_its_number_when_another_goes() {
    let ([row_3, row_4], columns) = ([2, 3].map(Line::Row), [1, 3].map(Line::Column));
    let mut session = example();
    for aid in [Aid::Tie(row_3, row_4), Aid::Tie(columns[0], columns[1]), Aid::Untie(row_3)] {
        session.aid(aid).unwrap();
    }
    assert_eq!([row_4, columns[0]].map(|it| session.tie(it)), [None, Some(1)]);
    session.aid(Aid::Tie(ROW_2, row_4)).unwrap();
    assert_eq!(session.tie(row_4), Some(0));
}

#[test]
fn a_hint_names_a_wrong_tie_and_then_turns_the_wrong_line_alone() {
    let mut session = example();
    session.aid(Aid::Tie(Line::Row(2), ROW_2)).unwrap();
    session.ask_for_hint().unwrap();
    assert_eq!(session.hint().unwrap().advice, Advice::WrongTie(ROW_2, Line::Row(2)));
    (0..2).for_each(|_| session.ask_for_hint().unwrap());
    assert_eq!((turned_since(&example(), &session), session.tie(ROW_2)), (vec![ROW_2], None));
}

#[test]
fn hints_solve_whatever_is_tied_and_never_turn_a_right_line() {
    for seed in 0..40 {
        let deal = generate(Size::new(6, 6).unwrap(), Grade::Medium, seed).unwrap();
        let start = ClueStart::new(ClueOrigin::Level(0), deal, true);
        let mut session = ClueSession::new(start, Design::Basic).unwrap();
        let free = Line::all(session.board().size()).filter(|&it| !session.is_pinned(it));
        let lines: Vec<_> = free.collect();
        let line = |index: usize| lines[index % lines.len()];
        for index in 0..5 {
            session.aid(Aid::Tie(line(index), line(index * 3 + seed as usize))).unwrap();
        }
        for _ in 0..100 {
            let before = session.clone();
            session.ask_for_hint().unwrap();
            let is_right = |&it: &Line| session.history.now().agrees(session.solution(), it);
            assert!(turned_since(&before, &session).iter().all(is_right), "{seed}");
        }
        assert!(session.is_solved(), "{seed}");
    }
}

#[test]
fn only_a_hint_or_a_wrong_lock_outside_a_mark_costs_stars() {
    use Aid::{Keep, Lock, Mark, Return};
    for (aids, hints, stars) in [
        (&[Lock(Line::Row(2))][..], false, Stars::Three),
        (&[Mark, Lock(ROW_2), Return], false, Stars::Three),
        (&[Mark, Lock(ROW_2), Keep, Lock(ROW_2)], false, Stars::Two),
        (&[Lock(ROW_2), Lock(ROW_2)], false, Stars::Two),
        (&[], true, Stars::One),
    ] {
        let mut session = example();
        aids.iter().for_each(|&aid| session.aid(aid).unwrap());
        if hints {
            session.ask_for_hint().unwrap();
        }
        for line in [Line::Row(3), Line::Row(3), ROW_2, Line::Column(0)] {
            assert_eq!(session.stars(), None);
            turn(&mut session, line).unwrap();
        }
        assert_eq!([session.stars(), reloaded(&session).stars()], [Some(stars); 2], "{aids:?}");
    }
}

#[test]
fn a_hint_names_a_wrong_lock_before_anything_else() {
    let mut session = example();
    session.aid(Aid::Lock(ROW_2)).unwrap();
    session.ask_for_hint().unwrap();
    assert_eq!(session.hint().unwrap().advice, Advice::WrongLock(ROW_2));
    (0..2).for_each(|_| session.ask_for_hint().unwrap());
    assert!(session.moves() == 1 && reloaded(&session).has_had_hint());
}

#[test]
fn hints_alone_solve_every_level_and_grade_and_turn_a_line_only_after_explaining() {
    let generated = Grade::ALL.iter().flat_map(|&grade| (0..10).map(move |seed| (grade, seed)));
    let generated = generated.map(|(grade, seed)| {
        let deal = generate(Size::STANDARD, grade, seed).unwrap();
        NewGame::Clues(Box::new(ClueStart::new(ClueOrigin::Level(0), deal, true)))
    });
    let levels = (1..).zip(journey::levels()).filter(|(_, level)| !level.clues.is_empty());
    for new_game in generated.chain(levels.map(|(number, _)| NewGame::Level(number))) {
        let Ok(Session::Clues(mut session)) = new_game.deal(Design::Basic, 0) else { panic!() };
        while !session.is_solved() {
            let (mut board, hint) = (session.board().clone(), session.hint().cloned());
            session.ask_for_hint().unwrap();
            if let Some(hint) = hint.filter(|_| *session.board() != board) {
                board.turn_line(hint.turn);
                assert!(hint.is_explained && *session.board() == board);
            } else {
                assert!(session.hint().is_some() && *session.board() == board);
            }
        }
    }
}

#[test]
fn a_file_with_clues_that_its_solution_breaks_is_refused() {
    let file = ron::to_string(&example()).unwrap();
    for (good, bad) in [
        ("corner:1,4=4", "corner:1,4=3"),
        ("corner:1,4", "corner:5,4"),
        ("events:[]", "events:[(Aid(Lock(Row(9))),0)]"),
    ] {
        let refusal = ron::from_str::<ClueSession>(&file.replace(good, bad)).unwrap_err();
        assert!(refusal.to_string().contains("no puzzle"), "{refusal}");
    }
}
