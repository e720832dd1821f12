//! Playable lessons. Each step opens one tile, and waits for the player to do as it asks.

mod scripts;

use bevy::prelude::*;
use tile_model::{GameId, Session};

use crate::{
    base::{frame::Frame, schedule::GameSystems, settings::Settings, text::Phrase},
    features::screens::Screens,
    game::{Game, Intent, Phase, TemporaryGame, TemporaryKind},
};
pub(crate) use scripts::Task;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<StartLesson>().add_systems(Startup, welcome).add_systems(
        Update,
        (
            begin.in_set(GameSystems::Features),
            follow.in_set(GameSystems::Scripts).run_if(resource_exists::<Lesson>),
        ),
    );
    app.add_systems(OnEnter(Phase::Place), introduce_stones)
        .add_systems(OnEnter(Phase::Solved), stop_offering);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Topic {
    Puzzle,
    Stones,
}

#[derive(Message)]
pub(crate) struct StartLesson(pub Topic);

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
    pub topic: Topic,
    /// How many steps are done.
    pub step: usize,
    /// The game that it lies over.
    over: GameId,
}

impl Lesson {
    pub fn length(self) -> usize {
        self.topic.steps().len()
    }

    /// `None` at the end.
    pub fn task(self) -> Option<Task> {
        self.topic.steps().get(self.step)?.task()
    }

    pub fn prompt(self) -> Phrase {
        self.topic.steps().get(self.step).map_or(self.topic.last_words(), |step| (step.prompt)())
    }

    fn temporary(self) -> Option<Intent> {
        let session = self.topic.position(self.step).ok()?;
        Some(Intent::StartTemporary(Box::new(TemporaryGame {
            session,
            kind: TemporaryKind::Lesson(self.task().map(Task::square)),
        })))
    }

    fn is_shown_by(self, session: &Session) -> bool {
        let placed = |session: &Session| session.stones().map(|it| it.placing().moves().len());
        (self.topic.position(self.step)).is_ok_and(|position| {
            position.board() == session.board() && placed(&position) == placed(session)
        })
    }
}

/// The lesson that stands ready in place of Undo, over a game with nothing in it yet.
pub(crate) fn on_offer(game: &Game, settings: &Settings) -> Option<Topic> {
    let (topic, is_new) = match game.session() {
        Session::Stones(stones) => {
            (Topic::Stones, !settings.seen_stones_lesson && !stones.can_redo())
        }
        Session::Puzzle(_) => (Topic::Puzzle, settings.offers_lesson),
        Session::Clues(_) => return None,
    };
    (is_new && !game.session().is_touched() && game.session().seat().is_none()).then_some(topic)
}

fn welcome(
    arrival: Res<Arrival>,
    mut settings: ResMut<Settings>,
    mut lessons: MessageWriter<StartLesson>,
) {
    if arrival.is_first_launch {
        settings.offers_lesson = true;
        lessons.write_batch((!arrival.asked_for_game).then_some(StartLesson(Topic::Puzzle)));
    }
}

/// Someone who has solved a puzzle needs no lesson in it.
fn stop_offering(mut settings: ResMut<Settings>) {
    if settings.offers_lesson {
        settings.offers_lesson = false;
    }
}

fn introduce_stones(
    mut settings: ResMut<Settings>,
    mut lessons: MessageWriter<StartLesson>,
    mut frame: ResMut<Frame>,
    arrival: Res<Arrival>,
    game: Res<Game>,
) {
    let is_due = on_offer(&game, &settings) == Some(Topic::Stones);
    if is_due && !game.is_temporary() && !arrival.asked_for_game {
        settings.seen_stones_lesson = true;
        lessons.write(StartLesson(Topic::Stones));
        frame.keep_drawing();
    }
}

fn begin(
    mut commands: Commands,
    mut requests: MessageReader<StartLesson>,
    mut intents: MessageWriter<Intent>,
    mut settings: ResMut<Settings>,
    mut screens: ResMut<Screens>,
    game: Res<Game>,
) {
    for &StartLesson(topic) in requests.read() {
        let lesson = Lesson { topic, step: 0, over: game.id() };
        intents.write_batch(lesson.temporary());
        commands.insert_resource(lesson);
        screens.close_all();
        if topic == Topic::Stones {
            settings.seen_stones_lesson = true;
        }
    }
}

/// Goes on when the task is done, and sets the step up again after anything else.
fn follow(
    mut commands: Commands,
    mut lesson: ResMut<Lesson>,
    mut intents: MessageWriter<Intent>,
    mut frame: ResMut<Frame>,
    (game, settings): (Res<Game>, ResMut<Settings>),
) {
    if !matches!(game.temporary_kind(), Some(TemporaryKind::Lesson(_))) {
        // If a link cut it short, it is still on offer.
        if lesson.topic == Topic::Puzzle && (lesson.over == game.id() || lesson.task().is_none()) {
            stop_offering(settings);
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
