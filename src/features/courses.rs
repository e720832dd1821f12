//! Opens the lessons of both courses.

use tile_model::{Courses, Lesson, Link};

use super::{
    records::Kept,
    screens::{GameChosen, Screen, Screens},
};
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<OpenLesson>().add_systems(Update, open.in_set(GameSystems::Features));
}

/// Returns to that lesson's game if one is under way, and else starts it.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum OpenLesson {
    This(Lesson),
    /// The one after the lesson on the board, or the map when none is left.
    Next,
}

fn open(
    mut requests: MessageReader<OpenLesson>,
    mut intents: MessageWriter<Intent>,
    mut chosen: MessageWriter<GameChosen>,
    mut screens: ResMut<Screens>,
    courses: Res<Kept<Courses>>,
    game: Res<Game>,
) {
    let lesson = match (requests.read().last(), game.own_session().lesson()) {
        (Some(&OpenLesson::This(lesson)), _) => lesson,
        (Some(OpenLesson::Next), Some(last)) => match courses.next_after(last) {
            Some(next) => next,
            None => return screens.open(Screen::Map(last.course(), None)),
        },
        _ => return,
    };
    chosen.write(GameChosen);
    intents.write(match (Link::Lesson(lesson).game_in_progress(game.saved()), lesson) {
        (Some(id), _) => Intent::Resume(id),
        (None, Lesson::Game(practice)) => return screens.open(Screen::Practice(practice)),
        (None, _) => Intent::Start(lesson.into(), game.own_session().design()),
    });
    screens.close_all();
}
