//! The tools under the board of a clue puzzle, and its result.

use bevy::prelude::*;
use tile_model::{Aid, ClueOrigin, ClueSession};

use crate::{
    base::{
        settings::Settings,
        text::{msg, words},
    },
    features::{clues::ClueTimes, journey::Journey},
    game::{Game, Intent},
    interaction::{
        action::{Action, next_puzzle},
        clue_focus::{ClueFocus, FocusAction},
    },
    view::{
        art::Icon,
        ui::{context::UiContext, element::Element, widgets::*},
    },
};

pub(super) fn view(
    ui: UiContext,
    (game, focus, settings): (Res<Game>, Res<ClueFocus>, Res<Settings>),
    (journey, times): (Res<Journey>, Res<ClueTimes>),
) -> Element {
    let Some(session) = game.clues().filter(|_| !game.is_temporary()) else { return default() };
    let band = ui.region(ui.layout.scoreboard);
    if session.is_solved() {
        return band
            .with(card(result(session, &journey, &times, &ui).grow().pad(6.0, 0.0)))
            .fitting_together();
    }
    let aid = |id, icon, label, weight, aid| {
        chip(id, icon, label, weight, Some(Action::Play(Intent::Aid(aid))))
    };
    let weight = if focus.is_locking { Weight::Lit } else { Weight::Plain };
    let lock = chip(
        "lock",
        Icon::Lock,
        msg!("button-lock"),
        weight,
        Some(Action::Focus(FocusAction::ToggleLocking)),
    );
    let next = Some(next_puzzle(&game, &journey));
    let mut tools = match session.has_mark() {
        true => [
            lock,
            aid("return-to-mark", Icon::Undo, msg!("button-return"), Weight::Lit, Aid::Return),
            aid("drop-mark", Icon::Check, msg!("button-keep"), Weight::Plain, Aid::Keep),
        ],
        false => [
            lock,
            aid("mark", Icon::Flag, msg!("button-mark"), Weight::Plain, Aid::Mark),
            match session.origin() {
                ClueOrigin::Level(_) => {
                    chip("skip-level", Icon::Skip, msg!("button-skip"), Weight::Plain, next)
                }
                _ => chip("new", Icon::Plus, msg!("button-new"), Weight::Plain, next),
            },
        ],
    };
    if settings.left_handed {
        tools.reverse();
    }
    band.with(row().grow().gap(6.0).align(AlignItems::Stretch).with_all(tools)).fitting_together()
}

fn result(session: &ClueSession, journey: &Journey, times: &ClueTimes, ui: &UiContext) -> Element {
    let time = |name, millis: Option<u64>| Some(figure(name, words::time(millis?), Type::Strong));
    let own = if session.has_had_hint() { msg!("header-time-hinted") } else { msg!("header-time") };
    let others = match session.origin().recipe() {
        Some(recipe) => times.of(recipe.grade, recipe.size).map_or([None, None], |it| {
            [
                time(msg!("header-best-score"), it.best_millis),
                time(msg!("statistics-average"), it.average_millis()),
            ]
        }),
        None => [Some(super::solved::journey_progress(journey, Type::Strong)), None],
    };
    let all = [time(own, Some(session.millis()))].into_iter().chain(others).flatten();
    row().gap(6.0).with_all(all.take(if ui.has_large_text() { 2 } else { 3 }))
}
