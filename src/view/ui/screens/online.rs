//! The player's matches, the keypad for a code, and the match that is on the board.

use bevy::prelude::*;
use tile_client::protocol::{MatchCode, MatchSummary, Stage};

use super::LIST_COLUMN;
use crate::{
    base::words,
    features::{
        online::{Lobby, LobbyAction, MatchAction},
        screens::Screen,
    },
    interaction::action::Action,
    view::{
        art::{Icon, Picture},
        theme::Tone,
        ui::{UiContext, element::Element, widgets::*},
    },
};

pub(super) fn lobby(lobby: &Lobby, ui: &UiContext) -> Element {
    let rules = format!("Rules: {} (set under Stones)", ui.setup.online_rules().name);
    let start = grid(LIST_COLUMN, 8.0)
        .with(item(
            Icon::Plus,
            "New match",
            if lobby.is_busy() { "Connecting…" } else { &rules },
            Action::Lobby(LobbyAction::Create),
        ))
        .with(item(Icon::Grid, "Join with a code", "", Action::Open(Screen::Keypad)));
    let matches = match &lobby.matches {
        Some(Ok(matches)) if matches.is_empty() => note("None yet."),
        Some(Ok(matches)) => grid(LIST_COLUMN, 8.0).with_all(matches.iter().map(match_line)),
        Some(Err(why)) => note(why),
        None => note("Fetching your matches…"),
    };
    let player = ui
        .players
        .as_ref()
        .zip(ui.server.as_ref())
        .and_then(|(players, server)| players.on(server));
    let delete = player.map(|player| {
        let delete = item(Icon::Trash, "Delete my player", "", Action::Open(Screen::ConfirmDelete));
        [section(&format!("You are {}", player.name)), delete]
    });
    let content = column()
        .with(start)
        .with(section("Your matches"))
        .with(matches)
        .with_all(delete.into_iter().flatten());
    page(ui, "Online", content, Vec::new())
}

fn match_line(summary: &MatchSummary) -> Element {
    let stage = match summary.stage {
        Stage::Inviting => "Waiting for a player",
        Stage::YourTurn => "Your turn",
        Stage::TheirTurn => "Their turn",
        Stage::Won => "Won",
        Stage::Lost => "Lost",
        Stage::Drawn => "Drawn",
        Stage::Abandoned => "Not played",
    };
    let title = summary.opponent.clone().unwrap_or_else(|| format!("{:#}", summary.code));
    let join = Action::Lobby(LobbyAction::Join(summary.code));
    let line = item(Icon::Stones, &title, &format!("{stage} · {}", summary.rules), join.clone());
    let line = if summary.stage == Stage::YourTurn { option_card(line, true) } else { line };
    line.button(format!("match-{}", summary.code), format!("{title}: {stage}"), Some(join))
}

/// Our own, because a phone's keyboard can't be relied on under a game's window.
pub(super) fn keypad(lobby: &Lobby, ui: &UiContext) -> Element {
    let is_wide = ui.layout.safe.width() > ui.layout.safe.height();
    let slot = |index| match lobby.typed.chars().nth(index) {
        Some(digit) => text(digit, Type::Display).one_line(),
        None => text("•", Type::Display).tone(Tone::Muted).one_line(),
    };
    let group = |group: usize| {
        row()
            .with_all((0..3).map(|at| row().centred().sized(21.0, 44.0).with(slot(3 * group + at))))
    };
    let code = row().centred().gap(16.0).with_all((0..MatchCode::DIGITS / 3).map(group));

    let key = |key: char| {
        let look = row().grow().centred().at_least(if ui.layout.roomy { 60.0 } else { 50.0 });
        match key {
            ' ' => look.border(1.0, Tone::Clear),
            '<' => card(look).with(icon(Icon::Back)).button(
                "key-erase",
                "Erase",
                Some(Action::Lobby(LobbyAction::Erase)),
            ),
            _ => card(look).with(text(key, Type::Title)).button(
                format!("key-{key}"),
                key,
                Some(Action::Lobby(LobbyAction::Type(key))),
            ),
        }
    };
    let rows: &[&str] = if is_wide { &["123456", "7890 <"] } else { &["123", "456", "789", " 0<"] };
    let keys = rows.iter().map(|keys| row().gap(8.0).with_all(keys.chars().map(key)));
    let join = lobby
        .typed
        .parse()
        .ok()
        .filter(|_| !lobby.is_asking)
        .map(|code| Action::Lobby(LobbyAction::Join(code)));
    let join = button(if lobby.is_busy() { "Joining…" } else { "Join" }, Weight::Main, join);
    page(ui, "Match code", column().with(code).with_all(keys), vec![join])
}

pub(super) fn this_match(ui: &UiContext) -> Element {
    let (seat, status) = (
        ui.game.stones().and_then(|session| session.seat()),
        ui.open_match.as_ref().and_then(|it| it.status()),
    );
    let Some((seat, server)) = seat.zip(ui.server.as_ref()) else {
        return page(ui, "Match", column().with(note(ui.status.line())), Vec::new());
    };
    let panel = card(column().gap(6.0).pad(16.0, 16.0).centred());
    let resign = |label| {
        button(
            label,
            Weight::Plain,
            seat.ending.is_none().then_some(Action::Open(Screen::ConfirmResign)),
        )
    };
    let Some(opponent) = &seat.opponent else {
        let code = panel.clone().with(text(format!("{:#}", seat.code), Type::Display).one_line());
        let code = code.with(
            text("Your friend types this code, scans the picture, or opens your link.", Type::Note)
                .centred_text(),
        );
        let scan = panel.with(
            picture(Picture::QrCode(server.address().join_link(seat.code).into()), 180.0)
                .round(8.0),
        );
        let buttons = vec![
            resign("Cancel match"),
            button("Send a link", Weight::Main, Some(Action::Match(MatchAction::Invite))),
        ];
        return page(
            ui,
            "Invite a player",
            column().with(grid(LIST_COLUMN, 8.0).with(code).with(scan)),
            buttons,
        );
    };
    let presence = if status.is_some_and(|it| it.opponent_present) { "Here now" } else { "Away" };
    let about =
        format!("{presence} · you are {} · match {:#}", words::colour(seat.colour), seat.code);
    let panel = panel
        .with(text(opponent, Type::Title).centred_text())
        .with(text(about, Type::Note).centred_text());
    let claim = status.is_some_and(|it| it.may_claim).then_some(Action::Match(MatchAction::Claim));
    let content = column()
        .with(panel.with(text(ui.status.line(), Type::Body).centred_text()))
        .with(note("You can leave and come back. If your opponent stays away for long, you may claim the win."));
    page(ui, "Match", content, vec![resign("Resign"), button("Claim the win", Weight::Main, claim)])
}
