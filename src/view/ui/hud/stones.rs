//! The tray above the board, the scoreboard below it, and the stone in the air.

use bevy::prelude::*;
use tile_model::{ShownArrangement, StonesSession};
use tile_rules::{Best, Board, Colour, Score, Scoring, Stage, ToMove};

use super::motion::Motion;
use crate::{
    base::text::{Phrase, msg, plain, words},
    features::screens::Screen,
    game::{BestArrangements, Game, Intent},
    interaction::{
        action::Action,
        selection::{Held, SelectionAction, Spot, StoneSelection},
    },
    view::{
        art::{Icon, Mark, Picture},
        theme::Tone,
        ui::{context::UiContext, element::Element, widgets::*},
    },
};

const CARRIED_STONE: f32 = 34.0;
/// A score of more digits than this is set smaller.
const LARGE_DIGITS: usize = 6;

pub(super) fn view(
    ui: UiContext,
    game: Res<Game>,
    selection: Res<StoneSelection>,
    best_arrangements: Res<BestArrangements>,
) -> Element {
    let Some(session) = game.stones() else { return default() };
    let own = |action: Action| (!game.is_temporary()).then_some(action);
    let (outcome, scores) = (session.game().outcome(), session.scores());
    let scores = outcome.as_ref().map_or(&scores, |outcome| &outcome.scores);
    let largest = (&scores.black).max(&scores.white);
    let above = match session.stage() {
        _ if game.is_reviewing() => default(),
        Stage::Place => {
            tray(session, &selection, own(Action::Selection(SelectionAction::Trash)), &ui)
        }
        Stage::Arrange(colour) => {
            let banner = text(msg!("tray-arranges", colour = colour), Type::Heading);
            ui.region(ui.layout.tray)
                .centred()
                .with(row().gap(10.0).with(stone(colour, 28.0)).with(banner))
                .fitting()
        }
        Stage::Over => pair(&ui, ui.layout.tray, |colour| {
            let best = best_arrangements.best(colour);
            let action = best.and_then(|best| own(show(session, colour, true, &best.board)));
            best_card(
                colour,
                best.map(|best| describe_best(best, session, colour, largest)),
                is_shown(session, colour, true),
                action,
            )
        }),
    };
    let below = pair(&ui, ui.layout.scoreboard, |colour| match &outcome {
        Some(outcome) => {
            let action = own(show(session, colour, false, &outcome.boards[colour]));
            score_card(
                colour,
                (&scores[colour], largest),
                is_shown(session, colour, false),
                action,
                &ui,
            )
        }
        None => {
            let is_turn = match (session.stage(), session.to_move()) {
                (Stage::Over, _) => false,
                (Stage::Arrange(turn), _) | (_, Some(ToMove::Only(turn))) => turn == colour,
                _ => false,
            };
            score_card(
                colour,
                (&scores[colour], largest),
                is_turn,
                own(Action::Open(Screen::Strings(colour))),
                &ui,
            )
        }
    });
    ui.whole_window().with(above).with(below)
}

fn stone(colour: Colour, side: f32) -> Element {
    // The disc under it is a rim, by which a black stone shows in the dark theme.
    row()
        .pad(0.5, 0.5)
        .round(side)
        .fill(Tone::Handle)
        .with(picture(Picture::Mark(Mark::Stone(colour)), side))
}

fn pair(ui: &UiContext, region: Rect, each: impl Fn(Colour) -> Element) -> Element {
    ui.region(region)
        .with(row().grow().gap(8.0).align(AlignItems::Stretch).with_all(Colour::ALL.map(each)))
        .fitting_together()
}

