//! The code that carries the online player to another device.

use tile_client::{protocol::Transfer, requests::StartTransfer};

use crate::{features::online::Fetched, view::ui::prelude::*};

pub(super) fn transfer(ui: UiContext, transfer: Res<Fetched<StartTransfer>>) -> Element {
    let content = match &transfer.0 {
        None => column().with(note(msg!("match-connecting"))),
        Some(Err(why)) => column().with(note(why.explain())),
        Some(Ok(Transfer { code, seconds, .. })) => {
            let code = card(column().gap(8.0).pad(12.0, 18.0).centred())
                .with(text(plain(format!("{code:#}")), Type::Display).one_line())
                .with(text(msg!("transfer-how"), Type::Body).centred_text());
            column().with(code).with(note(msg!("transfer-care", minutes = seconds / 60)))
        }
    };
    page(&ui, msg!("keypad-transfer-title"), content, Vec::new())
}
