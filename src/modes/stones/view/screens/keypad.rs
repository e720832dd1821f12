//! For the code of a match or of a player. A phone's keyboard can't be relied on under a game's window.

use crate::{
    features::online::{Identity, PlayerAction, Redeeming},
    modes::{
        prelude::*,
        stones::{
            Code,
            online::{Lobby, LobbyAction},
        },
    },
};

pub(super) fn view(
    In(kind): In<Code>,
    ui: UiContext,
    lobby: Res<Lobby>,
    redeeming: Res<Redeeming>,
    identity: Identity,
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
        card(look).with(face).button(id, label, Some(Action::from(action)))
    };
    let is_wide = ui.layout.safe.width() > ui.layout.safe.height();
    let rows: &[&str] = if is_wide { &["123456", "7890 <"] } else { &["123", "456", "789", " 0<"] };
    let keys = rows.iter().map(|keys| row().gap(8.0).with_all(keys.chars().map(key)));

    let (title, id, label, action) = if kind == Code::Match {
        let typed = lobby.typed.parse().ok().filter(|&code| !lobby.is_opening(code));
        let label = if lobby.is_busy() { msg!("keypad-joining") } else { msg!("keypad-join") };
        let join = typed.map(|code| Action::from(LobbyAction::Join(code)));
        (msg!("keypad-title"), "join", label, join)
    } else {
        let typed = lobby.typed.parse().ok().filter(|_| !redeeming.is_under_way);
        let take_over = typed.map(|code| match identity.player() {
            Some(_) => Action::Open(Screen::ConfirmTakeOver(code)),
            None => Action::Player(PlayerAction::TakeOver(code)),
        });
        (msg!("keypad-transfer-title"), "take-over", msg!("keypad-take-over"), take_over)
    };
    let confirm = button(id, label, Weight::Main, action);
    page(&ui, title, column().with(code).with_all(keys), vec![confirm])
}
