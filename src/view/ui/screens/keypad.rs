//! For the code of a match or of a player. A phone's keyboard can't be relied on under a game's window.

use bevy::prelude::*;
use tile_client::protocol::TransferCode;

use crate::{
    base::text::{msg, plain},
    features::{
        online::{Lobby, LobbyAction, PlayerAction, Players, Server, Transfer},
        screens::{Code, Screen},
    },
    interaction::action::Action,
    view::{
        art::Icon,
        theme::Tone,
        ui::{context::UiContext, element::Element, widgets::*},
    },
};

pub(super) fn view(
    In(kind): In<Code>,
    ui: UiContext,
    (lobby, transfer): (Res<Lobby>, Res<Transfer>),
    (players, server): (Res<Players>, Res<Server>),
) -> Element {
    let (in_group, width) = if kind == Code::Match { (3, 21.0) } else { (4, 18.0) };
    let slot = |index| match lobby.typed.chars().nth(index) {
        Some(digit) => text(plain(digit), Type::Display).one_line(),
        None => text(plain("•"), Type::Display).tone(Tone::Muted).one_line(),
    };
    let group = |group: usize| {
        row().with_all((0..in_group).map(|at| {
            row()
                .centred()
                .at_least(44.0)
                .sized_across(width * ui.layout.text_scale.min(1.15))
                .with(slot(in_group * group + at))
        }))
    };
    let code = row().centred().gap(16.0).with_all((0..3).map(group));

    let key = |key: char| {
        let look = row().grow().centred().at_least(if ui.layout.roomy { 60.0 } else { 50.0 });
        let (face, id, label, action) = match key {
            ' ' => return look.border(1.0, Tone::Clear),
            '<' => (icon(Icon::Back), "key-erase".into(), msg!("keypad-erase"), LobbyAction::Erase),
            _ => (
                text(plain(key), Type::Title),
                format!("key-{key}"),
                plain(key),
                LobbyAction::Type(key),
            ),
        };
        card(look).with(face).button(id, label, Some(Action::Lobby(action)))
    };
    let is_wide = ui.layout.safe.width() > ui.layout.safe.height();
    let rows: &[&str] = if is_wide { &["123456", "7890 <"] } else { &["123", "456", "789", " 0<"] };
    let keys = rows.iter().map(|keys| row().gap(8.0).with_all(keys.chars().map(key)));

    let (title, confirm) = if kind == Code::Match {
        let typed = lobby.typed.parse().ok().filter(|&code| !lobby.is_opening(code));
        let label = if lobby.is_busy() { msg!("keypad-joining") } else { msg!("keypad-join") };
        (
            msg!("keypad-title"),
            button(
                "join",
                label,
                Weight::Main,
                typed.map(|code| Action::Lobby(LobbyAction::Join(code))),
            ),
        )
    } else {
        let take_over = match players.on(&server) {
            Some(_) => Action::Open(Screen::ConfirmTakeOver),
            None => Action::Player(PlayerAction::TakeOver),
        };
        let is_ready = lobby.typed.len() == TransferCode::DIGITS && !transfer.is_redeeming;
        (
            msg!("keypad-transfer-title"),
            button(
                "take-over",
                msg!("keypad-take-over"),
                Weight::Main,
                is_ready.then_some(take_over),
            ),
        )
    };
    page(&ui, title, column().with(code).with_all(keys), vec![confirm])
}
