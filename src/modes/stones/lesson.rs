//! The stones lesson, which starts by itself over a player's first game.

use tile_model::{Opponent, StonesSession};
use tile_rules::{Board, Rules, StonesEvent};

use crate::{
    features::lessons::{Arrival, StartLesson, Step},
    modes::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Current(Phase::Place)), introduce)
        .add_systems(Update, note_seen.in_set(GameSystems::Scripts));
}

pub(super) static LESSON: Script = Script {
    title: || msg!("stones-title"),
    steps: &[
        Step { task: "b3,2", prompt: || msg!("lesson-place") },
        Step { task: "w5,4", prompt: || msg!("lesson-mask") },
        Step { task: "2,2+", prompt: || msg!("lesson-link") },
    ],
    last_words: || msg!("lesson-stones-end"),
    position: |tasks| {
        let opening = ["b2,2", "w5,5", "b2,5", "w5,2"].into_iter().flat_map(str::parse);
        let events = opening.map(Task::Stone).chain(tasks).map(|task| match task {
            Task::Turn(turn) => StonesEvent::Turn(turn),
            Task::Stone(stone_move) => StonesEvent::Move(stone_move),
        });
        let board: Board = "232323/101010/232323/101010/232323/101010".parse()?;
        let rules = Rules::default().resized(board.size());
        Ok(StonesSession::new(rules, board, Opponent::Friend, events.collect(), Design::Basic)?
            .into())
    },
};

/// Over a game with nothing in it yet.
pub(super) fn is_on_offer(session: &StonesSession, settings: &Settings) -> bool {
    !settings.seen_stones_lesson
        && !session.can_redo()
        && !session.is_touched()
        && session.seat().is_none()
}

fn introduce(
    mut lessons: MessageWriter<StartLesson>,
    mut frame: ResMut<Frame>,
    settings: Res<Settings>,
    arrival: Res<Arrival>,
    game: Res<Game>,
) {
    if game.stones().is_some_and(|it| is_on_offer(it, &settings))
        && !game.is_temporary()
        && !arrival.asked_for_game
    {
        lessons.write(StartLesson(&LESSON));
        frame.keep_drawing();
    }
}

fn note_seen(mut lessons: MessageReader<StartLesson>, mut settings: ResMut<Settings>) {
    if lessons.read().filter(|it| *it.0 == LESSON).count() > 0 {
        settings.seen_stones_lesson = true;
    }
}

#[test]
fn the_last_step_of_the_stone_lesson_links_blacks_stones() {
    let black = |step| LESSON.after(step).unwrap().stones().unwrap().scores().black;
    assert_eq!([black(2).to_string(), black(3).to_string()], ["0", "100"]);
}
