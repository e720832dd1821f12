//! A clue puzzle as one mode among the others.

use tile_rules::{Board, Design, Square, Turn, clues::DESIGNS, course::Stars};

use super::{ClueOrigin, ClueSession, readable, record::Event};
use crate::{
    Burst, Detail, Edit, Edited, Mode, NewGame, Phase, Play, Refusal, Session, Summary,
    play::{a_step_for_each_event, as_text, record_fields},
};

impl Play for ClueSession {
    record_fields!();
    a_step_for_each_event!();

    fn mode(&self) -> Mode {
        Mode::Clues
    }

    fn phase(&self) -> Phase {
        if self.is_solved() { Phase::Solved } else { Phase::Deduce }
    }

    fn detail(&self) -> Detail {
        Detail::Clues { origin: self.origin(), millis: self.is_solved().then(|| self.millis()) }
    }

    fn history(&self) -> (String, String) {
        (as_text(&self.record.board), as_text(&self.record.events))
    }

    /// The board as the player sees it.
    fn board(&self) -> &Board {
        &self.shown
    }

    /// The turns that stand. Nothing is scored by them.
    fn moves(&self) -> u32 {
        self.history.now().moves
    }

    fn is_touched(&self) -> bool {
        !self.record.events.is_empty() || self.record.burst.is_some()
    }

    fn can_undo(&self) -> bool {
        !self.is_solved() && (self.record.burst.is_some() || self.history.can_undo())
    }

    /// A tap on a locked line shows nothing yet, since a second tap would turn another line.
    fn show_burst(&mut self, burst: Burst) -> Result<(), Refusal> {
        burst.check(self.shown.size(), self.record.events.len())?;
        let turned = self.turned(burst.turn(), burst.moves());
        self.shown = turned.map_or_else(|_| self.history.now().board.clone(), |it| it.board);
        self.record.burst = Some(burst);
        Ok(())
    }

    fn settle(&mut self) -> Result<(), Refusal> {
        let Some(burst) = self.record.burst.take() else { return Ok(()) };
        self.play_at(Event::Turn(burst.turn(), burst.moves()), burst.millis)
    }

    fn turn(&mut self, turn: Turn) -> Result<(), Refusal> {
        self.play(Event::Turn(turn, 1))
    }

    fn has_had_hint(&self) -> bool {
        self.record.hinted
    }

    fn edit(&mut self, edit: Edit) -> Result<Edited, Refusal> {
        let before = self.shown.clone();
        match edit {
            Edit::Undo => self.undo()?,
            Edit::Redo => self.redo()?,
            Edit::Hint => self.ask_for_hint()?,
            Edit::Clues(aid) => self.aid(aid)?,
            _ => return Ok(Edited::default()),
        }
        Ok(Edited::between(&before, &self.shown))
    }

    fn restart(&self) -> Result<Session, Refusal> {
        self.restarted().map(Session::from)
    }

    fn hinted_square(&self) -> Option<Square> {
        self.hint().map(|hint| hint.advice.step().map_or(hint.turn.square, |it| it.clue.square()))
    }

    fn level(&self) -> Option<u16> {
        if let ClueOrigin::Level(number) = self.origin() { Some(number) } else { None }
    }

    fn stars(&self) -> Option<Stars> {
        self.is_solved().then(|| Stars::earned(self.record.hinted, self.has_locked_wrongly))
    }

    fn designs(&self) -> &'static [Design] {
        DESIGNS
    }

    fn redesign(&mut self, design: Design) -> Option<NewGame> {
        self.record.design = readable(design);
        None
    }

    fn is_kept_unplayed(&self) -> bool {
        self.counts() && matches!(self.origin(), ClueOrigin::Daily(_))
    }

    fn counts(&self) -> bool {
        self.is_first_try()
    }

    fn unrank(&mut self) {
        self.record.is_first_try = false;
    }

    fn note_hint(&mut self) {
        self.record.hinted = true;
    }

    fn is_practice_for(&self, other: &Summary) -> bool {
        matches!(other.detail, Detail::Clues { origin, millis: None }
        if origin.recipe().is_some() && origin.recipe() == self.origin().recipe())
    }
}

impl Session {
    pub fn clues(&self) -> Option<&ClueSession> {
        if let Self::Clues(session) = self { Some(session) } else { None }
    }
}

impl From<ClueSession> for Session {
    fn from(session: ClueSession) -> Self {
        Self::Clues(Box::new(session))
    }
}
