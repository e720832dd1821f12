//! Playable lessons. Each step opens one tile, and waits for the player to do as it asks.

use std::error::Error;

use tile_model::{GameId, Session};
use tile_rules::{Move, Square, Turn};

use super::screens::Screens;
use crate::game::{TemporaryGame, TemporaryKind, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<StartLesson>().add_message::<LessonEnded>();
    app.add_systems(Update, begin.in_set(GameSystems::Features))
        .add_systems(Update, follow.in_set(GameSystems::Scripts).run_if(resource_exists::<Lesson>));
}

/// A mode keeps each of its own in a `static`.
#[derive(Debug)]
pub(crate) struct Script {
    pub title: fn() -> Phrase,
    pub steps: &'static [Step],
    pub last_words: fn() -> Phrase,
    /// The game after these tasks.
    pub position: fn(Vec<Task>) -> Position,
}

type Position = Result<Session, Box<dyn Error>>;

#[derive(Debug)]
pub(crate) struct Step {
    /// A turn or a stone move, in the game's notation.
    pub task: &'static str,
    pub prompt: fn() -> Phrase,
}

impl PartialEq for Script {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Script {
    pub fn after(&self, steps: usize) -> Option<Session> {
        (self.position)(self.steps.iter().take(steps).filter_map(Step::task).collect()).ok()
    }
}

impl Step {
    fn task(&self) -> Option<Task> {
        self.task.parse().map(Task::Turn).or_else(|_| self.task.parse().map(Task::Stone)).ok()
    }
}

/// What a lesson asks for, or a hint points at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Task {
    Turn(Turn),
    Stone(Move),
}

impl Task {
    pub fn square(self) -> Square {
        match self {
            Self::Turn(Turn { square, .. })
            | Self::Stone(
                Move::Place(_, square) | Move::Shift { to: square, .. } | Move::Trash(square),
            ) => square,
        }
    }
}

impl std::fmt::Display for Task {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Turn(turn) => turn.fmt(formatter),
            Self::Stone(stone_move) => stone_move.fmt(formatter),
        }
    }
}

#[derive(Message)]
pub(crate) struct StartLesson(pub &'static Script);

/// A lesson was finished or skipped. One that a link cut short sends none.
#[derive(Message)]
pub(crate) struct LessonEnded(pub &'static Script);

/// How the game was launched, which decides whether a lesson starts by itself.
#[derive(Resource)]
pub(crate) struct Arrival {
    /// Nothing was saved.
    pub is_first_launch: bool,
    pub asked_for_game: bool,
}

/// Present while a lesson has the board.
#[derive(Resource, Clone, Copy)]
pub(crate) struct Lesson {
    pub script: &'static Script,
    /// How many steps are done.
    pub step: usize,
    /// The game that it lies over.
    over: GameId,
}

impl Lesson {
    /// `None` at the end.
    pub fn task(self) -> Option<Task> {
        self.script.steps.get(self.step)?.task()
    }

    pub fn prompt(self) -> Phrase {
        self.script.steps.get(self.step).map_or(self.script.last_words, |step| step.prompt)()
    }

    fn temporary(self) -> Option<Intent> {
        let kind = TemporaryKind::Lesson(self.task().map(Task::square));
        let session = self.script.after(self.step)?;
        Some(Intent::StartTemporary(Box::new(TemporaryGame { session, kind })))
    }

    fn is_shown_by(self, session: &Session) -> bool {
        let placed = |session: &Session| session.placed().map(|it| it.moves().len());
        self.script
            .after(self.step)
            .is_some_and(|it| it.board() == session.board() && placed(&it) == placed(session))
    }
}

fn begin(
    mut commands: Commands,
    mut requests: MessageReader<StartLesson>,
    mut intents: MessageWriter<Intent>,
    mut screens: ResMut<Screens>,
    game: Res<Game>,
) {
    for &StartLesson(script) in requests.read() {
        let lesson = Lesson { script, step: 0, over: game.id() };
        intents.write_batch(lesson.temporary());
        commands.insert_resource(lesson);
        screens.close_all();
    }
}

/// Goes on when the task is done, and sets the step up again after anything else.
fn follow(
    mut commands: Commands,
    mut lesson: ResMut<Lesson>,
    mut intents: MessageWriter<Intent>,
    mut frame: ResMut<Frame>,
    game: Res<Game>,
) {
    if !matches!(game.temporary_kind(), Some(TemporaryKind::Lesson(_))) {
        if lesson.over == game.id() || lesson.task().is_none() {
            commands.write_message(LessonEnded(lesson.script));
        }
        return commands.remove_resource::<Lesson>();
    }
    if !game.is_changed() || game.session().burst().is_some() || lesson.is_shown_by(game.session())
    {
        return;
    }
    let next = Lesson { step: lesson.step + 1, ..*lesson };
    if next.is_shown_by(game.session()) {
        *lesson = next;
    }
    intents.write_batch(lesson.temporary());
    frame.keep_drawing();
}
