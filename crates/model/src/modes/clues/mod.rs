//! A clue puzzle in play: the position that its record leads to.

mod hint;
mod history;
mod play;
mod record;
#[cfg(test)]
mod tests;
mod ties;

use serde::{Deserialize, Serialize};
use tile_rules::{
    Board, Design, Line, Turn,
    clues::{self, Clues},
};

use crate::{Play, Refusal};
pub use hint::{Advice, ClueHint};
use history::{History, Position};
pub use record::{Aid, ClueOrigin, ClueStart};
use record::{Event, Record};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Record", into = "Record")]
pub struct ClueSession {
    pub(crate) record: Record,
    clues: Clues,
    pinned: Vec<Line>,
    history: History,
    /// The position's board, with the burst.
    shown: Board,
    hint: Option<ClueHint>,
    /// Outside a mark, at any time. Undo doesn't take that back.
    has_locked_wrongly: bool,
}

impl ClueSession {
    pub fn new(start: ClueStart, design: Design) -> Result<Self, Refusal> {
        let ClueStart { origin, board, solution, clues, is_first_try } = start;
        Record {
            design: readable(design),
            origin,
            board,
            solution,
            clues,
            is_first_try,
            hinted: false,
            posted: false,
            millis: 0,
            events: Vec::new(),
            burst: None,
        }
        .try_into()
    }

    /// The same puzzle from the start, as a second try.
    pub fn restarted(&self) -> Result<Self, Refusal> {
        let Record { origin, board, solution, clues, design, .. } = self.record.clone();
        Self::new(ClueStart { origin, board, solution, clues, is_first_try: false }, design)
    }

    pub fn origin(&self) -> ClueOrigin {
        self.record.origin
    }

    pub fn clues(&self) -> &Clues {
        &self.clues
    }

    pub fn solution(&self) -> &Board {
        &self.record.solution
    }

    pub fn is_solved(&self) -> bool {
        self.history.now().board == self.record.solution
    }

    pub fn is_first_try(&self) -> bool {
        self.record.is_first_try
    }

    pub fn is_pinned(&self, line: Line) -> bool {
        self.pinned.contains(&line)
    }

    pub fn is_locked(&self, line: Line) -> bool {
        self.history.now().locks.contains(&line)
    }

    /// The number of the group that the line turns with, if it is tied. They count from 0.
    pub fn tie(&self, line: Line) -> Option<usize> {
        self.history.now().ties.of(line)
    }

    /// The other lines that turn when this one does.
    pub fn tied_to(&self, line: Line) -> Vec<Line> {
        self.history.now().ties.with(line).into_iter().filter(|&it| it != line).collect()
    }

    pub fn has_mark(&self) -> bool {
        self.history.now().mark.is_some()
    }

    /// Whether a line has been turned or locked since the mark, and so is only supposed.
    pub fn is_supposed(&self, line: Line) -> bool {
        self.history.now().is_supposed(line)
    }

    pub fn can_redo(&self) -> bool {
        self.record.burst.is_none() && self.history.can_redo()
    }

    pub fn aid(&mut self, aid: Aid) -> Result<(), Refusal> {
        self.play(Event::Aid(aid))
    }

    pub fn undo(&mut self) -> Result<(), Refusal> {
        if self.can_undo() { self.play(Event::Undo) } else { Ok(()) }
    }

    pub fn redo(&mut self) -> Result<(), Refusal> {
        if self.can_redo() { self.play(Event::Redo) } else { Ok(()) }
    }

    fn play(&mut self, event: Event) -> Result<(), Refusal> {
        self.play_at(event, self.record.millis)
    }

    fn play_at(&mut self, event: Event, millis: u64) -> Result<(), Refusal> {
        Refusal::unless_room_for(self.record.events.len() + 1)?;
        self.apply(&event)?;
        self.record.events.push((event, millis));
        self.hint = None;
        if self.is_solved() {
            // The wait for another tap is not playing time.
            self.record.millis = millis;
        }
        Ok(())
    }

