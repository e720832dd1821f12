//! The tools under the board of a clue puzzle, and its result.

use tile_model::{Aid, ClueOrigin, ClueSession, ClueTimes};

use crate::{
    modes::{
        clues::{
            focus::{ClueFocus, FocusAction},
            input::{self, intent},
            words,
        },
        prelude::*,
    },
    view::ui::hud::header::journey_progress,
};

pub(super) fn view(
    ui: UiContext,
    game: Res<Game>,
    focus: Res<ClueFocus>,
    settings: Res<Settings>,
    journey: Res<Journey>,
    times: Res<Kept<ClueTimes>>,
) -> Option<Element> {
    let session = game.clues().filter(|_| !game.is_temporary())?;
    let band = ui.region(ui.layout.scoreboard);
    if session.is_solved() {
        let result = result(session, &journey, &times, &ui).grow().pad(6.0, 0.0);
        return Some(band.with(card(result)).fitting_together());
    }
    let aid = |id, icon, label, weight, aid| {
        chip(id, icon, label, weight, Some(Action::Play(intent(aid))))
    };
    let weight = if focus.is_locking { Weight::Lit } else { Weight::Plain };
    let lock = chip(
        "lock",
        Icon::Lock,
        msg!("button-lock"),
        weight,
        Some(Action::from(FocusAction::ToggleLocking)),
    );
    let next = Some(input::next(session, &journey));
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
    let tools = row().grow().gap(6.0).align(AlignItems::Stretch).with_all(tools);
    Some(band.with(tools).fitting_together())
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
        None => [Some(journey_progress(journey, Type::Strong)), None],
    };
    let all = [time(own, Some(session.millis()))].into_iter().chain(others).flatten();
    row().gap(6.0).with_all(all.take(if ui.has_large_text() { 2 } else { 3 }))
}
