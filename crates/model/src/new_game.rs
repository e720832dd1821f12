//! The ways to start a game.

use tile_rules::{
    Board, Deal, Design, Level, Rules, Shared, Size, StonesEvent, ToMove, daily_seed,
    journey::{self, JourneyLevel},
    problems::{self, Problem},
};

use crate::{
    ClueOrigin, ClueSession, ClueStart, Opponent, Origin, Play, ProblemOrigin, ProblemSession,
    PuzzleSession, Refusal, Session, StonesSession,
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
    /// Of the stones' course.
    Problem(u16),
    DailyProblem(u32, Box<Problem>),
    Stones {
        rules: Box<Rules>,
        /// A random matched board if there is none.
        board: Option<Board>,
        opponent: Opponent,
        /// What has been played already, in a game that was shared or is retried.
        borrowed: Option<Vec<StonesEvent>>,
    },
}

impl NewGame {
    pub fn stones(rules: Rules, board: Option<Board>, opponent: Opponent) -> Self {
        Self::Stones { rules: Box::new(rules), board, opponent, borrowed: None }
    }

    /// The inventor's rules for two at one device, on this board.
    pub fn stones_on(board: &Board) -> Self {
        let rules = Rules::default().resized(board.size());
        Self::stones(rules, Some(board.clone()), Opponent::Friend)
    }

    /// `game` is a position of `whole`, to be played on from there against the computer. The
    /// player keeps their side, or if both were theirs takes the one to move.
    pub fn retry(whole: &StonesSession, game: &StonesSession) -> Self {
        let to_move =
            if let Some(ToMove::Only(colour)) = game.to_move() { Some(colour) } else { None };
        let sides = whole.own_colour().or(to_move).zip(whole.game().first_colour());
        let starts = sides.is_some_and(|(own, first)| own != first);
        let level = match *whole.opponent() {
            Opponent::Computer { level, .. } => level,
            _ => Level::Fifth,
        };
        Self::Stones {
            rules: Box::new(game.rules().clone()),
            board: Some(game.board().clone()),
            opponent: Opponent::Computer { level, starts },
            borrowed: Some(game.placing().moves().iter().copied().map(StonesEvent::Move).collect()),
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
            Self::Problem(number) => {
                let problem = problems::problem(number).ok_or(Refusal::NoSuchProblem(number))?;
                let origin = ProblemOrigin::Course(number);
                return ProblemSession::new(origin, problem.clone()).map(Session::from);
            }
            Self::DailyProblem(day, problem) => {
                return ProblemSession::new(ProblemOrigin::Daily(day), *problem).map(Session::from);
            }
            Self::Stones { rules, board, opponent, borrowed } => {
                let board = board.unwrap_or_else(|| Board::matched_from_seed(rules.size, seed));
                let (is_borrowed, events) = (borrowed.is_some(), borrowed.unwrap_or_default());
                let mut session = StonesSession::new(*rules, board, opponent, events, design)?;
                session.record.is_borrowed = is_borrowed;
                return Ok(session.into());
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
                borrowed: Some(events),
            },
        }
    }
}
