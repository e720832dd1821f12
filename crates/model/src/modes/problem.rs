//! A stone problem in play: its record, and the try that the record leads to.

use serde::{Deserialize, Serialize};
use tile_rules::{
    Board, Colour, Design, Move, Placing, Square, Turn,
    course::Stars,
    problems::{Attempt, AttemptError, Hint, Kind, Problem, State, Verdict},
};

use crate::{
    Burst, Detail, Edit, Edited, Mode, NewGame, Phase, Play, Refusal, Session,
    play::{a_step_for_each_event, as_text, record_fields},
};

/// Replaying a stone takes a search, so a problem has fewer than other games may.
const MOST_STONES: usize = 1_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Record", into = "Record")]
pub struct ProblemSession {
    record: Record,
    attempt: Attempt,
    verdict: Option<Verdict>,
    /// The try's board with the burst, or the arrangement that shows the verdict.
    shown: Board,
    hint: Option<Hint>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ProblemOrigin {
    Course(u16),
    Daily(u32),
}

/// What is saved. It holds the position, so that loading needs no mining.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Record {
    design: Design,
    origin: ProblemOrigin,
    problem: Problem,
    hinted: bool,
    posted: bool,
    millis: u64,
    events: Vec<(Event, u64)>,
    burst: Option<Burst>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Event {
    Turn(Turn),
    Place(Square),
    TakeBack,
}

impl ProblemSession {
    pub fn new(origin: ProblemOrigin, problem: Problem) -> Result<Self, Refusal> {
        let (design, events) = (Design::Basic, Vec::new());
        let (hinted, posted) = (false, false);
        Record { design, origin, problem, hinted, posted, millis: 0, events, burst: None }
            .try_into()
    }

    pub fn origin(&self) -> ProblemOrigin {
        self.record.origin
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    /// While it shows.
    pub fn hint(&self) -> Option<Hint> {
        self.hint
    }

    /// The side whose string decides the verdict: White's, where it refutes a move.
    pub fn side_shown(&self) -> Colour {
        let is_refuted =
            self.attempt.state() == State::Wrong && self.record.problem.kind == Kind::Win;
        if is_refuted { Colour::White } else { Colour::Black }
    }

    fn play(&mut self, event: Event) -> Result<(), Refusal> {
        self.record.check_length(Some(event))?;
        apply(&mut self.attempt, event)?;
        self.record.events.push((event, self.record.millis));
        self.show_position();
        Ok(())
    }

    fn show_position(&mut self) {
        (self.verdict, self.hint) = (self.attempt.verdict(), None);
        let telling = self.verdict.as_ref().map(|it| &it.longest[self.side_shown()].board);
        self.shown = telling.unwrap_or(self.attempt.board()).clone();
    }
}

fn apply(attempt: &mut Attempt, event: Event) -> Result<(), Refusal> {
    let applied = match event {
        Event::Turn(turn) => attempt.turn(turn),
        Event::Place(square) => attempt.place(square),
        Event::TakeBack => return attempt.take_back().then_some(()).ok_or(Refusal::NoPuzzle),
    };
    applied.map_err(|why| match why {
        AttemptError::Illegal(illegal) => illegal.into(),
        AttemptError::Solved => Refusal::Solved,
        AttemptError::OnlyTurns | AttemptError::TakeBackFirst => Refusal::NotYourTurn,
    })
}

impl Record {
    fn check_length(&self, next: Option<Event>) -> Result<(), Refusal> {
        let events = self.events.iter().map(|it| it.0).chain(next);
        Refusal::unless_room_for(events.clone().count())?;
        match events.filter(|it| matches!(it, Event::Place(_))).count() {
            ..=MOST_STONES => Ok(()),
            _ => Err(Refusal::TooManyStones(MOST_STONES)),
        }
    }
}

impl Play for ProblemSession {
    record_fields!();
    a_step_for_each_event!();

    fn mode(&self) -> Mode {
        Mode::Problem
    }

    fn phase(&self) -> Phase {
        match (self.attempt.state(), self.record.problem.kind) {
            (State::Solved, _) => Phase::Solved,
            (_, Kind::Arrange) => Phase::Arrange,
            _ => Phase::Place,
        }
    }

