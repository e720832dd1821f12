//! A puzzle in play: its record, and the position that the record leads to.

use serde::{Deserialize, Serialize};
use tile_rules::{Board, Deal, Design, Puzzle, PuzzlePhase, Size, Turn, daily_seed};

use crate::{Burst, Refusal};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Record", into = "Record")]
pub struct PuzzleSession {
    pub(crate) record: Record,
    settled: Puzzle,
    /// `settled`, with the burst.
    shown: Puzzle,
    hint: Option<Turn>,
}

/// What is saved. Loading replays it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub design: Design,
    origin: Origin,
    board: Board,
    solution: Board,
    /// Whether it counts: for the leaderboard at the standard size, else for personal bests.
    ranked: bool,
    #[serde(default)]
    hinted: bool,
    /// Whether the score of the solved puzzle has been handed on.
    pub posted: bool,
    pub millis: u64,
    pub events: Vec<(Event, u64)>,
    pub burst: Option<Burst>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Origin {
    Seed(u64),
    Daily(u32),
    Typed,
    /// Of the journey.
    Level(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Event {
    Turn(Turn),
    /// With the turn that it played, so that a leaderboard needs to know nothing of undo.
    Undo(Turn),
}

impl Origin {
    pub fn seed(self) -> Option<u64> {
        match self {
            Self::Seed(seed) => Some(seed),
            Self::Daily(day) => Some(daily_seed(day)),
            Self::Typed | Self::Level(_) => None,
        }
    }
}

impl PuzzleSession {
    pub fn new(deal: Deal, origin: Origin, ranked: bool, design: Design) -> Result<Self, Refusal> {
        let Deal { board, solution } = deal;
        let (hinted, posted, millis, events, burst) = (false, false, 0, Vec::new(), None);
        Record { design, origin, board, solution, ranked, hinted, posted, millis, events, burst }
            .try_into()
    }

    /// The same deal from the start, unranked.
    pub fn restarted(&self) -> Result<Self, Refusal> {
        Self::new(self.record.deal(), self.record.origin, false, self.record.design)
    }

    /// The position as the player sees it.
    pub fn puzzle(&self) -> &Puzzle {
        &self.shown
    }

    pub fn design(&self) -> Design {
        self.record.design
    }

    pub fn size(&self) -> Size {
        self.record.board.size()
    }

    pub fn origin(&self) -> Origin {
        self.record.origin
    }

    pub fn seed(&self) -> Option<u64> {
        self.record.origin.seed()
    }

    pub fn millis(&self) -> u64 {
        self.record.millis
    }

    pub fn score(&self) -> Option<u32> {
        self.settled.score(self.record.millis)
    }

    pub fn hint(&self) -> Option<Turn> {
        self.hint
    }

    /// The position without the burst, which is the one that a hint speaks of.
    pub fn settled(&self) -> &Puzzle {
        &self.settled
    }

    pub fn is_solved(&self) -> bool {
        self.settled.phase() == PuzzlePhase::Solved
    }

    pub fn counts_for_personal_best(&self) -> bool {
        self.record.ranked
    }

    pub fn is_ranked(&self) -> bool {
        self.record.ranked && self.size() == Size::STANDARD
    }

    pub fn has_had_hint(&self) -> bool {
        self.record.hinted
    }

    pub fn unrank(&mut self) {
        self.record.ranked = false;
    }

    pub fn hint_would_unrank(&self) -> bool {
        self.record.ranked && !self.is_solved()
    }

    pub fn is_touched(&self) -> bool {
        self.shown.moves() > 0
    }

    pub fn can_undo(&self) -> bool {
        !self.is_solved() && (self.record.burst.is_some() || self.settled.undo_turn().is_some())
    }

    /// Every turn that was played, with its playing time.
    pub fn turns(&self) -> impl Iterator<Item = (Turn, u64)> {
        self.record.events.iter().map(|&(Event::Turn(turn) | Event::Undo(turn), at)| (turn, at))
    }

    pub fn show_burst(&mut self, burst: Burst) -> Result<(), Refusal> {
        burst.check(self.size(), self.record.events.len())?;
        self.shown = self.settled.preview(burst.square, burst.turn().direction, burst.moves());
        self.record.burst = Some(burst);
        Ok(())
    }

    pub fn settle(&mut self) -> Result<(), Refusal> {
        let Some(burst) = self.record.burst.take() else { return Ok(()) };
        let turns = self.settled.burst(burst.square, burst.turn().direction, burst.moves());
        self.play(turns.into_iter().map(Event::Turn), burst.millis)
    }

    pub fn turn(&mut self, turn: Turn) -> Result<(), Refusal> {
        self.play([Event::Turn(turn)], self.record.millis)
    }

    pub fn undo(&mut self) -> Result<Option<Turn>, Refusal> {
        let Some(turn) = self.settled.undo_turn() else { return Ok(None) };
        self.play([Event::Undo(turn)], self.record.millis).map(|()| Some(turn))
    }

    pub fn show_hint(&mut self) {
        self.hint = self.settled.hint();
        self.record.ranked &= self.hint.is_none();
        self.record.hinted |= self.hint.is_some();
    }

    fn play(
        &mut self,
        events: impl IntoIterator<Item = Event>,
        millis: u64,
    ) -> Result<(), Refusal> {
        let played = events.into_iter().try_for_each(|event| self.record(event, millis));
        // Once for them all: a copy takes as long as the game is.
        self.shown.clone_from(&self.settled);
        played
    }

    fn record(&mut self, event: Event, millis: u64) -> Result<(), Refusal> {
        Refusal::unless_room_for(self.record.events.len() + 1)?;
        apply(&mut self.settled, event)?;
        self.record.events.push((event, millis));
        self.hint = None;
        if self.is_solved() {
            // The wait for another tap is not playing time.
            self.record.millis = millis;
        }
        Ok(())
    }
}

fn apply(puzzle: &mut Puzzle, event: Event) -> Result<(), Refusal> {
    match event {
        Event::Turn(turn) => Ok(puzzle.turn(turn)?),
        Event::Undo(turn) if puzzle.undo() == Some(turn) => Ok(()),
        Event::Undo(turn) => Err(Refusal::UndoesNothing(turn)),
    }
}

impl Record {
    fn deal(&self) -> Deal {
        Deal { board: self.board.clone(), solution: self.solution.clone() }
    }
}

impl TryFrom<Record> for PuzzleSession {
    type Error = Refusal;

    fn try_from(record: Record) -> Result<Self, Refusal> {
        Refusal::unless_room_for(record.events.len())?;
        let mut settled = Puzzle::new(record.deal())?;
        record.events.iter().try_for_each(|&(event, _)| apply(&mut settled, event))?;
        if let Some(burst) = record.burst {
            burst.check(record.board.size(), record.events.len())?;
        }
        let mut session = Self { record, shown: settled.clone(), settled, hint: None };
        session.settle()?;
        Ok(session)
    }
}

impl From<PuzzleSession> for Record {
    fn from(session: PuzzleSession) -> Self {
        session.record
    }
}
