//! The dialogs of stones that ask yes or no.

use tile_model::{GameId, MatchRequest, Opponent, StonesEdit};
use tile_rules::{Stage, StonesEvent};

use crate::modes::{
    prelude::*,
    stones::{arranging::Arranging, intent, online::MatchAction, words},
};

pub(super) fn done(ui: UiContext, game: Res<Game>, arranging: Arranging) -> Element {
    let hands_over = game.stones().is_some_and(|it| {
        *it.opponent() == Opponent::Friend && it.game().stage() == Stage::Arrange(Colour::Black)
    });
    let why = if hands_over { msg!("ask-done-hand-over") } else { msg!("ask-done-why") };
    let why = match arranging.target().and_then(|it| it.lengths()) {
        Some([now, possible]) if now < possible => {
            words::both(msg!("ask-done-short", possible = possible), why)
        }
        _ => why,
    };
    let no = ("not-yet", msg!("ask-done-no"), Action::Back);
    let yes =
        ("finish", msg!("ask-done-yes"), Action::Play(intent(StonesEdit::Play(StonesEvent::Done))));
    ask(&ui, msg!("ask-done"), explanation(why), no, yes)
}

pub(super) fn resign(In(id): In<GameId>, ui: UiContext, game: Res<Game>) -> Element {
    let has_opponent = game.stones().and_then(|it| it.seat()?.opponent.as_ref()).is_some();
    let why = if has_opponent { msg!("ask-resign-why") } else { msg!("ask-resign-unjoined") };
    let no = ("play-on", msg!("ask-resign-no"), Action::Back);
    let yes = (
        "end-it",
        msg!("ask-resign-yes"),
        Action::from(MatchAction::Ask(id, MatchRequest::Resign)),
    );
    ask(&ui, msg!("ask-resign"), explanation(why), no, yes)
}
