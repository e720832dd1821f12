//! The bar of buttons under the thumb.

use bevy::prelude::*;
use tile_client::protocol::Rematch;
use tile_model::StonesSession;
use tile_rules::MoveStones;

use crate::{
    features::{online::MatchAction, screens::Screen, share::ShareAction},
    game::{Intent, Phase},
    interaction::{
        action::Action,
        selection::{Held, SelectionAction},
    },
    view::{
        art::Icon,
        ui::{UiContext, element::Element, widgets::*},
    },
};

pub(super) fn view(ui: &UiContext) -> Element {
    let mut buttons = buttons(ui);
    if ui.settings.left_handed {
        buttons.reverse();
    }
    let bar = row().grow().gap(6.0).align(AlignItems::Stretch).with_all(buttons);
    ui.region(ui.layout.buttons).with(bar)
}

fn plain(icon: Icon, label: &str, action: Option<Action>) -> Element {
    tool(icon, label, Weight::Plain, action)
}

fn buttons(ui: &UiContext) -> Vec<Element> {
    let game = &ui.game;
    let send = |intent: Intent| Some(Action::Play(intent));
    if ui.selection.proposal.is_some() {
        return vec![
            button("Cancel", Weight::Plain, Some(Action::Selection(SelectionAction::Empty))),
            button("Confirm", Weight::Main, Some(Action::Selection(SelectionAction::ConfirmMove))),
        ];
    }
    if game.is_temporary() {
        let (label, weight) = match &ui.lesson {
            Some(lesson) if lesson.task().is_none() => ("Play", Weight::Main),
            Some(_) => ("Skip", Weight::Plain),
            None => ("Stop", Weight::Plain),
        };
        return vec![button(label, weight, send(Intent::EndTemporary))];
    }

    let undo = plain(Icon::Undo, "Undo", send(Intent::Undo).filter(|_| game.can_undo()));
    let share = plain(Icon::Share, "Share", Some(Action::Share(ShareAction::Game)));
    let watch = plain(Icon::Play, "Watch", Some(Action::Watch));
    let new = |weight| tool(Icon::Plus, "New", weight, send(game.new_board()));
    let first_three = match (game.phase(), game.stones()) {
        (Phase::Over, Some(stones)) if stones.seat().is_some() => [share, watch, rematch(ui)],
        (_, Some(stones)) if stones.seat().is_some() => {
            let details = plain(Icon::Globe, "Match", Some(Action::Open(Screen::Match)));
            [undo, details, move_or_done(stones, ui)]
        }
        // A finished game that was only opened, from a link, can still give way to the one before.
        (Phase::Over, _) if game.can_go_back() => [undo, watch, share],
        (Phase::Over, _) => {
            [share, watch, tool(Icon::Plus, "Again", Weight::Main, send(Intent::Restart))]
        }
        (_, Some(stones)) => {
            let redo = plain(Icon::Redo, "Redo", send(Intent::Redo).filter(|_| stones.can_redo()));
            [undo, redo, move_or_done(stones, ui)]
        }
        (Phase::Solved, _) if game.can_go_back() => [undo, share, new(Weight::Main)],
        (Phase::Solved, _) => [share, watch, new(Weight::Main)],
        _ => [undo, plain(Icon::Bulb, "Hint", Some(Action::Hint)), new(Weight::Plain)],
    };
    let design = plain(Icon::Tile, "Design", Some(Action::Open(Screen::Designs)));
    let menu = plain(Icon::Menu, "Menu", Some(Action::Open(Screen::Menu)));
    first_three.into_iter().chain([design, menu]).collect()
}

fn rematch(ui: &UiContext) -> Element {
    let status = ui.open_match.as_ref().and_then(|open| open.status());
    let can_ask =
        status.is_some_and(|it| it.opponent.is_some() && it.rematch != Rematch::OfferedByYou);
    tool(Icon::Plus, "Again", Weight::Main, can_ask.then_some(Action::Match(MatchAction::Rematch)))
}

fn move_or_done(session: &StonesSession, ui: &UiContext) -> Element {
    let on_my_turn = |action| (!session.is_opponents_turn()).then_some(action);
    if session.placing().is_full() {
        return tool(
            Icon::Check,
            "Done",
            Weight::Main,
            on_my_turn(Action::Open(Screen::ConfirmDone)),
        );
    }
    let can_move = session.rules().move_stones != MoveStones::Never && session.is_touched();
    let is_on = ui.selection.is_picking || matches!(ui.selection.held, Some(Held::From(_)));
    let weight = if is_on { Weight::Lit } else { Weight::Plain };
    tool(
        Icon::Move,
        "Move",
        weight,
        on_my_turn(Action::Selection(SelectionAction::PickStone)).filter(|_| can_move),
    )
}
