use proptest::prelude::*;
use proptest::sample::Index;
use tile_rules::StonesEvent::{Arranged, Done, Redo, Undo};
use tile_rules::*;

use crate::strategies::{self, seeded};
use crate::{parse, parse_all};

const BOARD: &str = "3132/0201/2023/0201";

/// These fill the board as `bbww/bbwb/wwbw/wbwb`.
const MOVES: &str =
    "b1,1 w3,1 b2,1 w4,1 b1,2 w3,2 b2,2 w1,3 b4,2 w2,3 b3,3 w4,3 b2,4 w1,4 b4,4 w3,4";

fn after(moves: &str) -> StonesGame {
    let rules = Rules::from_ron("(size: (4, 4), mask_turns: 0)").unwrap();
    let mut game = StonesGame::new(rules, parse(BOARD)).unwrap();
    apply(&mut game, parse_all(moves).into_iter().map(StonesEvent::Move));
    game
}

fn apply(game: &mut StonesGame, events: impl IntoIterator<Item = StonesEvent>) {
    events.into_iter().for_each(|event| game.apply(&event).unwrap());
}

fn turn(text: &str) -> StonesEvent {
    StonesEvent::Turn(parse(text))
}

#[test]
fn each_player_arranges_from_the_board_as_placing_left_it() {
    let mut game = after(MOVES);
    assert_eq!(game.stage(), Stage::Arrange(Colour::Black));
    assert_eq!(game.board(), &parse(BOARD));
    apply(&mut game, [turn("1,1+"), Arranged(parse("2023/1310/2023/1310"))]);
    assert_eq!((game.stage(), game.board()), (Stage::Arrange(Colour::White), &parse(BOARD)));
    assert_eq!((game.outcome(), game.can_undo()), (None, false));
    apply(&mut game, [Done]);
    let outcome = game.outcome().unwrap();
    assert_eq!(outcome.scores, ByColour { black: 100_000.into(), white: 1_100.into() });
    assert_eq!((outcome.winner, game.stage()), (Some(Colour::Black), Stage::Over));
    assert_eq!(game.apply(&Undo), Err(StonesError::Over));
}

#[test]
fn equal_scores_draw() {
    let mut game = after(MOVES);
    apply(&mut game, [Done, Done]);
    assert_eq!(game.outcome().unwrap().winner, None);
}

#[test]
fn while_placing_undo_takes_back_stones_and_leaves_tiles() {
    let mut game = after("w1,1");
    assert_eq!(game.first_colour(), Some(Colour::White));
    apply(&mut game, [turn("1,1+"), Undo]);
    assert_eq!((game.first_colour(), game.can_undo()), (None, false));
    assert_ne!(game.board(), &parse(BOARD));
    apply(&mut game, [turn("1,1-"), Redo]);
    assert_eq!(game, after("w1,1"));
    apply(&mut game, [Undo, StonesEvent::Move(parse("b2,2"))]);
    assert_eq!(game.apply(&Redo), Err(StonesError::NothingToRedo));
}

#[test]
fn while_arranging_undo_takes_back_turns_and_then_the_last_stone() {
    let mut game = after(MOVES);
    apply(&mut game, [turn("1,1+"), turn("2,3-")]);
    let turned = game.clone();
    apply(&mut game, [Undo, Undo, Redo, Redo]);
    assert_eq!(game, turned);
    apply(&mut game, [Undo, Undo, Undo]);
    assert_eq!((game.stage(), game.board()), (Stage::Place, &parse(BOARD)));
    apply(&mut game, [Redo]);
    assert_eq!(game, after(MOVES));
}

#[test]
fn what_does_not_fit_is_refused() {
    let unmatched: Board = parse("3202/1320/2003/0231");
    assert!(matches!(
        StonesGame::new(Rules::default(), parse(BOARD)),
        Err(StonesError::WrongSize(..))
    ));
    assert_eq!(
        after(MOVES).apply(&Arranged(unmatched.clone())),
        Err(StonesError::NotMatched(unmatched))
    );
    assert_eq!(after("").apply(&Done), Err(StonesError::StillPlacing));
    assert!(matches!(after("").apply(&turn("5,1+")), Err(StonesError::Illegal(_))));
    let trash = StonesEvent::Move(parse("1,1:trash"));
    assert_eq!(after(MOVES).apply(&trash), Err(IllegalMove::Full.into()));
}

/// Any event, legal or not; mostly placements, so that games reach their end.
pub fn event(game: &StonesGame, (kind, index): (u8, Index)) -> StonesEvent {
    let (size, moves) = (game.board().size(), game.placing().legal_moves());
    match kind % 16 {
        0 | 1 => Undo,
        2 => Redo,
        3 => Done,
        4 => Arranged(Board::matched_from_seed(size, kind.into())),
        5..8 => StonesEvent::Turn(strategies::turn(size, (index, kind < 128))),
        8 | 9 if !moves.is_empty() => StonesEvent::Move(*index.get(&moves)),
        _ => moves.first().map_or(Undo, |&placement| StonesEvent::Move(placement)),
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn undo_and_redo_restore_the_game_and_a_refusal_changes_nothing(
        rules in strategies::rules(4),
        picks in prop::collection::vec(any::<(u8, Index)>(), 0..80),
    ) {
        let mut game = StonesGame::new(rules, parse(BOARD)).unwrap();
        for pick in picks {
            let (before, event) = (game.clone(), event(&game, pick));
            let is_taken = game.apply(&event).is_ok();
            prop_assert!(is_taken || game == before);
            match event {
                Undo => prop_assert_eq!(is_taken, before.can_undo()),
                Redo => prop_assert_eq!(is_taken, before.can_redo()),
                StonesEvent::Move(_) => {
                    let mut undone = game.clone();
                    undone.apply(&Undo).unwrap();
                    prop_assert_eq!(undone.placing(), before.placing());
                    undone.apply(&Redo).unwrap();
                    prop_assert_eq!(&undone, &game);
                }
                _ => {}
            }
        }
    }
}
