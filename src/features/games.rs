//! The list of games: deleting, taking that back, and asking when there are very many.

use tile_model::GameId;

use super::screens::{Screen, Screens};
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Elsewhere>().add_message::<GamesAction>().add_systems(
        Update,
        (
            press_buttons.in_set(GameSystems::Features),
            (ask_about_oldest, ask_for_lasting_storage).in_set(GameSystems::Scripts),
        ),
    );
}

/// What the games off the board have to say. Their modes keep it true.
#[derive(Resource, Default)]
pub(crate) struct Elsewhere {
    pub is_players_turn: bool,
    /// One has something to send, and no connection.
    pub waits_for_network: bool,
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum GamesAction {
    Delete(GameId),
    /// The unfinished games past the limit.
    DeleteOldest,
    Undelete,
}

fn press_buttons(
    mut actions: MessageReader<GamesAction>,
    mut intents: MessageWriter<Intent>,
    mut screens: ResMut<Screens>,
    game: Res<Game>,
) {
    for action in actions.read() {
        screens.close_dialog();
        intents.write(match *action {
            GamesAction::Delete(id) => Intent::Delete(vec![id]),
            GamesAction::DeleteOldest => {
                screens.open(Screen::Games);
                Intent::Delete(game.saved().oldest_unfinished())
            }
            GamesAction::Undelete => Intent::Undelete,
        });
    }
}

/// Once for each launch. Until the player says yes, all are kept.
fn ask_about_oldest(
    mut events: MessageReader<GameEvent>,
    mut screens: ResMut<Screens>,
    game: Res<Game>,
    mut has_asked: Local<bool>,
) {
    let has_started = events.read().filter(|event| **event == GameEvent::Started).count() > 0;
    if has_started && !*has_asked && !game.saved().oldest_unfinished().is_empty() {
        *has_asked = true;
        screens.open(Screen::TooManyGames);
    }
}

/// After a move, when there is something to lose.
fn ask_for_lasting_storage(
    mut events: MessageReader<GameEvent>,
    mut requests: MessageWriter<Request>,
    game: Res<Game>,
    mut has_asked: Local<bool>,
) {
    let moves = events.read().filter(|it| matches!(it, GameEvent::Turned(_) | GameEvent::Moved(_)));
    if moves.count() > 0 && !game.is_reviewing() && !std::mem::replace(&mut *has_asked, true) {
        requests.write(Request::KeepStorage);
    }
}
