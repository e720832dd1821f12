//! The ways to start a game.

use tile_rules::{
    Board, Colour, Deal, Design, Level, Rules, Shared, Size, StonesEvent, daily_seed,
    journey::{self, JourneyLevel},
};

use crate::{
    ClueOrigin, ClueSession, ClueStart, Opponent, Origin, PuzzleSession, Refusal, Session,
    StonesSession,
};

#[derive(Clone, Debug, PartialEq)]
pub enum NewGame {
    Random(Size),
    Daily {
        day: u32,
        first_try: bool,
    },
    Seeded(Size, u64),
    Typed(Deal),
    /// Of the journey. It has a design of its own.
    Level(u16),
    Clues(Box<ClueStart>),
    Stones {
        rules: Box<Rules>,
        /// A random matched board if there is none.
        board: Option<Board>,
        opponent: Opponent,
        /// What has been played already, in a game that was shared.
        events: Vec<StonesEvent>,
    },
}

impl NewGame {
    pub fn stones(rules: Rules, board: Option<Board>, opponent: Opponent) -> Self {
        Self::Stones { rules: Box::new(rules), board, opponent, events: Vec::new() }
    }

    /// The inventor's rules for two at one device, on this board.
    pub fn stones_on(board: &Board) -> Self {
        let rules = Rules::default().resized(board.size());
        Self::stones(rules, Some(board.clone()), Opponent::Friend)
    }

    /// The moves of `game` so far, to be played on from there as `colour` against the computer.
    pub fn retry(game: &StonesSession, colour: Colour, level: Level) -> Self {
        let starts = game.game().first_colour().is_some_and(|first| first != colour);
        Self::Stones {
            rules: Box::new(game.rules().clone()),
            board: Some(game.board().clone()),
            opponent: Opponent::Computer { level, starts },
            events: game.placing().moves().iter().copied().map(StonesEvent::Move).collect(),
        }
    }

    /// `seed` decides whatever this game leaves to chance.
    pub fn deal(self, design: Design, seed: u64) -> Result<Session, Refusal> {
        let (deal, origin, ranked) = match self {
            Self::Random(size) => (Deal::from_seed(size, seed), Origin::Seed(seed), true),
            Self::Daily { day, first_try } => {
                (Deal::from_seed(Size::STANDARD, daily_seed(day)), Origin::Daily(day), first_try)
            }
            Self::Seeded(size, seed) => (Deal::from_seed(size, seed), Origin::Seed(seed), false),
            Self::Typed(deal) => (deal, Origin::Typed, false),
            Self::Level(number) => return level(number),
            Self::Clues(start) => return ClueSession::new(*start, design).map(Session::from),
            Self::Stones { rules, board, opponent, events } => {
                let board = board.unwrap_or_else(|| Board::matched_from_seed(rules.size, seed));
                return StonesSession::new(*rules, board, opponent, events, design)
                    .map(Session::from);
            }
        };
        PuzzleSession::new(deal, origin, ranked, design).map(Session::from)
    }
}

fn level(number: u16) -> Result<Session, Refusal> {
    let level = journey::level(number).ok_or(Refusal::NoSuchLevel(number))?;
    let JourneyLevel { design, board, solution, clues, .. } = level.clone();
    if clues.is_empty() {
        let deal = Deal { board, solution };
        return PuzzleSession::new(deal, Origin::Level(number), false, design).map(Session::from);
    }
    let start =
        ClueStart { origin: ClueOrigin::Level(number), board, solution, clues, is_first_try: true };
    ClueSession::new(start, design).map(Session::from)
}

impl From<Shared> for NewGame {
    fn from(shared: Shared) -> Self {
        match shared {
            Shared::Deal { size, seed } => Self::Seeded(size, seed),
            Shared::Rules(rules) => Self::stones(rules, None, Opponent::Friend),
            Shared::Game { rules, board, events } => Self::Stones {
                rules: Box::new(rules),
                board: Some(board),
                opponent: Opponent::Friend,
                events,
            },
        }
    }
}
