//! The player's matches, and the ways to start one.

use bevy::prelude::*;
use tile_client::protocol::{MatchSummary, Stage};

use crate::{
    base::text::{Explain, msg, plain},
    features::{
        online::{Lobby, LobbyAction, Players, Server},
        screens::Screen,
        setup::{StonesSetup, rules_name},
    },
    interaction::action::Action,
    view::{
        art::Icon,
        ui::{context::UiContext, element::Element, widgets::*},
    },
};

pub(super) fn view(
    ui: UiContext,
    (lobby, setup): (Res<Lobby>, Res<StonesSetup>),
    (players, server): (Res<Players>, Res<Server>),
) -> Element {
    let detail = match lobby.is_busy() {
        true => msg!("match-connecting"),
        false => msg!("online-new-detail", rules = rules_name(&setup.online_rules())),
    };
    let start = list()
        .with(item(
            "new-match",
            Icon::Plus,
            msg!("online-new"),
            Some(detail),
            Action::Lobby(LobbyAction::Create),
        ))
        .with(item(
            "join-with-a-code",
            Icon::Grid,
            msg!("online-join"),
            None,
            Action::Open(Screen::Keypad),
        ));
    let matches = match &lobby.matches {
        Some(Ok(matches)) if matches.is_empty() => note(msg!("online-none")),
        Some(Ok(matches)) => list().with_all(matches.iter().map(match_line)),
        Some(Err(why)) => note(why.explain()),
        None => note(msg!("online-fetching")),
    };
    let delete = players.on(&server).map(|player| {
        let ask = Action::Open(Screen::ConfirmDelete);
        [
            section(msg!("online-you-are", name = plain(&player.name))),
            item("delete-my-player", Icon::Trash, msg!("online-delete"), None, ask),
        ]
    });
    let content = column()
        .with(start)
        .with(section(msg!("online-matches")))
        .with(matches)
        .with_all(delete.into_iter().flatten());
    page(&ui, msg!("online-title"), content, Vec::new())
}

fn match_line(summary: &MatchSummary) -> Element {
    let stage = match summary.stage {
        Stage::Inviting => msg!("online-inviting"),
        Stage::YourTurn => msg!("online-your-turn"),
        Stage::TheirTurn => msg!("online-their-turn"),
        Stage::Won => msg!("online-won"),
        Stage::Lost => msg!("online-lost"),
        Stage::Drawn => msg!("online-drawn"),
        Stage::Abandoned => msg!("online-abandoned"),
    };
    let title = plain(summary.opponent.clone().unwrap_or_else(|| format!("{:#}", summary.code)));
    let detail = msg!("online-match-detail", stage = stage.clone(), rules = plain(&summary.rules));
    let (id, join) =
        (format!("match-{}", summary.code), Action::Lobby(LobbyAction::Join(summary.code)));
    let line = item(&id, Icon::Stones, title.clone(), Some(detail), join.clone());
    let line = if summary.stage == Stage::YourTurn { option_card(line, true) } else { line };
    line.button(id, msg!("spoken-value", name = title, value = stage), Some(join))
}
