//! The tray above the board, the scoreboard below it, and the stone in the air.

use bevy::prelude::*;
use tile_model::{ShownArrangement, StonesSession};
use tile_rules::{Colour, Outcome, Stage, ToMove};

use crate::{
    base::words,
    features::screens::Screen,
    game::Intent,
    interaction::{
        action::Action,
        selection::{Held, SelectionAction, Spot},
    },
    view::{
        art::{Icon, Mark, Picture},
        theme::Tone,
        ui::{UiContext, element::Element, widgets::*},
    },
};

const CARRIED_STONE: f32 = 34.0;

pub(super) fn view(session: &StonesSession, ui: &UiContext) -> Element {
    let outcome = session.game().outcome();
    let above = match session.stage() {
        Stage::Place => tray(session, ui),
        Stage::Arrange(colour) => {
            let banner = text(format!("{} arranges", words::colour(colour)), Type::Heading);
            ui.region(ui.layout.tray)
                .centred()
                .with(row().gap(10.0).with(stone(colour, 28.0)).with(banner))
        }
        Stage::Over => pair(ui, ui.layout.tray, |colour| best(colour, session, ui)),
    };
    let scores = session.scores();
    let below = pair(ui, ui.layout.scoreboard, |colour| match &outcome {
        Some(outcome) => final_score(colour, outcome, session, ui),
        None => {
            let is_turn = match (session.stage(), session.to_move()) {
                (Stage::Arrange(turn), _) | (_, Some(ToMove::Only(turn))) => turn == colour,
                _ => false,
            };
            let action =
                Some(Action::Open(Screen::Strings(colour))).filter(|_| !ui.game.is_temporary());
            score_card(
                colour,
                words::score(&scores[colour]),
                is_turn && session.stage() != Stage::Over,
                action,
                ui,
            )
        }
    });
    ui.whole_window().with(above).with(below)
}

fn stone(colour: Colour, side: f32) -> Element {
    picture(Picture::Mark(Mark::Stone(colour)), side)
}

fn pair(ui: &UiContext, region: Rect, each: impl Fn(Colour) -> Element) -> Element {
    ui.region(region)
        .with(row().grow().gap(8.0).align(AlignItems::Stretch).with_all(Colour::ALL.map(each)))
}

fn tray(session: &StonesSession, ui: &UiContext) -> Element {
    let (layout, selection) = (&ui.layout, &ui.selection);
    let slots = Colour::ALL.map(|colour| {
        let is_turn =
            !session.is_opponents_turn() && session.to_move() != Some(ToMove::Only(colour.other()));
        let name = words::colour(colour);
        let slot = ui.region(layout.tray_stone(colour)).centred();
        let slot = if is_turn {
            option_card(slot, selection.held == Some(Held::New(colour)))
        } else {
            slot
        };
        let slot = slot.with(stone(colour, if is_turn { CARRIED_STONE } else { 22.0 }));
        slot.button(
            name_of(name),
            format!("New {name} stone"),
            Some(Action::Selection(SelectionAction::Tray(colour))),
        )
    });
    let trash = session.rules().trash.then(|| {
        let is_target =
            selection.target == Some(Spot::Trash) && matches!(selection.held, Some(Held::From(_)));
        let can = icon(Icon::Trash).tone(if is_target { Tone::Accent } else { Tone::Muted });
        let slot = option_card(ui.region(layout.trash()).centred(), is_target).with(can);
        slot.button(
            "trash",
            "Trash",
            Some(Action::Selection(SelectionAction::Trash)).filter(|_| !ui.game.is_temporary()),
        )
    });
    ui.whole_window().with_all(slots).with_all(trash)
}

fn score_card(
    colour: Colour,
    score: String,
    is_lit: bool,
    action: Option<Action>,
    ui: &UiContext,
) -> Element {
    let name = words::colour(colour);
    let style = if ui.layout.roomy && score.len() < 8 { Type::Title } else { Type::Strong };
    let look = option_card(row().grow().gap(5.0).pad(8.0, 0.0), is_lit);
    let look = look.with(stone(colour, 18.0)).with(text(&name[..1], Type::Caption).grow());
    look.with(text(&score, style).one_line()).button(
        format!("score-{colour}"),
        format!("{name}: {score}"),
        action,
    )
}

fn is_shown(session: &StonesSession, colour: Colour, is_best: bool) -> bool {
    session
        .arrangement()
        .is_some_and(|arrangement| (arrangement.colour, arrangement.is_best) == (colour, is_best))
}

/// The first tap shows the arrangement, and another the strings in it.
fn show(arrangement: ShownArrangement, session: &StonesSession, ui: &UiContext) -> Option<Action> {
    (!ui.game.is_temporary()).then(|| {
        match is_shown(session, arrangement.colour, arrangement.is_best) {
            true => Action::Open(Screen::Strings(arrangement.colour)),
            false => Action::Play(Intent::ShowArrangement(arrangement)),
        }
    })
}

fn final_score(
    colour: Colour,
    outcome: &Outcome,
    session: &StonesSession,
    ui: &UiContext,
) -> Element {
    let action = show(
        ShownArrangement { colour, is_best: false, board: outcome.boards[colour].clone() },
        session,
        ui,
    );
    score_card(
        colour,
        words::score(&outcome.scores[colour]),
        is_shown(session, colour, false),
        action,
        ui,
    )
}

fn best(colour: Colour, session: &StonesSession, ui: &UiContext) -> Element {
    let best = ui.best_arrangements.best(colour);
    let title = format!("Best for {}", words::colour(colour));
    let score = best.map_or("…".into(), |best| words::score(&best.score));
    let action = best.and_then(|best| {
        show(ShownArrangement { colour, is_best: true, board: best.board.clone() }, session, ui)
    });
    let look = option_card(figure(&title, &score, Type::Strong), is_shown(session, colour, true));
    look.button(format!("best-{colour}"), format!("{title}: {score}"), action)
}

/// It is part of the interface, so that it passes over the tray and not under it.
pub(super) fn stone_in_the_air(session: &StonesSession, ui: &UiContext) -> Option<Element> {
    let carried = || ui.selection.held?.colour(session.placing()).zip(ui.selection.carried_at);
    let (colour, centre) = carried().or(ui.motion.floating_stone)?;
    Some(
        ui.region(Rect::from_center_size(centre, Vec2::ZERO))
            .centred()
            .with(stone(colour, CARRIED_STONE)),
    )
}
