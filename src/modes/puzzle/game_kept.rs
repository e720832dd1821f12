//! The toast that says how to take a long press back. It shows only while Undo would do that.

use tile_model::GameId;

use crate::modes::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<LongPressed>().add_systems(Update, tell.in_set(GameSystems::Scripts));
}

/// On this game, which is unfinished.
#[derive(Message)]
pub(super) struct LongPressed(pub GameId);

fn tell(mut presses: MessageReader<LongPressed>, mut toasts: ResMut<Toasts>, game: Res<Game>) {
    let has_left = presses.read().last().is_some_and(|it| it.0 != game.id());
    match game.can_go_back() {
        true if has_left => toasts.push(msg!("game-kept")),
        false if game.is_changed() => toasts.withdraw(&msg!("game-kept")),
        _ => {}
    }
}
