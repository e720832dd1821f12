//! Matches between two devices, through the server.

mod alerts;
mod awake;
mod crowd;
mod links;
mod list;
mod lobby;
mod open_match;
mod push;
mod rated_copy;
mod refresh;
mod report;
mod seeks;
mod status;
mod sync;

use tile_client::requests::GetLadder;

use super::StonesScreen;
use crate::{
    features::online::{LISTED, Server, fetch_on},
    modes::prelude::*,
};
pub(crate) use alerts::low_millis;
pub(crate) use crowd::Others;
pub(crate) use links::MatchLinks;
pub(crate) use list::{Matches, wall_clock};
pub(crate) use lobby::{Lobby, LobbyAction};
pub(crate) use open_match::{MatchAction, rematch_tool};
pub(crate) use push::PushKey;
pub(crate) use rated_copy::RatedCopy;
pub(crate) use refresh::Refresh;
pub(crate) use report::Online;
pub(crate) use seeks::{SeekAction, Seeks};
pub(crate) use status::match_advice;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MatchLinks>().add_plugins(rated_copy::plugin);
    app.add_message::<LobbyAction>().add_message::<MatchAction>().add_message::<SeekAction>();
    app.add_systems(Update, open_links.in_set(GameSystems::ModeInput));
    if app.world().contains_resource::<Server>() {
        app.add_systems(Update, remind.in_set(GameSystems::Saving));
        app.add_plugins((list::plugin, refresh::plugin, lobby::plugin, seeks::plugin));
        app.add_plugins((links::plugin, open_match::plugin, sync::plugin, push::plugin));
        app.add_plugins((alerts::plugin, awake::plugin, crowd::plugin));
        fetch_on(app, StonesScreen::Ladder.into(), GetLadder(LISTED));
    }
}

fn open_links(mut links: Links, mut toasts: ResMut<Toasts>, server: Option<Res<Server>>) {
    for link in links.read() {
        match link {
            Link::Invitation(_) if server.is_none() => toasts.push(msg!("refused-no-server")),
            Link::Invitation(code) => _ = links.commands.write_message(LobbyAction::Join(code)),
            _ => {}
        }
    }
}

fn remind(
    mut elsewhere: ResMut<Elsewhere>,
    game: Res<Game>,
    matches: Res<Matches>,
    links: Res<MatchLinks>,
) {
    let on_board = game.session().seat().map(|seat| seat.code);
    *elsewhere = Elsewhere {
        is_players_turn: matches.all.iter().any(|it| it.is_due() && Some(it.code) != on_board),
        waits_for_network: links.is_another_waiting(&game),
    };
}
