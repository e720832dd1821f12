//! The dialogs that ask yes or no.

use tile_client::protocol::TransferCode;

use super::about::privacy_item;
use crate::{
    features::{
        backup::BackupAction,
        online::{PlayerAction, Server},
    },
    view::ui::prelude::*,
};

/// A button's id, label and action.
type Answer = (&'static str, Phrase, Action);

pub(crate) fn ask(
    ui: &UiContext,
    question: Phrase,
    content: Element,
    no: Answer,
    yes: Answer,
) -> Element {
    let answer = |(id, label, action): Answer, weight| button(id, label, weight, Some(action));
    dialog(ui, question, content, vec![answer(no, Weight::Plain), answer(yes, Weight::Main)], true)
}

pub(crate) fn explanation(words: Phrase) -> Element {
    column().with(text(words, Type::Body))
}

/// It names the server, since a link can name any.
pub(super) fn post_scores(ui: UiContext, server: Res<Server>) -> Element {
    let answer = |agrees| Some(Action::Player(PlayerAction::PostScores(agrees)));
    let content = column()
        .with(text(msg!("ask-post"), Type::Heading))
        .with(text(msg!("ask-post-why"), Type::Body))
        .with(note(plain(&server.id)))
        .with(privacy_item(None));
    let no = button("keep-private", msg!("ask-post-no"), Weight::Plain, answer(false));
    let yes = button("post-scores", msg!("ask-post-yes"), Weight::Main, answer(true));
    page(&ui, msg!("leaderboards-title"), content, vec![no, yes])
}

pub(super) fn delete_player(ui: UiContext) -> Element {
    let no = ("keep", msg!("ask-delete-no"), Action::Back);
    let yes = ("delete", msg!("ask-delete-yes"), Action::Player(PlayerAction::Delete));
    ask(&ui, msg!("ask-delete"), explanation(msg!("ask-delete-why")), no, yes)
}

pub(super) fn take_over(In(code): In<TransferCode>, ui: UiContext) -> Element {
    let no = ("keep", msg!("ask-delete-no"), Action::Back);
    let replace = Action::Player(PlayerAction::TakeOver(code));
    let yes = ("replace-player", msg!("ask-take-over-yes"), replace);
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
