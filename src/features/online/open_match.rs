//! Puts a match on the board, and serves the buttons that act on it.

use bevy::prelude::*;
use tile_client::{Connection, Snapshot};
use tile_model::{GameId, MatchRequest, NewGame, Opponent, Seat};

use super::{Lobby, MatchLinks, Server, links::connect};
use crate::{
    base::{
        frame::Frame,
        platform::Request,
        schedule::GameSystems,
        text::{Explain, Locale, msg, plain},
        toasts::Toasts,
    },
    features::screens::{Screen, Screens},
    game::{Game, Intent},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            press_buttons.in_set(GameSystems::Features),
            open_wanted_match.after(connect).in_set(GameSystems::Network),
        ),
    );
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum MatchAction {
    Invite,
    /// It names its match, since another may have come onto the board meanwhile.
    Ask(GameId, MatchRequest),
}

fn press_buttons(
    mut actions: MessageReader<MatchAction>,
    mut intents: MessageWriter<Intent>,
    mut requests: MessageWriter<Request>,
    mut screens: ResMut<Screens>,
    (game, server, locale): (Res<Game>, Res<Server>, Res<Locale>),
) {
    for action in actions.read() {
        match (*action, game.session().seat()) {
            (MatchAction::Ask(id, request), _) => {
                screens.close_all();
                intents.write(Intent::Request(id, request));
            }
            (MatchAction::Invite, None) => {}
            (MatchAction::Invite, Some(&Seat { code, .. })) => {
                let invitation = msg!("share-invitation", code = plain(format!("{code:#}")));
                let address = server.address().join_link(code);
                requests.write(Request::Share(format!("{}\n{address}", locale.say(&invitation))));
            }
        }
    }
}

/// As soon as it has loaded: as the player left it, if this device has it.
fn open_wanted_match(
    mut lobby: ResMut<Lobby>,
    mut intents: MessageWriter<Intent>,
    (mut screens, mut toasts, mut frame): (ResMut<Screens>, ResMut<Toasts>, ResMut<Frame>),
    (game, server, links): (Res<Game>, Res<Server>, Res<MatchLinks>),
) {
    let Some((code, state)) = lobby.wanted().and_then(|code| Some((code, links.state(code)?)))
    else {
        return;
    };
    if let Connection::Closed(why) = &state.connection {
        toasts.push(why.explain());
        lobby.stop_opening();
    }
    let Some(Snapshot { setup, colour, status, details, .. }) = &state.snapshot else { return };
    let seat = Seat::new(server.address().to_string(), code, *colour, setup.first);
    let seat = Seat { is_rated: details.ratings.is_some(), ..seat };
    let place = seat.place();
    if game.session().seat().is_some_and(|own| own.place() == place) && !game.is_temporary() {
        lobby.stop_opening();
        screens.close_all();
        if status.opponent.is_none() && status.ending.is_none() {
            screens.open(Screen::Match);
        }
        return;
    }
    let known = game.saved().summaries().find(|it| it.place() == Some(&place));
    intents.write(known.map(|it| Intent::Resume(it.id)).unwrap_or_else(|| {
        let (rules, board) = (setup.rules.clone(), setup.board.clone());
        let new_game = NewGame::stones(rules, Some(board), Opponent::Remote(Box::new(seat)));
        Intent::Start(new_game, game.own_session().design())
    }));
    frame.keep_drawing();
}
