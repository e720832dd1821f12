//! For a match's code. A phone's keyboard can't be relied on under a game's window.

use bevy::prelude::*;
use tile_client::protocol::MatchCode;

use crate::{
    base::text::{msg, plain},
    features::online::{Lobby, LobbyAction},
    interaction::action::Action,
    view::{
        art::Icon,
        theme::Tone,
        ui::{context::UiContext, element::Element, widgets::*},
    },
};

pub(super) fn view(ui: UiContext, lobby: Res<Lobby>) -> Element {
    let slot = |index| match lobby.typed.chars().nth(index) {
        Some(digit) => text(plain(digit), Type::Display).one_line(),
        None => text(plain("•"), Type::Display).tone(Tone::Muted).one_line(),
    };
    let group = |group: usize| {
        row().with_all((0..3).map(|at| {
            row()
                .centred()
                .at_least(44.0)
                .sized_across(21.0 * ui.layout.text_scale.min(1.3))
                .with(slot(3 * group + at))
        }))
    };
    let code = row().centred().gap(16.0).with_all((0..MatchCode::DIGITS / 3).map(group));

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

    let typed = lobby.typed.parse().ok().filter(|_| !lobby.is_asking);
    let label = if lobby.is_busy() { msg!("keypad-joining") } else { msg!("keypad-join") };
    let join = button(
        "join",
        label,
        Weight::Main,
        typed.map(|code| Action::Lobby(LobbyAction::Join(code))),
    );
    page(&ui, msg!("keypad-title"), column().with(code).with_all(keys), vec![join])
}
