//! Puts a match on the board, and serves the buttons that act on it.

use tile_client::{Connection, Snapshot};
use tile_model::{GameId, MatchRequest, Opponent, Seat, StonesEdit};

use super::{MatchLinks, links::connect, lobby::Usher};
use crate::{
    features::online::Server,
    modes::{prelude::*, stones::StonesScreen},
};

pub(super) fn plugin(app: &mut App) {
    let open = open_wanted_match.after(connect).in_set(GameSystems::Network);
    app.add_systems(Update, (press_buttons.in_set(GameSystems::Features), open));
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum MatchAction {
    Invite,
    /// It names its match, since another may have come onto the board meanwhile.
    Ask(GameId, MatchRequest),
}

impl ModeAction for MatchAction {}

/// The button under a match that is over.
pub(crate) fn rematch_tool(seat: &Seat, id: GameId, links: &MatchLinks) -> Element {
    let ask = |request| Action::from(MatchAction::Ask(id, request));
    if links.has_offered_rematch(seat) {
        let withdraw = ask(MatchRequest::WithdrawRematch);
        return plain_tool("withdraw-rematch", Icon::Undo, msg!("button-withdraw"), withdraw);
    }
    let again = links.can_ask_for_rematch(seat).then(|| ask(MatchRequest::Rematch));
    tool("again", Icon::Plus, msg!("button-again"), Weight::Main, again)
}

fn press_buttons(
    mut actions: MessageReader<MatchAction>,
    mut intents: MessageWriter<Intent>,
    mut requests: MessageWriter<Request>,
    mut screens: ResMut<Screens>,
    game: Res<Game>,
    server: Res<Server>,
    locale: Res<Locale>,
) {
    for action in actions.read() {
        match (*action, game.session().seat()) {
            (MatchAction::Ask(id, request), _) => {
                screens.close_all();
                intents.write(Intent::EditIn(id, Edit::Stones(StonesEdit::Request(request))));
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
    Usher { mut lobby, mut screens, mut toasts, .. }: Usher,
    mut intents: MessageWriter<Intent>,
    mut frame: ResMut<Frame>,
    game: Res<Game>,
    server: Res<Server>,
    links: Res<MatchLinks>,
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
    let seat = Seat::new(server.id.clone(), code, *colour, setup.first);
    let seat = Seat { is_rated: details.ratings.is_some(), ..seat };
    let place = seat.place();
    if game.session().seat().is_some_and(|own| own.place() == place) && !game.is_reviewing() {
        lobby.stop_opening();
        screens.close_all();
        if status.opponent.is_none() && status.ending.is_none() {
            screens.open(StonesScreen::Match.into());
        }
        return;
    }
    let known = game.saved().find_match(&place);
    intents.write(known.map(Intent::Resume).unwrap_or_else(|| {
        let (rules, board) = (setup.rules.clone(), setup.board.clone());
        let new_game = NewGame::stones(rules, Some(board), Opponent::Remote(Box::new(seat)));
        Intent::Start(new_game, game.own_session().design())
    }));
    frame.keep_drawing();
}
