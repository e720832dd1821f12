//! A puzzle in play: its record, and the position that the record leads to.

use serde::{Deserialize, Serialize};
use tile_rules::{
    Board, Deal, Design, Puzzle, PuzzlePhase, Size, Square, Turn, course::Stars, daily_seed,
};

use crate::{
    Burst, Detail, Edit, Edited, Mask, Mode, NewGame, Phase, Play, Refusal, Session, Summary,
    play::{a_step_for_each_event, as_text, record_fields},
};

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
    pub hinted: bool,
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

    /// The position as the player sees it.
    pub fn puzzle(&self) -> &Puzzle {
        &self.shown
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

    pub fn is_ranked(&self) -> bool {
        self.record.ranked && self.size() == Size::STANDARD
    }

    pub fn hint_would_unrank(&self) -> bool {
        self.record.ranked && !self.is_solved()
    }

    /// Every turn that was played, with its playing time.
    pub fn turns(&self) -> impl Iterator<Item = (Turn, u64)> {
        self.record.events.iter().map(|&(Event::Turn(turn) | Event::Undo(turn), at)| (turn, at))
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

impl Play for PuzzleSession {
    record_fields!();
    a_step_for_each_event!();

    fn mode(&self) -> Mode {
        Mode::Puzzle
    }

    fn phase(&self) -> Phase {
        match self.shown.phase() {
            PuzzlePhase::Match => Phase::Match,
            PuzzlePhase::Align => Phase::Align,
            PuzzlePhase::Solved => Phase::Solved,
        }
    }

    fn detail(&self) -> Detail {
        Detail::Puzzle { origin: self.origin(), counts: self.counts(), score: self.score() }
    }

    fn board(&self) -> &Board {
        self.shown.board()
    }

    fn moves(&self) -> u32 {
        self.shown.moves()
    }

    fn history(&self) -> (String, String) {
        (as_text(&(self.origin(), self.size())), as_text(&self.record.events))
    }

    fn is_touched(&self) -> bool {
        self.shown.moves() > 0
    }

    fn can_undo(&self) -> bool {
        !self.is_solved() && (self.record.burst.is_some() || self.settled.undo_turn().is_some())
    }

    fn show_burst(&mut self, burst: Burst) -> Result<(), Refusal> {
        burst.check(self.size(), self.record.events.len())?;
        self.shown = self.settled.preview(burst.square, burst.turn().direction, burst.moves());
        self.record.burst = Some(burst);
        Ok(())
    }

    fn settle(&mut self) -> Result<(), Refusal> {
        let Some(burst) = self.record.burst.take() else { return Ok(()) };
        let turns = self.settled.burst(burst.square, burst.turn().direction, burst.moves());
        self.play(turns.into_iter().map(Event::Turn), burst.millis)
    }

    fn turn(&mut self, turn: Turn) -> Result<(), Refusal> {
        self.play([Event::Turn(turn)], self.record.millis)
    }

    fn counts(&self) -> bool {
        self.record.ranked
    }

    fn has_had_hint(&self) -> bool {
        self.record.hinted
    }

    fn unrank(&mut self) {
        self.record.ranked = false;
    }

    fn edit(&mut self, edit: Edit) -> Result<Edited, Refusal> {
        match edit {
            Edit::Undo if self.can_undo() => {
                return Ok(Edited { turn: self.undo()?, ..Edited::default() });
            }
            Edit::Hint => self.show_hint(),
            _ => {}
        }
        Ok(Edited::default())
    }

    fn restart(&self) -> Result<Session, Refusal> {
        Self::new(self.record.deal(), self.origin(), false, self.design()).map(Session::from)
    }

    fn turns_single_tiles(&self) -> bool {
        self.phase() == Phase::Match
    }

    fn mask(&self, square: Square) -> Option<Mask> {
        self.shown.is_yellow(square).then_some(Mask::Yellow)
    }

    fn hinted_square(&self) -> Option<Square> {
        self.hint.map(|turn| turn.square)
    }

    fn level(&self) -> Option<u16> {
        if let Origin::Level(number) = self.origin() { Some(number) } else { None }
    }

    fn stars(&self) -> Option<Stars> {
        let is_over_par = self.settled.moves() > self.settled.par();
        self.is_solved().then(|| Stars::earned(self.record.hinted, is_over_par))
    }

    fn redesign(&mut self, _: Design) -> Option<NewGame> {
        Some(NewGame::Random(self.size()))
    }

    fn is_kept_unplayed(&self) -> bool {
        self.is_ranked() && matches!(self.origin(), Origin::Daily(_))
    }

    fn note_hint(&mut self) {
        self.record.hinted = true;
    }

    fn is_practice_for(&self, other: &Summary) -> bool {
        matches!(other.detail, Detail::Puzzle { origin, counts: true, score: None }
        if origin.seed().is_some() && origin.seed() == self.seed())
            && other.board.size() == self.size()
    }
}

impl Session {
    pub fn puzzle(&self) -> Option<&PuzzleSession> {
        if let Self::Puzzle(session) = self { Some(session) } else { None }
    }
}

impl From<PuzzleSession> for Session {
    fn from(session: PuzzleSession) -> Self {
        Self::Puzzle(Box::new(session))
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

#[test]
fn par_earns_three_stars_a_wasted_move_two_and_a_hint_one() {
    for (wastes, hints, stars) in
        [(false, false, Stars::Three), (true, false, Stars::Two), (false, true, Stars::One)]
    {
        let Ok(Session::Puzzle(mut session)) = NewGame::Level(2).deal(Design::Basic, 0) else {
            panic!()
        };
        if wastes {
            session.turn(session.settled().hint().unwrap()).unwrap();
            session.undo().unwrap();
        }
        if hints {
            session.show_hint();
        }
        while let Some(turn) = session.settled().hint() {
            assert_eq!(session.stars(), None);
            session.turn(turn).unwrap();
        }
        let reloaded: PuzzleSession = ron::from_str(&as_text(&session)).unwrap();
        assert_eq!([session.stars(), reloaded.stars()], [Some(stars); 2]);
    }
}
