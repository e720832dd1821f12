//! The scoreboard under the board of a stone game, and the cards of its result.

use tile_model::{ShownArrangement, StonesEdit, StonesSession};
use tile_rules::{Best, Board, Capture, Score, Scoring, Stage, ToMove};

use super::{
    clocks,
    tray::{arranging, stone, tray},
};
use crate::modes::{
    prelude::*,
    stones::{
        StonesScreen,
        best_arrangements::BestArrangements,
        intent,
        online::MatchLinks,
        selection::{SelectionAction, StoneSelection},
        traced::{StoneAidView, Trace},
        words,
    },
};

/// A score of more digits than this is set smaller.
const LARGE_DIGITS: usize = 6;

pub(super) fn view(
    ui: UiContext,
    game: Res<Game>,
    selection: Res<StoneSelection>,
    best_arrangements: Res<BestArrangements>,
    aids: StoneAidView,
    links: Res<MatchLinks>,
) -> Element {
    let Some(session) = game.stones() else { return default() };
    let own = |action: Action| (!game.is_temporary()).then_some(action);
    let (outcome, scores) = (session.game().outcome(), session.scores());
    let scores = outcome.as_ref().map_or(&scores, |outcome| &outcome.scores);
    let shown = |colour| session.shows_score_of(colour).then(|| &scores[colour]);
    let largest = Colour::ALL.into_iter().filter_map(shown).max().unwrap_or(&scores.black);
    let above = match session.stage() {
        _ if game.is_reviewing() => default(),
        Stage::Place => tray(session, &selection, own(Action::from(SelectionAction::Trash)), &ui),
        Stage::Arrange(colour) => {
            let has_aids = aids.shows(colour) && !session.is_opponents_turn();
            arranging(session, colour, best_arrangements.best(colour).filter(|_| has_aids), &ui)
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
    let below = pair(&ui, ui.layout.scoreboard, |colour| {
        let (is_lit, action) = match (&outcome, session.stage(), session.to_move()) {
            (Some(outcome), ..) => (
                is_shown(session, colour, false),
                show(session, colour, false, &outcome.boards[colour]),
            ),
            (_, Stage::Over, _) => (false, Action::open(StonesScreen::Strings(colour))),
            (_, Stage::Arrange(turn), _) | (.., Some(ToMove::Only(turn))) => {
                (turn == colour, Action::open(StonesScreen::Strings(colour)))
            }
            _ => (false, Action::open(StonesScreen::Strings(colour))),
        };
        let longest = aids.shows(colour).then(|| longest_card(colour, &aids));
        let prisoners = (session.rules().capture != Capture::Never)
            .then(|| msg!("score-prisoners", count = session.placing().prisoners()[colour]));
        // While arranging the tray has no room for the clocks.
        let clock =
            clocks::clocks(&game, &links).filter(|_| session.placing().is_full()).map(|it| {
                let left = clocks::time_left(if session.own_colour() == Some(colour) {
                    it.own
                } else {
                    it.opponent
                });
                msg!("score-time-left", time = left)
            });
        let remark = clock.or(prisoners);
        let figures =
            Figures { score: shown(colour), largest, remark, is_narrow: longest.is_some() };
        let action = shown(colour).and(own(action));
        let score = score_card(colour, figures, is_lit, action, &ui);
        row().grow().gap(3.0).align(AlignItems::Stretch).with(score).with_all(longest)
    });
    ui.whole_window().with(above).with(below)
}

fn longest_card(colour: Colour, aids: &StoneAidView) -> Element {
    let length = aids.length(colour).map_or(plain("…"), words::number);
    let figure = row()
        .gap(4.0)
        .with(stone(colour, 13.0))
        .with(text(length.clone(), Type::Heading).one_line());
    let look = column()
        .centred()
        .pad(3.0, 0.0)
        .with(figure)
        .with(text(msg!("score-longest"), Type::Caption).one_line());
    option_card(look, aids.traced_colour() == Some(colour)).button(
        format!("longest-{colour}"),
        msg!("score-longest-spoken", colour = colour, length = length),
        Some(Action::from(Trace(colour))),
    )
}

fn pair(ui: &UiContext, region: Rect, each: impl Fn(Colour) -> Element) -> Element {
    ui.region(region)
        .with(row().grow().gap(8.0).align(AlignItems::Stretch).with_all(Colour::ALL.map(each)))
        .fitting_together()
}

struct Figures<'a> {
    /// `None` while the other side arranges.
    score: Option<&'a Score>,
    /// Of the scores that show.
    largest: &'a Score,
    /// The side's prisoners, or its time.
    remark: Option<Phrase>,
    /// The longest string has a card beside it.
    is_narrow: bool,
}

fn score_card(
    colour: Colour,
    figures: Figures,
    is_lit: bool,
    action: Option<Action>,
    ui: &UiContext,
) -> Element {
    let Figures { score, largest, remark, is_narrow } = figures;
    let digits = largest.to_string().len() + usize::from(is_narrow);
    let is_large = ui.layout.roomy && digits <= LARGE_DIGITS && remark.is_none();
    let value = score.map_or(msg!("score-hidden"), words::score);
    let spoken = msg!("spoken-value", name = words::colour(colour), value = value);
    let value = column()
        .align(AlignItems::End)
        .with(
            text(
                score.map_or(plain("?"), |score| words::score_beside(score, largest)),
                if is_large { Type::Title } else { Type::Strong },
            )
            .one_line(),
        )
        .with_all(remark.map(|it| text(it, Type::Caption).one_line()));
    option_card(
        row()
            .grow()
            .gap(if is_narrow { 2.0 } else { 5.0 })
            .pad(if is_narrow { 5.0 } else { 8.0 }, 0.0),
        is_lit,
    )
    .with_all((!is_narrow).then(|| stone(colour, 18.0)))
    .with(
        text(msg!("score-initial", colour = colour), Type::Caption)
            .one_line()
            .style(|node| node.flex_grow = 1.0),
    )
    .with(value)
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
        return Action::open(StonesScreen::Strings(colour));
    }
    Action::Play(intent(StonesEdit::Show(ShownArrangement {
        colour,
        is_best,
        board: board.clone(),
    })))
}
