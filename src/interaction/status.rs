//! The line that says what to do next, or why something was refused.

use bevy::prelude::*;
use tile_client::protocol::{Ending, Rematch};
use tile_model::{Play, PuzzlePlay, Refusal, Seat, StonesPlay};
use tile_rules::{Direction, PuzzlePhase, Stage as GameStage, ToMove, Turn};

use crate::{
    base::{schedule::Stage, settings::Settings, words},
    features::{lessons::Lesson, online::OpenMatch, replay::Replay},
    game::{Game, Happening},
    interaction::hand::{Hand, Held},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Status>().add_systems(Update, update.in_set(Stage::Masks));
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
    mut happenings: MessageReader<Happening>,
    (game, hand, settings): (Res<Game>, Res<Hand>, Res<Settings>),
    (lesson, replay): (Option<Res<Lesson>>, Option<Res<Replay>>),
    open_match: Option<Res<OpenMatch>>,
) {
    let advice = match (lesson, game.play()) {
        (Some(lesson), _) if hand.proposal.is_none() => lesson.prompt().into(),
        _ if replay.is_some() => "Watching the game again.".into(),
        (_, Play::Puzzle(play)) => puzzle_advice(play, &settings),
        (_, Play::Stones(play)) => (play.seat())
            .and_then(|seat| match_advice(play, seat, open_match.as_deref().unwrap_or(&default())))
            .unwrap_or_else(|| stones_advice(play, &hand)),
    };
    if status.advice != advice || game.is_changed() {
        *status = Status { advice, refusal: None };
    }
    for happening in happenings.read() {
        if let Happening::Refused(refusal) = happening {
            status.refusal = Some(refusal.clone());
        }
    }
}

fn puzzle_advice(play: &PuzzlePlay, settings: &Settings) -> String {
    if let Some(hint) = play.hint() {
        return explain(hint, play);
    }
    match play.puzzle().phase() {
        PuzzlePhase::Match => {
            format!(
                "Turn tiles until {}.",
                words::what_meets(play.design(), settings.alternative_colours)
            )
        }
        PuzzlePhase::Align => "A tile now turns its whole line. Clear every yellow mark.".into(),
        PuzzlePhase::Solved => {
            "Solved! Press and hold the board to go on to the next design.".into()
        }
    }
}

fn explain(hint: Turn, play: &PuzzlePlay) -> String {
    let line = if play.settled().board().changes_row(hint) { "row" } else { "column" };
    let gesture = if hint.direction == Direction::Clockwise { "Tap" } else { "Double-tap" };
    match play.puzzle().phase() {
        PuzzlePhase::Match => {
            format!("{gesture} the marked tile, to bring it into step with its {line}.")
        }
        _ => format!("{gesture} the marked tile: its {line} differs from the hidden pattern."),
    }
}

/// What an online match has to say, over and above any stone game.
fn match_advice(play: &StonesPlay, seat: &Seat, open: &OpenMatch) -> Option<String> {
    let (name, status) = (seat.opponent.as_deref().unwrap_or_default(), open.status());
    let Some(ending) = &seat.ending else {
        return open.trouble().filter(|_| play.stage() != GameStage::Over).or_else(|| match () {
            () if seat.opponent.is_none() => {
                Some(format!("Waiting for a player. The code is {:#}.", seat.code))
            }
            () if status.is_some_and(|it| it.may_claim) => {
                Some(format!("{name} is away. Claim the win under Match."))
            }
            () if seat.done.is_some() && play.is_rivals_turn() => {
                Some(format!("{name} is still arranging."))
            }
            () => play.is_rivals_turn().then(|| format!("{name}’s turn.")),
        });
    };
    let won = ending.winner() == Some(seat.colour);
    let result = match ending {
        Ending::Scored { .. } => words::outcome(&play.game().outcome()?, Some(seat.colour)),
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

fn stones_advice(play: &StonesPlay, hand: &Hand) -> String {
    let mine = play.own_colour();
    match (play.stage(), play.to_move()) {
        (GameStage::Over, _) => {
            play.game().outcome().map(|outcome| words::outcome(&outcome, mine)).unwrap_or_default()
        }
        _ if play.is_rivals_turn() => "The computer is thinking…".into(),
        (GameStage::Arrange(colour), _) => {
            format!(
                "{}: turn lines to lengthen your strings, then press Done.",
                words::colour(colour)
            )
        }
        _ if hand.proposal.is_some() => "Confirm the move, or choose another tile.".into(),
        _ if hand.is_picking => "Tap the stone to move or trash.".into(),
        _ if hand.carried_at.is_some() => "Drop it on a free tile.".into(),
        _ if matches!(hand.held, Some(Held::From(_))) && play.rules().trash => {
            "Tap a free tile, or the trash.".into()
        }
        _ if hand.held.is_some() => "Tap a free tile.".into(),
        (_, Some(ToMove::Only(colour))) if mine.is_some() => {
            format!("Your turn. You are {}.", words::colour(colour))
        }
        (_, Some(ToMove::Only(colour))) => format!("{}’s turn.", words::colour(colour)),
        _ => "Drag either stone onto the board.".into(),
    }
}
