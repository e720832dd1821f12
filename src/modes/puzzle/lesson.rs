//! The first lesson, which a new player gets unasked.

use tile_model::{Origin, PuzzleSession};
use tile_rules::Deal;

use crate::{
    features::lessons::{Arrival, LessonEnded, StartLesson, Step},
    modes::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, welcome)
        .add_systems(Update, stop_offering.in_set(GameSystems::Scores));
}

pub(super) static LESSON: Script = Script {
    title: || msg!("title"),
    steps: &[
        Step { task: "2,2+", prompt: || msg!("lesson-tap") },
        Step { task: "3,2-", prompt: || msg!("lesson-double-tap") },
        Step { task: "2,3+", prompt: || msg!("lesson-red") },
        Step { task: "4,3+", prompt: || msg!("lesson-wrap") },
        Step { task: "3,2+", prompt: || msg!("lesson-line") },
        Step { task: "2,2+", prompt: || msg!("lesson-yellow") },
    ],
    last_words: || msg!("lesson-puzzle-end"),
    position: |tasks| {
        let deal = Deal {
            board: "2023/0111/2322/1310".parse()?,
            solution: "2323/1010/2323/1010".parse()?,
        };
        let mut session = PuzzleSession::new(deal, Origin::Typed, false, Design::Basic)?;
        for task in tasks {
            if let Task::Turn(turn) = task {
                session.turn(turn)?;
            }
        }
        Ok(session.into())
    },
};

fn welcome(
    arrival: Res<Arrival>,
    mut settings: ResMut<Settings>,
    mut lessons: MessageWriter<StartLesson>,
) {
    if arrival.is_first_launch {
        settings.offers_lesson = true;
        lessons.write_batch((!arrival.asked_for_game).then_some(StartLesson(&LESSON)));
    }
}

/// Someone who has taken it, skipped it or solved a puzzle needs no lesson.
fn stop_offering(
    mut ends: MessageReader<LessonEnded>,
    mut settings: ResMut<Settings>,
    game: Res<Game>,
) {
    let has_ended = ends.read().filter(|it| *it.0 == LESSON).count() > 0;
    if settings.offers_lesson && (has_ended || game.phase() == Phase::Solved) {
        settings.offers_lesson = false;
    }
}

#[test]
fn the_puzzle_lesson_passes_through_each_phase_when_its_words_say() {
    use Phase::*;
    let phases: Vec<_> = (0..=6).map(|step| LESSON.after(step).unwrap().phase()).collect();
    assert_eq!(phases, [Match, Match, Match, Match, Align, Align, Solved]);
    let wrap = LESSON.after(3).unwrap();
    let red: Vec<_> = wrap.puzzle().unwrap().puzzle().red().iter().map(Square::to_string).collect();
    assert_eq!(red, ["1,3", "3,3", "4,3"]);
}
