//! The dialogs that ask yes or no.

use bevy::prelude::*;
use tile_model::{GameId, MatchRequest, Opponent};
use tile_rules::{Colour, Stage, StonesEvent};

use super::about::privacy_item;
use crate::{
    base::text::{Phrase, msg},
    features::{
        backup::BackupAction,
        online::{MatchAction, PlayerAction},
    },
    game::{Game, Intent},
    interaction::action::Action,
    view::ui::{context::UiContext, element::Element, widgets::*},
};

/// A button's id, label and action.
type Answer = (&'static str, Phrase, Action);

pub(super) fn ask(
    ui: &UiContext,
    question: Phrase,
    content: Element,
    no: Answer,
    yes: Answer,
) -> Element {
    let answer = |(id, label, action): Answer, weight| button(id, label, weight, Some(action));
    dialog(ui, question, content, vec![answer(no, Weight::Plain), answer(yes, Weight::Main)], true)
}

pub(super) fn explanation(words: Phrase) -> Element {
    column().with(text(words, Type::Body))
}

pub(super) fn hint(ui: UiContext) -> Element {
    let no = ("not-now", msg!("ask-hint-no"), Action::Back);
    let yes = ("show-hint", msg!("ask-hint-yes"), Action::Play(Intent::Hint));
    ask(&ui, msg!("ask-hint"), explanation(msg!("ask-hint-why")), no, yes)
}

pub(super) fn post_scores(ui: UiContext) -> Element {
    let no = ("keep-private", msg!("ask-post-no"), Action::PostScores(false));
    let yes = ("post-scores", msg!("ask-post-yes"), Action::PostScores(true));
    ask(&ui, msg!("ask-post"), explanation(msg!("ask-post-why")).with(privacy_item(None)), no, yes)
}

pub(super) fn done(ui: UiContext, game: Res<Game>) -> Element {
    let hands_over = game.stones().is_some_and(|it| {
        *it.opponent() == Opponent::Friend && it.game().stage() == Stage::Arrange(Colour::Black)
    });
    let why = if hands_over { msg!("ask-done-hand-over") } else { msg!("ask-done-why") };
    let no = ("not-yet", msg!("ask-done-no"), Action::Back);
    let yes = ("finish", msg!("ask-done-yes"), Action::Play(Intent::Stones(StonesEvent::Done)));
    ask(&ui, msg!("ask-done"), explanation(why), no, yes)
}

pub(super) fn resign(In(id): In<GameId>, ui: UiContext, game: Res<Game>) -> Element {
    let has_opponent = game.stones().and_then(|it| it.seat()?.opponent.as_ref()).is_some();
    let why = if has_opponent { msg!("ask-resign-why") } else { msg!("ask-resign-unjoined") };
    let no = ("play-on", msg!("ask-resign-no"), Action::Back);
    let yes = (
        "end-it",
        msg!("ask-resign-yes"),
        Action::Match(MatchAction::Ask(id, MatchRequest::Resign)),
    );
    ask(&ui, msg!("ask-resign"), explanation(why), no, yes)
}

pub(super) fn delete_player(ui: UiContext) -> Element {
    let no = ("keep", msg!("ask-delete-no"), Action::Back);
    let yes = ("delete", msg!("ask-delete-yes"), Action::Player(PlayerAction::Delete));
    ask(&ui, msg!("ask-delete"), explanation(msg!("ask-delete-why")), no, yes)
}

pub(super) fn take_over(ui: UiContext) -> Element {
    let no = ("keep", msg!("ask-delete-no"), Action::Back);
    let yes = ("replace-player", msg!("ask-take-over-yes"), Action::Player(PlayerAction::TakeOver));
    ask(&ui, msg!("ask-take-over"), explanation(msg!("ask-take-over-why")), no, yes)
}

pub(super) fn which_settings(ui: UiContext) -> Element {
    let answer = |is_taken| Action::Backup(BackupAction::TakeSettings(is_taken));
    let no = ("take-backups-settings", msg!("ask-backup-theirs"), answer(true));
    let yes = ("keep-my-settings", msg!("ask-backup-own"), answer(false));
    ask(&ui, msg!("ask-settings"), explanation(msg!("ask-settings-why")), no, yes)
}

pub(super) fn which_player(ui: UiContext) -> Element {
    let answer = |is_taken| Action::Backup(BackupAction::TakePlayer(is_taken));
    let no = ("take-backups-player", msg!("ask-backup-theirs"), answer(true));
    let yes = ("keep-my-player", msg!("ask-backup-own"), answer(false));
    ask(&ui, msg!("ask-player"), explanation(msg!("ask-player-why")), no, yes)
}