    fn detail(&self) -> Detail {
        Detail::Problem { origin: self.origin() }
    }

    fn board(&self) -> &Board {
        &self.shown
    }

    /// The player's turns and stones, whether they stand or not.
    fn moves(&self) -> u32 {
        self.record.events.iter().filter(|it| it.0 != Event::TakeBack).count() as u32
    }

    fn is_touched(&self) -> bool {
        !self.record.events.is_empty() || self.record.burst.is_some() || self.record.hinted
    }

    fn can_undo(&self) -> bool {
        self.attempt.can_take_back()
    }

    fn can_turn_tiles(&self) -> bool {
        self.attempt.state() == State::Playing
    }

    fn show_burst(&mut self, burst: Burst) -> Result<(), Refusal> {
        burst.check(self.shown.size(), self.record.events.len())?;
        self.shown.clone_from(self.attempt.board());
        (0..burst.moves()).for_each(|_| self.shown.turn_line(burst.turn()));
        self.record.burst = Some(burst);
        Ok(())
    }

    fn settle(&mut self) -> Result<(), Refusal> {
        let Some(burst) = self.record.burst.take() else { return Ok(()) };
        (0..burst.moves()).try_for_each(|_| self.turn(burst.turn()))
    }

    fn turn(&mut self, turn: Turn) -> Result<(), Refusal> {
        self.play(Event::Turn(turn))
    }

    fn edit(&mut self, edit: Edit) -> Result<Edited, Refusal> {
        let mut edited = Edited { is_own_move: true, ..Edited::default() };
        match edit {
            Edit::Undo if self.can_undo() => self.play(Event::TakeBack)?,
            Edit::Place(square) => {
                self.play(Event::Place(square))?;
                edited.stone = Some(Move::Place(Colour::Black, square));
            }
            Edit::Hint if !self.is_finished() => {
                if self.attempt.state() == State::Wrong {
                    self.play(Event::TakeBack)?;
                }
                (self.hint, self.record.hinted) = (self.attempt.hint(), true);
            }
            _ => return Ok(Edited::default()),
        }
        Ok(edited)
    }

    fn restart(&self) -> Result<Session, Refusal> {
        Self::new(self.origin(), self.record.problem.clone()).map(Session::from)
    }

    fn history(&self) -> (String, String) {
        (as_text(&self.record.problem), as_text(&self.record.events))
    }

    fn placed(&self) -> Option<&Placing> {
        Some(self.attempt.placing())
    }

    fn stars(&self) -> Option<Stars> {
        self.is_finished().then(|| Stars::earned(self.record.hinted, self.attempt.mistakes() > 0))
    }

    fn redesign(&mut self, design: Design) -> Option<NewGame> {
        self.record.design = design;
        None
    }

    fn is_timed(&self) -> bool {
        false
    }

    fn is_kept_unplayed(&self) -> bool {
        false
    }

    fn has_had_hint(&self) -> bool {
        self.record.hinted
    }

    fn note_hint(&mut self) {
        self.record.hinted = true;
    }
}

impl TryFrom<Record> for ProblemSession {
    type Error = Refusal;

    fn try_from(record: Record) -> Result<Self, Refusal> {
        record.check_length(None)?;
        let mut attempt = Attempt::new(record.problem.clone());
        record.events.iter().try_for_each(|&(event, _)| apply(&mut attempt, event))?;
        if let Some(burst) = record.burst {
            burst.check(attempt.board().size(), record.events.len())?;
        }
        let shown = attempt.board().clone();
        let mut session = Self { record, attempt, verdict: None, shown, hint: None };
        session.settle()?;
        session.show_position();
        Ok(session)
    }
}

impl From<ProblemSession> for Record {
    fn from(session: ProblemSession) -> Self {
        session.record
    }
}

impl From<ProblemSession> for Session {
    fn from(session: ProblemSession) -> Self {
        Self::Problem(Box::new(session))
    }
}

impl Session {
    pub fn problem(&self) -> Option<&ProblemSession> {
        if let Self::Problem(session) = self { Some(session) } else { None }
    }
}
