//! What is known of a game without opening its file.

use serde::{Deserialize, Serialize};
use tile_protocol::MatchCode;
use tile_rules::{Board, Colour, Design, Size, Stones};

use super::{GameId, SavedGame};
use crate::{ClueOrigin, Detail, Mode, Origin, Phase, Seat, Stored};

/// The order of the recent games. All else in it can be worked out again from their files.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameList {
    pub(super) current: GameId,
    /// The games that undo goes back through, oldest first.
    pub(super) replaced: Vec<GameId>,
    pub(super) others: Vec<Summary>,
}

impl Stored for GameList {
    const FILE: &'static str = "games.ron";
    const VERSION: u32 = 2;
    const IS_COMPACT: bool = true;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub id: GameId,
    pub day: u32,
    pub is_kept: bool,
    #[serde(rename = "kind")]
    pub detail: Detail,
    pub phase: Phase,
    pub moves: u32,
    pub design: Design,
    pub board: Board,
    pub stones: Option<Stones>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub copy_of: Option<GameId>,
}

/// One side of one match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchPlace {
    pub server: String,
    pub code: MatchCode,
    pub colour: Colour,
}

impl Seat {
    pub fn place(&self) -> MatchPlace {
        MatchPlace { server: self.server.clone(), code: self.code, colour: self.colour }
    }
}

impl Summary {
    pub fn is_finished(&self) -> bool {
        self.phase.is_finished()
    }

    pub fn mode(&self) -> Mode {
        self.detail.mode()
    }

    pub fn clue_origin(&self) -> Option<ClueOrigin> {
        if let Detail::Clues { origin, .. } = self.detail { Some(origin) } else { None }
    }

    /// Its number, if it is a level of the journey.
    pub fn level(&self) -> Option<u16> {
        match (self.origin(), self.clue_origin()) {
            (Some(Origin::Level(number)), _) | (_, Some(ClueOrigin::Level(number))) => Some(number),
            _ => None,
        }
    }

    /// For the leaderboard or a personal best.
    pub fn counts(&self) -> bool {
        matches!(self.detail, Detail::Puzzle { counts: true, .. })
    }

    /// Whether it is on its way to a leaderboard, if it is a deal that could be.
    pub fn is_ranked(&self) -> Option<bool> {
        let is_deal = self.origin().is_some() && self.level().is_none();
        is_deal.then(|| self.counts() && self.board.size() == Size::STANDARD)
    }

    pub fn origin(&self) -> Option<Origin> {
        if let Detail::Puzzle { origin, .. } = self.detail { Some(origin) } else { None }
    }

    pub fn place(&self) -> Option<&MatchPlace> {
        if let Detail::Match { place, .. } = &self.detail { Some(place) } else { None }
    }

    pub(super) fn lacks_verdict(&self) -> bool {
        use Detail::{Match, Stones};
        self.is_finished()
            && matches!(self.detail, Stones { verdict: None, .. } | Match { verdict: None, .. })
    }

    pub fn has_unsent(&self) -> bool {
        matches!(self.detail, Detail::Match { has_unsent: true, .. })
    }
}

impl SavedGame {
    pub fn summary(&self) -> Summary {
        let Self { id, day, is_kept, ref session, copy_of, .. } = *self;
        Summary {
            id,
            day,
            is_kept,
            detail: session.detail(),
            phase: session.phase(),
            moves: session.moves(),
            design: session.design(),
            board: session.board().clone(),
            stones: session.placed().map(|it| it.stones().clone()),
            copy_of,
        }
    }
}
