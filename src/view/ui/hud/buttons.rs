//! The bar of buttons under the thumb.

use bevy::prelude::*;
use tile_client::protocol::Rematch;
use tile_model::StonesPlay;
use tile_rules::MoveStones;

use crate::{
    features::{online::MatchAction, screens::Screen, share::ShareAction},
    game::{Intent, Phase},
    interaction::{
        action::Action,
        hand::{HandAction, Held},
    },
    view::{
        art::Icon,
        ui::{Facts, element::Element, widgets::*},
    },
};

pub(super) fn view(facts: &Facts) -> Element {
    let mut buttons = buttons(facts);
    if facts.settings.left_handed {
        buttons.reverse();
    }
    let bar = row().grow().gap(6.0).align(AlignItems::Stretch).with_all(buttons);
    facts.region(facts.layout.buttons).with(bar)
}

fn plain(icon: Icon, label: &str, action: Option<Action>) -> Element {
    tool(icon, label, Weight::Plain, action)
}

fn buttons(facts: &Facts) -> Vec<Element> {
    let game = &facts.game;
    let play = |intent: Intent| Some(Action::Play(intent));
    if facts.hand.proposal.is_some() {
        return vec![
            button("Cancel", Weight::Plain, Some(Action::Hand(HandAction::Empty))),
            button("Confirm", Weight::Main, Some(Action::Hand(HandAction::ConfirmMove))),
        ];
    }
    if game.is_visiting() {
        let (label, weight) = match &facts.lesson {
            Some(lesson) if lesson.task().is_none() => ("Play", Weight::Main),
            Some(_) => ("Skip", Weight::Plain),
            None => ("Stop", Weight::Plain),
        };
        return vec![button(label, weight, play(Intent::EndVisit))];
    }

    let undo = plain(Icon::Undo, "Undo", play(Intent::Undo).filter(|_| game.can_undo()));
    let share = plain(Icon::Share, "Share", Some(Action::Share(ShareAction::Game)));
    let watch = plain(Icon::Play, "Watch", Some(Action::Watch));
    let new = |weight| tool(Icon::Plus, "New", weight, play(game.new_board()));
    let first_three = match (game.phase(), game.stones()) {
        (Phase::Over, Some(stones)) if stones.seat().is_some() => [share, watch, rematch(facts)],
        (_, Some(stones)) if stones.seat().is_some() => {
            let details = plain(Icon::Globe, "Match", Some(Action::Open(Screen::Match)));
            [undo, details, move_or_done(stones, facts)]
        }
        // A finished game that was only opened, from a link, can still give way to the one before.
        (Phase::Over, _) if game.can_go_back() => [undo, watch, share],
        (Phase::Over, _) => {
            [share, watch, tool(Icon::Plus, "Again", Weight::Main, play(Intent::Restart))]
        }
        (_, Some(stones)) => {
            let redo = plain(Icon::Redo, "Redo", play(Intent::Redo).filter(|_| stones.can_redo()));
            [undo, redo, move_or_done(stones, facts)]
        }
        (Phase::Solved, _) if game.can_go_back() => [undo, share, new(Weight::Main)],
        (Phase::Solved, _) => [share, watch, new(Weight::Main)],
        _ => [undo, plain(Icon::Bulb, "Hint", Some(Action::Hint)), new(Weight::Plain)],
    };
    let design = plain(Icon::Tile, "Design", Some(Action::Open(Screen::Designs)));
    let menu = plain(Icon::Menu, "Menu", Some(Action::Open(Screen::Menu)));
    first_three.into_iter().chain([design, menu]).collect()
}

fn rematch(facts: &Facts) -> Element {
    let status = facts.open_match.as_ref().and_then(|open| open.status());
    let can_ask =
        status.is_some_and(|it| it.opponent.is_some() && it.rematch != Rematch::OfferedByYou);
    tool(Icon::Plus, "Again", Weight::Main, can_ask.then_some(Action::Match(MatchAction::Rematch)))
}

fn move_or_done(play: &StonesPlay, facts: &Facts) -> Element {
    let on_my_turn = |action| (!play.is_rivals_turn()).then_some(action);
    if play.placing().is_full() {
        return tool(
            Icon::Check,
            "Done",
            Weight::Main,
            on_my_turn(Action::Open(Screen::ConfirmDone)),
        );
    }
    let can_move = play.rules().move_stones != MoveStones::Never && play.is_touched();
    let is_on = facts.hand.is_picking || matches!(facts.hand.held, Some(Held::From(_)));
    let weight = if is_on { Weight::Lit } else { Weight::Plain };
    tool(
        Icon::Move,
        "Move",
        weight,
        on_my_turn(Action::Hand(HandAction::PickStone)).filter(|_| can_move),
    )
}
