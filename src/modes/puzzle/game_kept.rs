//! The toast that says how to take a long press back. It shows only while Undo would do that.

use tile_model::GameId;

use crate::{features::lessons::StartLesson, modes::prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<LongPressed>().add_systems(Update, tell.in_set(GameSystems::Scripts));
}

/// On this game, which is unfinished.
#[derive(Message)]
pub(super) struct LongPressed(pub GameId);

fn tell(
    mut presses: MessageReader<LongPressed>,
    mut lessons: MessageReader<StartLesson>,
    mut toasts: ResMut<Toasts>,
    game: Res<Game>,
    mut left: Local<Option<GameId>>,
) {
    *left = presses.read().last().map(|it| it.0).or(*left);
    // A lesson has no Undo, so the toast waits for its end.
    let has_undo = lessons.read().count() == 0 && !game.is_temporary();
    let has_left = left.take_if(|_| has_undo).is_some_and(|id| id != game.id());
    match has_undo && game.can_go_back() {
        true if has_left => toasts.push(msg!("game-kept")),
        false if game.is_changed() => toasts.withdraw(&msg!("game-kept")),
        _ => {}
    }
}