    fn apply(&mut self, event: &Event) -> Result<(), Refusal> {
        let now = self.history.now();
        match *event {
            _ if self.is_solved() => return Err(Refusal::Solved),
            Event::Turn(turn, count) => self.history.push(self.turned(turn, count)?),
            Event::Aid(Aid::Lock(line)) => {
                self.history.push(now.with_lock_changed(self.free(line)?))
            }
            Event::Aid(Aid::Tie(first, second)) => {
                let (first, second) = (self.loose(first)?, self.loose(second)?);
                self.history.push(now.with_ties(|ties| ties.tie(first, second)))
            }
            Event::Aid(Aid::Untie(line)) => {
                let line = self.free(line)?;
                self.history.push(now.with_ties(|ties| ties.untie(line)))
            }
            Event::Aid(Aid::Mark) => self.history.push(now.marked()),
            Event::Aid(Aid::Return) => self.history.push(now.at_mark()),
            Event::Aid(Aid::Keep) => self.history.push(Position { mark: None, ..now.clone() }),
            Event::Hint(ref lines) => {
                lines.iter().try_for_each(|&line| self.free(line).map(drop))?;
                self.history.push(now.put_right(lines, &self.record.solution));
            }
            Event::Undo => self.history.undo(),
            Event::Redo => self.history.redo(),
        }
        self.shown.clone_from(&self.history.now().board);
        self.has_locked_wrongly |= self.history.now().is_sure_of_a_mistake(&self.record.solution);
        Ok(())
    }

    fn turned(&self, turn: Turn, count: u32) -> Result<Position, Refusal> {
        let mut position = self.history.now().clone();
        if !position.board.size().contains(turn.square) {
            return Err(Refusal::OffBoard(turn.square));
        }
        // Four turns of one tile change nothing, so the count need not be walked.
        for _ in 0..count.min(4 + count % 4) {
            position.turn(self.loose(position.board.line_of(turn))?);
        }
        position.moves = position.moves.saturating_add(count);
        Ok(position)
    }

    /// The line, if it can turn.
    pub fn loose(&self, line: Line) -> Result<Line, Refusal> {
        let lines = self.history.now().ties.with(self.free(line)?);
        if lines.into_iter().any(|it| self.is_locked(it)) { Err(Refusal::Locked) } else { Ok(line) }
    }

    /// The line, if the board has it and no pin holds it.
    fn free(&self, line: Line) -> Result<Line, Refusal> {
        match Line::all(self.clues.size()).find(|&it| it == line) {
            None => Err(Refusal::NoPuzzle),
            Some(_) if self.is_pinned(line) => Err(Refusal::Pinned),
            Some(_) => Ok(line),
        }
    }
}

fn readable(design: Design) -> Design {
    if clues::DESIGNS.contains(&design) { design } else { Design::Basic }
}

impl TryFrom<Record> for ClueSession {
    type Error = Refusal;

    fn try_from(mut record: Record) -> Result<Self, Refusal> {
        Refusal::unless_room_for(record.events.len())?;
        let clues = record.checked_clues().ok_or(Refusal::NoPuzzle)?;
        let (events, board) = (std::mem::take(&mut record.events), record.board.clone());
        let (pinned, history) = (clues.pinned(), History::new(board.clone()));
        let mut session = Self {
            record,
            clues,
            pinned,
            history,
            shown: board,
            hint: None,
            has_locked_wrongly: false,
        };
        events.iter().try_for_each(|(event, _)| session.apply(event))?;
        session.record.events = events;
        match session.settle() {
            // The last tap before a kill may have been on such a line.
            Ok(()) | Err(Refusal::Locked | Refusal::Pinned) => Ok(session),
            Err(refusal) => Err(refusal),
        }
    }
}

impl From<ClueSession> for Record {
    fn from(session: ClueSession) -> Self {
        session.record
    }
}
