//! The line that says what to do next, or why something was refused.

use bevy::prelude::*;
use tile_client::protocol::{Ending, Rematch};
use tile_model::{PuzzleSession, Refusal, Seat, Session, StonesSession};
use tile_rules::{Direction, PuzzlePhase, Stage, ToMove, Turn};

use crate::{
    base::{schedule::GameSystems, settings::Settings, words},
    features::{lessons::Lesson, online::OpenMatch, replay::Replay},
    game::{Game, GameEvent},
    interaction::selection::{Held, StoneSelection},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Status>().add_systems(Update, update.in_set(GameSystems::Status));
}

#[derive(Resource, Default)]
pub(crate) struct Status {
    advice: String,
    /// It stands until the player does something else.
    refusal: Option<Refusal>,
}

impl Status {
    pub fn line(&self) -> &str {
        self.refusal.as_ref().map_or(&self.advice, |refusal| &refusal.0)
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
    open_match: Option<Res<OpenMatch>>,
) {
    let advice = match (lesson, game.session()) {
        (Some(lesson), _) if selection.proposal.is_none() => lesson.prompt().into(),
        _ if replay.is_some() => "Watching the game again.".into(),
        (_, Session::Puzzle(session)) => puzzle_advice(session, &settings),
        (_, Session::Stones(session)) => (session.seat())
            .and_then(|seat| {
                match_advice(session, seat, open_match.as_deref().unwrap_or(&default()))
            })
            .unwrap_or_else(|| stones_advice(session, &selection)),
    };
    if status.advice != advice || game.is_changed() {
        *status = Status { advice, refusal: None };
    }
    for event in events.read() {
        if let GameEvent::Refused(refusal) = event {
            status.refusal = Some(refusal.clone());
        }
    }
}

fn puzzle_advice(session: &PuzzleSession, settings: &Settings) -> String {
    if let Some(hint) = session.hint() {
        return explain(hint, session);
    }
    match session.puzzle().phase() {
        PuzzlePhase::Match => {
            format!(
                "Turn tiles until {}.",
                words::what_meets(session.design(), settings.alternative_colours)
            )
        }
        PuzzlePhase::Align => "A tile now turns its whole line. Clear every yellow mark.".into(),
        PuzzlePhase::Solved => {
            "Solved! Press and hold the board to go on to the next design.".into()
        }
    }
}

fn explain(hint: Turn, session: &PuzzleSession) -> String {
    let line = if session.settled().board().changes_row(hint) { "row" } else { "column" };
    let gesture = if hint.direction == Direction::Clockwise { "Tap" } else { "Double-tap" };
    match session.puzzle().phase() {
        PuzzlePhase::Match => {
            format!("{gesture} the marked tile, to bring it into step with its {line}.")
        }
        _ => format!("{gesture} the marked tile: its {line} differs from the hidden pattern."),
    }
}

/// What an online match has to say, over and above any stone game.
fn match_advice(session: &StonesSession, seat: &Seat, open: &OpenMatch) -> Option<String> {
    let (name, status) = (seat.opponent.as_deref().unwrap_or_default(), open.status());
    let Some(ending) = &seat.ending else {
        return open.trouble().filter(|_| session.stage() != Stage::Over).or_else(|| match () {
            () if seat.opponent.is_none() => {
                Some(format!("Waiting for a player. The code is {:#}.", seat.code))
            }
            () if status.is_some_and(|it| it.may_claim) => {
                Some(format!("{name} is away. Claim the win under Match."))
            }
            () if seat.done.is_some() && session.is_opponents_turn() => {
                Some(format!("{name} is still arranging."))
            }
            () => session.is_opponents_turn().then(|| format!("{name}’s turn.")),
        });
    };
    let won = ending.winner() == Some(seat.colour);
    let result = match ending {
        Ending::Scored { .. } => words::outcome(&session.game().outcome()?, Some(seat.colour)),
        Ending::Resigned { .. } if won => format!("{name} resigned. You win."),
        Ending::Resigned { .. } => "You resigned.".into(),
        Ending::Claimed { .. } if won => format!("{name} stayed away. You win."),
        Ending::Claimed { .. } => format!("{name} claimed the win while you were away."),
        Ending::Cancelled => "The match was cancelled.".into(),
        Ending::Expired => "The match expired.".into(),
        Ending::MoveLimit => "A draw: the match reached its limit of moves.".into(),
    };
    Some(match status.map(|status| status.rematch) {
        Some(Rematch::OfferedByYou) => result + " Rematch offered.",
        Some(Rematch::OfferedByOpponent) => result + " They want a rematch.",
        _ => result,
    })
}

fn stones_advice(session: &StonesSession, selection: &StoneSelection) -> String {
    let mine = session.own_colour();
    match (session.stage(), session.to_move()) {
        (Stage::Over, _) => session
            .game()
            .outcome()
            .map(|outcome| words::outcome(&outcome, mine))
            .unwrap_or_default(),
        _ if session.is_opponents_turn() => "The computer is thinking…".into(),
        (Stage::Arrange(colour), _) => {
            format!(
                "{}: turn lines to lengthen your strings, then press Done.",
                words::colour(colour)
            )
        }
        _ if selection.proposal.is_some() => "Confirm the move, or choose another tile.".into(),
        _ if selection.is_picking => "Tap the stone to move or trash.".into(),
        _ if selection.carried_at.is_some() => "Drop it on a free tile.".into(),
        _ if matches!(selection.held, Some(Held::From(_))) && session.rules().trash => {
            "Tap a free tile, or the trash.".into()
        }
        _ if selection.held.is_some() => "Tap a free tile.".into(),
        (_, Some(ToMove::Only(colour))) if mine.is_some() => {
            format!("Your turn. You are {}.", words::colour(colour))
        }
        (_, Some(ToMove::Only(colour))) => format!("{}’s turn.", words::colour(colour)),
        _ => "Drag either stone onto the board.".into(),
    }
}
