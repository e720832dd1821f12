//! The line that says what to do next, or why something was refused.

use bevy::prelude::*;
use tile_client::protocol::{Ending, Rematch};
use tile_model::{PuzzleSession, Seat, Session, StonesSession};
use tile_rules::{Direction, PuzzlePhase, Stage, ToMove, Turn};

use crate::{
    base::{
        schedule::GameSystems,
        settings::Settings,
        text::{Explain, Locale, Phrase, msg, plain, words},
    },
    features::{lessons::Lesson, online::MatchLinks, replay::Replay},
    game::{Game, GameEvent},
    interaction::selection::{Held, StoneSelection},
};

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
    (lesson, replay): (Option<Res<Lesson>>, Option<Res<Replay>>),
    links: Res<MatchLinks>,
    locale: Res<Locale>,
) {
    let is_waiting = links.is_another_waiting(&game);
    let advice = match (lesson, game.session()) {
        (Some(lesson), _) if selection.proposal.is_none() => lesson.prompt(),
        _ if replay.is_some() => msg!("status-replay"),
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
    if (&advice, &refusal) != (&status.advice, &status.refusal) {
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

/// What an online match has to say, over and above any stone game.
fn match_advice(session: &StonesSession, seat: &Seat, links: &MatchLinks) -> Option<Phrase> {
    let (name, status) = (plain(seat.opponent.as_deref().unwrap_or_default()), links.status(seat));
    let Some(ending) = &seat.ending else {
        return links
            .trouble(seat, session.has_unsent())
            .filter(|_| session.stage() != Stage::Over)
            .or_else(|| match () {
                () if seat.opponent.is_none() => {
                    Some(msg!("match-inviting", code = plain(format!("{:#}", seat.code))))
                }
                () if status.is_some_and(|it| it.may_claim) => {
                    Some(msg!("match-may-claim", name = name))
                }
                () if !session.is_opponents_turn() => None,
                () if seat.done.is_some() => Some(msg!("match-arranging", name = name)),
                () => Some(msg!("match-their-turn", name = name)),
            });
    };
    let won = ending.winner() == Some(seat.colour);
    let result = match ending {
        Ending::Scored { .. } => {
            words::outcome(&session.game().outcome()?, session.placing(), Some(seat.colour))
        }
        Ending::Resigned { .. } if won => msg!("match-they-resigned", name = name),
        Ending::Resigned { .. } => msg!("match-you-resigned"),
        Ending::Claimed { .. } if won => msg!("match-you-claimed", name = name),
        Ending::Claimed { .. } => msg!("match-they-claimed", name = name),
        Ending::Cancelled => msg!("match-cancelled"),
        Ending::Expired => msg!("match-expired"),
        Ending::MoveLimit => msg!("match-move-limit"),
    };
    Some(match status.map(|status| status.rematch) {
        _ if session.has_unsent() => msg!("match-also-waits", advice = result),
        Some(Rematch::OfferedByYou) => msg!("match-rematch-offered", result = result),
        Some(Rematch::OfferedByOpponent) => msg!("match-rematch-wanted", result = result),
        _ => result,
    })
}

fn stones_advice(session: &StonesSession, selection: &StoneSelection) -> Phrase {
    let mine = session.own_colour();
    let may_trash = matches!(selection.held, Some(Held::From(_))) && session.rules().trash;
    match (session.stage(), session.to_move()) {
        (Stage::Over, _) => session
            .game()
            .outcome()
            .map(|it| words::outcome(&it, session.placing(), mine))
            .unwrap_or_default(),
        _ if session.is_opponents_turn() => msg!("status-thinking"),
        (Stage::Arrange(colour), _) => msg!("status-arrange", colour = colour),
        _ if selection.proposal.is_some() => msg!("status-confirm"),
        _ if selection.is_picking => msg!("status-pick"),
        _ if selection.carried_at.is_some() => msg!("status-drop"),
        _ if may_trash => msg!("status-place-or-trash"),
        _ if selection.held.is_some() && !selection.is_carried_over => msg!("status-place"),
        (_, Some(ToMove::Only(colour))) if mine.is_some() => {
            msg!("status-your-turn", colour = colour)
        }
        (_, Some(ToMove::Only(colour))) => msg!("status-turn", colour = colour),
        _ => msg!("status-first-stone"),
    }
}
