use tile_rules::{
    Size,
    clues::{Grade, generate},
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
