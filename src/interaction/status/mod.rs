//! The line that says what to do next, or why something was refused.

mod clues;
mod stones;

use bevy::prelude::*;
use tile_model::{Origin, PuzzleSession, Session};
use tile_rules::{Direction, PuzzlePhase, Turn};

use super::{clue_focus::ClueFocus, traced::StoneAidView};
use crate::{
    base::{
        schedule::GameSystems,
        settings::Settings,
        text::{Explain, Locale, Phrase, msg, words},
    },
    features::{lessons::Lesson, online::MatchLinks, review::Review, stone_hint::StoneHint},
    game::{Game, GameEvent},
    interaction::selection::StoneSelection,
};
use stones::{match_advice, stones_advice};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Status>().add_systems(Update, update.in_set(GameSystems::Status));
}

#[derive(Resource, Default)]
pub(crate) struct Status {
    advice: Phrase,
    /// It stands until the player does something else.
    refusal: Option<Phrase>,
    /// The refusal or else the advice, in words.
    line: String,
}

impl Status {
    pub fn line(&self) -> &str {
        &self.line
    }

    pub fn is_refusal(&self) -> bool {
        self.refusal.is_some()
    }
}

fn update(
    mut status: ResMut<Status>,
    mut events: MessageReader<GameEvent>,
    (game, selection, settings): (Res<Game>, Res<StoneSelection>, Res<Settings>),
    (lesson, review): (Option<Res<Lesson>>, Option<Res<Review>>),
    (links, focus): (Res<MatchLinks>, Res<ClueFocus>),
    (aids, hint): (StoneAidView, Res<StoneHint>),
    locale: Res<Locale>,
) {
    let is_waiting = links.is_another_waiting(&game);
    let advice = match (lesson, game.session()) {
        (Some(lesson), _) if selection.proposal.is_none() => lesson.prompt(),
        _ if let Some((colour, longest)) =
            aids.traced().filter(|_| selection.held.is_none() || selection.is_carried_over) =>
        {
            msg!("status-traced", colour = colour, length = longest.length)
        }
        _ if let Some(review) = review.filter(|_| focus.chosen().is_none()) => {
            stones::review_advice(&review)
        }
        _ if let Some(advice) =
            stones::hint_advice(&hint).filter(|_| selection.proposal.is_none()) =>
        {
            advice
        }
        (_, Session::Clues(session)) => clues::advice(session, &focus),
        (_, Session::Puzzle(session)) if is_waiting && session.hint().is_none() => {
            msg!("match-another-waits")
        }
        (_, Session::Puzzle(session)) => puzzle_advice(session, &settings),
        (_, Session::Stones(session)) => (session.seat())
            .and_then(|seat| match_advice(session, seat, &links))
            .unwrap_or_else(|| match stones_advice(session, &selection) {
                advice if is_waiting => msg!("match-also-waits", advice = advice),
                advice => advice,
            }),
    };
    let refusals = events.read().filter_map(|event| match event {
        GameEvent::Refused(refusal) => Some(refusal.explain()),
        _ => None,
    });
    let still_stands = status.advice == advice && !game.is_changed();
    let refusal = refusals.last().or_else(|| status.refusal.clone().filter(|_| still_stands));
    if (&advice, &refusal) != (&status.advice, &status.refusal) || locale.is_changed() {
        let line = locale.say(refusal.as_ref().unwrap_or(&advice));
        *status = Status { advice, refusal, line };
    }
}

fn puzzle_advice(session: &PuzzleSession, settings: &Settings) -> Phrase {
    if let Some(hint) = session.hint() {
        return explain_hint(hint, session);
    }
    match session.puzzle().phase() {
        PuzzlePhase::Match => words::what_must_meet(session.design(), settings.alternative_colours),
        PuzzlePhase::Align => msg!("status-align"),
        PuzzlePhase::Solved if matches!(session.origin(), Origin::Level(_)) => {
            msg!("status-level-solved")
        }
        PuzzlePhase::Solved => msg!(
            "status-solved",
            moves = session.puzzle().moves().saturating_sub(session.puzzle().par())
        ),
    }
}

fn explain_hint(hint: Turn, session: &PuzzleSession) -> Phrase {
    let row = session.settled().board().changes_row(hint);
    let clockwise = hint.direction == Direction::Clockwise;
    match session.puzzle().phase() {
        PuzzlePhase::Match => msg!("hint-match", clockwise = clockwise, row = row),
        _ => msg!("hint-align", clockwise = clockwise, row = row),
    }
}
