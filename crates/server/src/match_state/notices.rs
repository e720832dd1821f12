//! What a player who doesn't have a match open should be told of it.

use serde::Serialize;
use tile_protocol::MatchCode;
use tile_rules::Colour;

use super::record::Match;
use crate::players::PlayerId;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// A seek was answered, or an offer of a rematch was accepted.
    Paired,
    YourMove,
    RematchOffered,
    Ended,
    /// A slow clock will soon run out.
    LowTime,
}

pub struct Notice {
    pub player: PlayerId,
    pub event: Event,
    pub code: MatchCode,
    pub opponent: String,
}

impl Match {
    pub fn notice(&self, colour: Colour, event: Event) -> Option<Notice> {
        let (player, opponent) = (self.seats[colour].player()?, self.seats[colour.other()].name()?);
        let code = self.rematch.filter(|_| event == Event::Paired).unwrap_or(self.code);
        Some(Notice { player, event, code, opponent })
    }

    /// What is news to this player since the match was as in `before`.
    pub fn news(&self, before: &Match, colour: Colour) -> Option<Event> {
        let offered = |record: &Match| record.seats[colour.other()].wants_rematch;
        let warned = |record: &Match| record.timer.is_some_and(|timer| timer.warned);
        if self.rematch != before.rematch {
            Some(Event::Paired)
        } else if offered(self) && !offered(before) {
            Some(Event::RematchOffered)
        } else if self.ending.is_some() && before.ending.is_none() {
            Some(Event::Ended)
        } else if warned(self) && !warned(before) {
            self.waits_for(colour).then_some(Event::LowTime)
        } else {
            (self.waits_for(colour) && !before.waits_for(colour)).then_some(Event::YourMove)
        }
    }

    pub fn notices_for_the_absent(&self, before: &Match) -> impl Iterator<Item = Notice> {
        let absent = Colour::ALL.into_iter().filter(|&colour| self.seats[colour].socket.is_none());
        absent.filter_map(move |colour| self.notice(colour, self.news(before, colour)?))
    }
}
