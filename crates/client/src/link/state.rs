//! What a link shows to the game.

use tile_protocol::{
    Action, Clocks, Denial, Hold, MatchDetails, NumberedMove, Reason, Rematch, Setup, Status,
};
use tile_rules::{Colour, Move};
use web_time::Instant;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct LinkState {
    pub connection: Connection,
    /// The match as the server last told it. It stays while the connection is down.
    pub snapshot: Option<Snapshot>,
    /// What the player has done and the server has not yet acknowledged, oldest first.
    pub pending: Vec<Action>,
    /// Why the server refused the player's last action, until their next.
    pub refusal: Option<Denial>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Connection {
    /// The first attempt is under way.
    #[default]
    Connecting,
    /// Connected and caught up.
    Live,
    /// Trying again by itself. The sentence says what went wrong.
    Reconnecting(String),
    /// Over for good: the token is unknown, or the player has no such match.
    Closed(Denial),
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Snapshot {
    pub setup: Setup,
    /// This player's colour.
    pub colour: Colour,
    /// This player's name.
    pub name: String,
    /// The moves that the server has stored, without the pending one.
    pub moves: Vec<Move>,
    pub status: Status,
    /// As the server last told them. [`Self::clocks`] has the time that is left now.
    pub details: MatchDetails,
    /// When the details came, if any have.
    pub(super) told_at: Option<Instant>,
}

impl Snapshot {
    /// The clocks at this moment. Their ticking wakes nobody, and only the server ends a match.
    pub fn clocks(&self) -> Option<Clocks> {
        self.details_now().clocks
    }

    /// With all that counts down as it stands at this moment.
    pub fn details_now(&self) -> MatchDetails {
        let passed = self.told_at.map_or(0, |time| time.elapsed().as_millis() as u64);
        let mut details = self.details;
        details.clocks = details.clocks.map(|clocks| clocks.after(passed));
        if let Some(Hold::Opening { millis: Some(millis) } | Hold::Outage { millis }) =
            &mut details.hold
        {
            *millis = millis.saturating_sub(passed);
        }
        details
    }
}

impl LinkState {
    /// The move that has been played here, and is not yet in the snapshot.
    pub fn pending_move(&self) -> Option<NumberedMove> {
        self.pending.iter().find_map(|action| match action {
            Action::Play(numbered) => Some(*numbered),
            _ => None,
        })
    }

    /// Numbers a move, if the player may make it now.
    pub(super) fn number(&self, play: Move) -> Result<NumberedMove, Denial> {
        if let Connection::Closed(why) = &self.connection {
            return Err(why.clone());
        }
        let not_now = |why| Denial::new(Reason::Illegal, why);
        let snapshot = self.snapshot.as_ref().ok_or(not_now("The match has not loaded yet."))?;
        if snapshot.status.ending.is_some() {
            return Err(not_now("The match is over."));
        }
        if snapshot.status.opponent.is_none() {
            return Err(not_now("Nobody has joined yet."));
        }
        if self.pending_move().is_some() {
            return Err(not_now("Your last move is still on its way."));
        }
        let placing = snapshot.setup.replay(&snapshot.moves)?;
        snapshot.setup.check(&placing, snapshot.colour, play)?;
        Ok(NumberedMove { number: snapshot.moves.len() + 1, play })
    }

    /// Forgets the actions that the snapshot shows to be stored, or to have come too late.
    pub(super) fn settle(&mut self) {
        let Some(Snapshot { moves, status, .. }) = &self.snapshot else { return };
        let (over, is_live) = (status.ending.is_some(), self.connection == Connection::Live);
        self.pending.retain(|action| match action {
            Action::Play(numbered) => !over && numbered.number > moves.len(),
            Action::Done { .. } => !over && status.done.is_none(),
            Action::Resign | Action::Claim => !over,
            Action::Rematch => {
                matches!(status.rematch, Rematch::NotOffered | Rematch::OfferedByOpponent)
            }
            // The offer may have arrived just before the connection was lost.
            Action::WithdrawRematch => !is_live || status.rematch == Rematch::OfferedByYou,
        });
    }
}
