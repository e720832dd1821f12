//! A row of the stored list of matches.

use serde::{Deserialize, Serialize};
use tile_protocol::{Activity, Ending, MatchCode, MatchSummary, Pace, Progress, Rematch};

use crate::{Seat, StonesSession};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListedMatch {
    pub code: MatchCode,
    pub rules: String,
    pub opponent: Option<String>,
    pub stage: Progress,
    pub moves: usize,
    pub is_rated: bool,
    pub pace: Option<Pace>,
    /// The opponent has offered one.
    pub offers_rematch: bool,
}

impl ListedMatch {
    pub fn is_due(&self) -> bool {
        self.stage == Progress::YourTurn
    }

    pub fn is_over(&self) -> bool {
        !matches!(self.stage, Progress::Inviting | Progress::YourTurn | Progress::TheirTurn)
    }

    pub fn told(summary: MatchSummary) -> Self {
        let Activity { details, moves, rematch, .. } = summary.activity.unwrap_or_default();
        Self {
            code: summary.code,
            rules: summary.rules,
            opponent: summary.opponent,
            stage: summary.stage,
            moves,
            is_rated: details.ratings.is_some(),
            pace: details.clocks.map(|clocks| clocks.pace),
            offers_rematch: rematch == Rematch::OfferedByOpponent,
        }
    }

    /// As this device has it, unless the server's word is the later.
    pub fn played(session: &StonesSession, seat: &Seat, told: Option<&Self>) -> Option<Self> {
        let stage = match (&seat.ending, seat.ending.as_ref().and_then(Ending::winner)) {
            (Some(Ending::Cancelled | Ending::Expired), _) => Progress::Abandoned,
            (Some(_), None) => Progress::Drawn,
            (Some(_), Some(winner)) if winner == seat.colour => Progress::Won,
            (Some(_), Some(_)) => Progress::Lost,
            _ if seat.opponent.is_none() => Progress::Inviting,
            _ if session.is_opponents_turn() => Progress::TheirTurn,
            _ => Progress::YourTurn,
        };
        let own = Self {
            code: seat.code,
            rules: session.rules().name.clone(),
            opponent: seat.opponent.clone(),
            stage,
            moves: session.placing().moves().len(),
            is_rated: seat.is_rated,
            pace: told.and_then(|it| it.pace),
            offers_rematch: told.is_some_and(|it| it.offers_rematch),
        };
        let progress = |it: &Self| {
            (it.is_over(), it.opponent.is_some(), it.moves, it.stage == Progress::TheirTurn)
        };
        Some(own).filter(|own| told.is_none_or(|told| progress(own) > progress(told)))
    }
}
