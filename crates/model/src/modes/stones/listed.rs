//! A row of the stored list of matches.

use serde::{Deserialize, Serialize};
use tile_protocol::{
    Clocks, Ending, Hold, MatchCode, MatchDetails, MatchSummary, NoShow, Pace, Progress, Rematch,
    TimeLeft,
};
use tile_rules::{Board, Colour};

use crate::{Seat, StonesSession};

/// Clocks that are told again, and differ by no more than a network's delay, are no news to store.
const SLACK_MILLIS: u64 = 1_500;

/// Times are in milliseconds from 1970, by the device's clock.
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
    /// The player has.
    #[serde(default)]
    pub awaits_rematch: bool,
    /// The player's. Version 1 didn't record it.
    #[serde(default)]
    pub colour: Option<Colour>,
    #[serde(default)]
    clocks: Option<ToldClocks>,
    /// It can't begin until the player has opened it.
    #[serde(default)]
    pub is_unopened: bool,
    #[serde(default)]
    pub no_show: Option<NoShow>,
    /// The first board of a rated match that is being played, by which a copy of it is known.
    #[serde(default)]
    pub board: Option<Board>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct ToldClocks {
    at: u64,
    own: TimeLeft,
    opponent: TimeLeft,
    /// Until the match is cancelled, unless both players have opened it by then.
    opening: Option<TimeLeft>,
}

impl ToldClocks {
    fn all_at(&self, now: u64) -> [Option<TimeLeft>; 3] {
        let run = |clock: TimeLeft| {
            let passed = if clock.running { now.saturating_sub(self.at) } else { 0 };
            TimeLeft::new(clock.millis.saturating_sub(passed), clock.running)
        };
        [Some(self.own), Some(self.opponent), self.opening].map(|clock| clock.map(run))
    }

    fn foretells(&self, later: &Self) -> bool {
        let mut pairs = self.all_at(later.at).into_iter().zip(later.all_at(later.at));
        pairs.all(|pair| match pair {
            (Some(a), Some(b)) => {
                a.running == b.running && a.millis.abs_diff(b.millis) <= SLACK_MILLIS
            }
            (a, b) => a == b,
        })
    }
}

impl ListedMatch {
    pub fn is_due(&self) -> bool {
        self.stage == Progress::YourTurn || self.is_unopened
    }

    pub fn is_over(&self) -> bool {
        !matches!(self.stage, Progress::Inviting | Progress::YourTurn | Progress::TheirTurn)
    }

    pub fn is_live(&self) -> bool {
        self.pace == Some(Pace::Live)
    }

    /// Whether it is this side's row. Two players of one device may play each other.
    pub fn is_of(&self, colour: Colour) -> bool {
        self.colour.is_none_or(|own| own == colour)
    }

    /// As they stand, if nobody has moved since they were told.
    pub fn clocks(&self, now: u64) -> Option<Clocks> {
        let [own, opponent, _] = self.clocks.filter(|_| !self.is_over())?.all_at(now);
        Some(Clocks::new(self.pace?, own?, opponent?))
    }

    /// When the clocks last did anything but run on.
    pub fn clocks_changed_at(&self) -> Option<u64> {
        self.clocks.map(|clocks| clocks.at)
    }

    /// Of whoever the match waits for, while it is running out.
    pub fn time_left(&self, now: u64) -> Option<TimeLeft> {
        let [own, opponent, opening] = self.clocks.filter(|_| !self.is_over())?.all_at(now);
        let clock = match self.stage {
            _ if self.is_unopened => opening,
            Progress::YourTurn => own,
            _ => opponent,
        };
        clock.filter(|it| it.running)
    }

    /// `before` is its last row, and `is_here` whether this device has opened it.
    pub fn told(summary: MatchSummary, before: Option<&Self>, is_here: bool, now: u64) -> Self {
        let activity = summary.activity.unwrap_or_default();
        let mut listed = Self {
            code: summary.code,
            rules: summary.rules,
            opponent: summary.opponent,
            stage: summary.stage,
            moves: activity.moves,
            colour: Some(summary.colour),
            ..before.cloned().unwrap_or_else(|| Self::blank(summary.code))
        };
        listed.take_details(activity.details, activity.rematch, is_here, now);
        listed
    }

    /// What both the list and a match's socket tell, as it stands `now`.
    pub fn take_details(
        &mut self,
        details: MatchDetails,
        rematch: Rematch,
        is_here: bool,
        now: u64,
    ) {
        let opening =
            if let Some(Hold::Opening { millis }) = details.hold { Some(millis) } else { None };
        let told = details.clocks.map(|clocks| ToldClocks {
            at: now,
            own: clocks.own,
            opponent: clocks.opponent,
            opening: opening.flatten().map(|millis| TimeLeft::new(millis, true)),
        });
        self.clocks = told.map(|told| self.clocks.filter(|it| it.foretells(&told)).unwrap_or(told));
        self.pace = details.clocks.map(|clocks| clocks.pace);
        self.is_rated = details.ratings.is_some();
        self.is_unopened = opening.is_some() && !is_here && self.opponent.is_some();
        self.no_show = details.no_show;
        self.offers_rematch = rematch == Rematch::OfferedByOpponent;
        self.awaits_rematch = rematch == Rematch::OfferedByYou;
        if self.is_over() {
            (self.clocks, self.board) = (None, None);
        }
    }

    fn blank(code: MatchCode) -> Self {
        Self {
            code,
            rules: String::new(),
            opponent: None,
            stage: Progress::Inviting,
            moves: 0,
            is_rated: false,
            pace: None,
            offers_rematch: false,
            awaits_rematch: false,
            colour: None,
            clocks: None,
            is_unopened: false,
            no_show: None,
            board: None,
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
            rules: session.rules().name.clone(),
            opponent: seat.opponent.clone(),
            stage,
            moves: session.placing().moves().len(),
            is_rated: seat.is_rated,
            colour: Some(seat.colour),
            is_unopened: false,
            ..told.cloned().unwrap_or_else(|| Self::blank(seat.code))
        };
        let progress = |it: &Self| {
            (it.is_over(), it.opponent.is_some(), it.moves, it.stage == Progress::TheirTurn)
        };
        Some(own).filter(|own| {
            told.is_none_or(|told| told.is_of(seat.colour) && progress(own) > progress(told))
        })
    }
}

#[test]
fn stored_clocks_run_on_and_change_only_for_news() {
    let details = |own, running| {
        let mut details = MatchDetails::default();
        let (own, opponent) = (TimeLeft::new(own, running), TimeLeft::new(9_000, !running));
        details.clocks = Some(Clocks::new(Pace::Live, own, opponent));
        details
    };
    let mut listed =
        ListedMatch { stage: Progress::YourTurn, ..ListedMatch::blank(MatchCode::new(1)) };
    listed.take_details(details(60_000, true), Rematch::NotOffered, true, 1_000);
    let left = |now| listed.time_left(now).map(|it| it.millis);
    assert_eq!([0, 11_000, 99_000].map(left), [60_000, 50_000, 0].map(Some));

    for (own, running, is_news) in
        [(49_000, true, false), (55_000, true, true), (50_000, false, true)]
    {
        let mut later = listed.clone();
        later.take_details(details(own, running), Rematch::NotOffered, true, 11_000);
        assert_eq!(later != listed, is_news, "{own} {running}");
    }
}
