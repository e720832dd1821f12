//! What is known of a game without opening its file.

use serde::{Deserialize, Serialize};
use tile_protocol::MatchCode;
use tile_rules::{Board, Colour, Design, Level, Stones};

use super::{GameId, SavedGame};
use crate::{ClueOrigin, Opponent, Origin, Phase, Seat, Session, Stored};

/// The order of the games. All else in it can be worked out again from their files.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameList {
    pub(super) current: GameId,
    /// The games that undo goes back through, oldest first.
    pub(super) replaced: Vec<GameId>,
    pub(super) others: Vec<Summary>,
}

impl Stored for GameList {
    const FILE: &'static str = "games.ron";
    const VERSION: u32 = 1;
    const IS_COMPACT: bool = true;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub id: GameId,
    pub day: u32,
    pub is_kept: bool,
    pub kind: Kind,
    pub phase: Phase,
    pub moves: u32,
    pub design: Design,
    pub board: Board,
    pub stones: Option<Stones>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    Puzzle {
        origin: Origin,
        counts: bool,
        score: Option<u32>,
    },
    Stones {
        computer: Option<Level>,
    },
    Match {
        place: MatchPlace,
        opponent: Option<String>,
        has_unsent: bool,
    },
    /// With the time that it took, once it is solved.
    Clues {
        origin: ClueOrigin,
        millis: Option<u64>,
    },
}

/// The menu offers the latest game of each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Family {
    Puzzle,
    Clues,
    Stones,
}

impl Family {
    pub const ALL: [Self; 3] = [Self::Puzzle, Self::Clues, Self::Stones];
}

impl Session {
    pub fn family(&self) -> Family {
        match self {
            Self::Puzzle(_) => Family::Puzzle,
            Self::Clues(_) => Family::Clues,
            Self::Stones(_) => Family::Stones,
        }
    }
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

    pub fn family(&self) -> Family {
        match self.kind {
            Kind::Puzzle { .. } => Family::Puzzle,
            Kind::Clues { .. } => Family::Clues,
            Kind::Stones { .. } | Kind::Match { .. } => Family::Stones,
        }
    }

    pub fn clue_origin(&self) -> Option<ClueOrigin> {
        if let Kind::Clues { origin, .. } = self.kind { Some(origin) } else { None }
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
        matches!(self.kind, Kind::Puzzle { counts: true, .. })
    }

    pub fn origin(&self) -> Option<Origin> {
        if let Kind::Puzzle { origin, .. } = self.kind { Some(origin) } else { None }
    }

    pub fn place(&self) -> Option<&MatchPlace> {
        if let Kind::Match { place, .. } = &self.kind { Some(place) } else { None }
    }

    pub fn has_unsent(&self) -> bool {
        matches!(self.kind, Kind::Match { has_unsent: true, .. })
    }
}

impl SavedGame {
    pub fn summary(&self) -> Summary {
        let Self { id, day, is_kept, ref session } = *self;
        let kind = match session {
            Session::Puzzle(puzzle) => Kind::Puzzle {
                origin: puzzle.origin(),
                counts: puzzle.counts_for_personal_best(),
                score: puzzle.score(),
            },
            Session::Clues(clues) => Kind::Clues {
                origin: clues.origin(),
                millis: clues.is_solved().then(|| clues.millis()),
            },
            Session::Stones(stones) => match stones.opponent() {
                Opponent::Friend => Kind::Stones { computer: None },
                Opponent::Computer { level, .. } => Kind::Stones { computer: Some(*level) },
                Opponent::Remote(seat) => Kind::Match {
                    place: seat.place(),
                    opponent: seat.opponent.clone(),
                    has_unsent: stones.has_unsent(),
                },
            },
        };
        Summary {
            id,
            day,
            is_kept,
            kind,
            phase: session.phase(),
            moves: session.moves(),
            design: session.design(),
            board: session.board().clone(),
            stones: session.stones().map(|it| it.placing().stones().clone()),
        }
    }
}
