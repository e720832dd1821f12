//! A match as each of its players may see it.

use tile_protocol::{
    Activity, Clocks, Ending, Hold, MatchDetails, MatchRatings, MatchSummary, NoShow, Progress,
    Rematch, Status, TimeLeft,
};
use tile_rules::Colour;

use super::{record::Match, timekeeping::Moment};

impl Match {
    /// The opponent's arrangement shows only in the ending.
    pub fn status(&self, colour: Colour, now: i64) -> Status {
        let (own, other) = (&self.seats[colour], &self.seats[colour.other()]);
        Status {
            opponent: other.name(),
            opponent_present: other.socket.is_some(),
            done: own.done.clone(),
            opponent_done: other.done.is_some(),
            may_claim: self.may_claim(colour, now),
            ending: self.ending.clone(),
            rematch: self.rematch_offer(colour),
        }
    }

    pub fn summary(&self, colour: Colour) -> MatchSummary {
        let stage = match &self.ending {
            None if self.free_seat().is_some() => Progress::Inviting,
            None if self.waits_for(colour) => Progress::YourTurn,
            None => Progress::TheirTurn,
            Some(Ending::Cancelled | Ending::Expired) => Progress::Abandoned,
            Some(ending) => match ending.winner() {
                Some(winner) if winner == colour => Progress::Won,
                Some(_) => Progress::Lost,
                None => Progress::Drawn,
            },
        };
        MatchSummary {
            code: self.code,
            rules: self.setup.rules.name.clone(),
            colour,
            opponent: self.seats[colour.other()].name(),
            stage,
            activity: None,
        }
    }

    pub fn details(&self, colour: Colour, moment: Moment) -> MatchDetails {
        let mut details = MatchDetails::default();
        if let Some(timer) = self.timer {
            let clock = |colour| {
                let running = self.is_charged(colour) && moment.pause == 0;
                TimeLeft::new(self.time_left(timer, colour, moment.now) as u64, running)
            };
            details.clocks = Some(Clocks::new(timer.pace, clock(colour), clock(colour.other())));
            details.out_of_time = timer.ran_out;
            details.hold = self.hold(moment);
            details.no_show = self.no_show(colour);
        }
        details.ratings = self.ratings.map(|ratings| {
            let (own, other) = (ratings[colour], ratings[colour.other()]);
            MatchRatings::new(own.before, other.before, own.after)
        });
        details
    }

    pub fn listed(&self, colour: Colour, moment: Moment) -> MatchSummary {
        let activity = Activity {
            details: self.details(colour, moment),
            moves: self.move_count(),
            arranging: self.ending.is_none() && self.to_move.is_none(),
            rematch: self.rematch_offer(colour),
            created_at: self.created_at,
            active_at: self.active_on.or(Some(self.active_at)),
        };
        MatchSummary { activity: Some(activity), ..self.summary(colour) }
    }

    fn hold(&self, moment: Moment) -> Option<Hold> {
        if self.ending.is_some() || self.free_seat().is_some() {
            None
        } else if self.opening().is_some() {
            Some(Hold::Opening { millis: self.deadline().map(|until| moment.until(until)) })
        } else {
            (moment.pause > 0).then_some(Hold::Outage { millis: moment.pause as u64 })
        }
    }

    fn no_show(&self, colour: Colour) -> Option<NoShow> {
        match [colour, colour.other()].map(|colour| self.has_not_opened(colour)) {
            _ if self.ending != Some(Ending::Cancelled) => None,
            [true, true] => Some(NoShow::Both),
            [true, false] => Some(NoShow::You),
            [false, true] => Some(NoShow::Opponent),
            [false, false] => None,
        }
    }

    fn rematch_offer(&self, colour: Colour) -> Rematch {
        match self.rematch {
            Some(code) => Rematch::Agreed { code },
            None if self.seats[colour].wants_rematch => Rematch::OfferedByYou,
            None if self.seats[colour.other()].wants_rematch => Rematch::OfferedByOpponent,
            None => Rematch::NotOffered,
        }
    }
}