fn tray(
    session: &StonesSession,
    selection: &StoneSelection,
    trash: Option<Action>,
    ui: &UiContext,
) -> Element {
    let slots = Colour::ALL.map(|colour| {
        let is_turn =
            !session.is_opponents_turn() && session.to_move() != Some(ToMove::Only(colour.other()));
        let slot = ui.region(ui.layout.tray_stone(colour)).centred();
        let slot = if is_turn {
            option_card(slot, selection.held == Some(Held::New(colour)))
        } else {
            slot
        };
        let slot = slot.with(stone(colour, if is_turn { CARRIED_STONE } else { 22.0 }));
        let take = Action::Selection(SelectionAction::Tray(colour));
        slot.button(colour.to_string(), msg!("tray-stone", colour = colour), Some(take))
    });
    let trash = session.rules().trash.then(|| {
        let is_target =
            selection.target == Some(Spot::Trash) && matches!(selection.held, Some(Held::From(_)));
        let can = icon(Icon::Trash).tone(if is_target { Tone::Accent } else { Tone::Muted });
        let slot = option_card(ui.region(ui.layout.trash()).centred(), is_target).with(can);
        slot.button("trash", msg!("tray-trash"), trash)
    });
    ui.whole_window().with_all(slots).with_all(trash)
}

fn score_card(
    colour: Colour,
    (score, largest): (&Score, &Score),
    is_lit: bool,
    action: Option<Action>,
    ui: &UiContext,
) -> Element {
    let is_large = ui.layout.roomy && largest.to_string().len() <= LARGE_DIGITS;
    let spoken = msg!("spoken-value", name = words::colour(colour), value = words::score(score));
    option_card(row().grow().gap(5.0).pad(8.0, 0.0), is_lit)
        .with(stone(colour, 18.0))
        .with(
            text(msg!("score-initial", colour = colour), Type::Caption)
                .one_line()
                .style(|node| node.flex_grow = 1.0),
        )
        .with(
            text(
                words::score_beside(score, largest),
                if is_large { Type::Title } else { Type::Strong },
            )
            .one_line(),
        )
        .button(format!("score-{colour}"), spoken, action)
}

/// Where the longest string decides, its length says more than a power of ten.
fn describe_best(best: &Best, session: &StonesSession, colour: Colour, largest: &Score) -> Phrase {
    match words::longest_string(&best.board, session.placing(), colour) {
        length @ 2.. if matches!(session.rules().scoring, Scoring::Power(_)) => {
            msg!("score-string", length = length)
        }
        _ => words::score_beside(&best.score, largest.max(&best.score)),
    }
}

/// `score` is `None` while it is searched for.
fn best_card(
    colour: Colour,
    score: Option<Phrase>,
    is_lit: bool,
    action: Option<Action>,
) -> Element {
    let (title, score) = (msg!("score-best", colour = colour), score.unwrap_or(plain("…")));
    let look = option_card(figure(title.clone(), score.clone(), Type::Strong), is_lit);
    look.button(format!("best-{colour}"), msg!("spoken-value", name = title, value = score), action)
}

fn is_shown(session: &StonesSession, colour: Colour, is_best: bool) -> bool {
    session.arrangement().is_some_and(|shown| (shown.colour, shown.is_best) == (colour, is_best))
}

/// The first tap shows the arrangement, and another the strings in it.
fn show(session: &StonesSession, colour: Colour, is_best: bool, board: &Board) -> Action {
    if is_shown(session, colour, is_best) {
        return Action::Open(Screen::Strings(colour));
    }
    Action::Play(Intent::ShowArrangement(ShownArrangement {
        colour,
        is_best,
        board: board.clone(),
    }))
}

/// It is part of the interface, so that it passes over the tray and not under it.
pub(super) fn stone_in_the_air(
    ui: UiContext,
    (game, selection, motion): (Res<Game>, Res<StoneSelection>, Res<Motion>),
) -> Element {
    let carried = || selection.held?.colour(game.stones()?.placing()).zip(selection.carried_at);
    let Some((colour, centre)) = carried().or(motion.floating_stone) else { return default() };
    ui.region(Rect::from_center_size(centre, Vec2::ZERO))
        .centred()
        .with(stone(colour, CARRIED_STONE))
}
