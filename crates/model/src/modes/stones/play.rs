//! A stone game as one mode among the others.

use tile_rules::{Board, Colour, Design, Placing, Square, Stage, StonesEvent, StonesGame, Turn};

use super::{MatchRequest, MatchUpdate, Opponent, Seat, ShownArrangement, StonesSession};
use crate::{
    Burst, Detail, Edit, Edited, Mask, Mode, NewGame, Phase, Play, Refusal, Session,
    play::{as_text, cut_short, record_fields},
};

#[derive(Clone, Debug, PartialEq)]
pub enum StonesEdit {
    /// What the player does: a move, or saying done.
    Play(StonesEvent),
    /// What the computer does.
    Answer(StonesEvent),
    /// Gives the side that is arranging the links that it has on this board.
    ArrangeLike(Board),
    /// Puts an arrangement of a finished game on the board.
    Show(ShownArrangement),
    /// The player resigns, claims the win, or asks for a rematch.
    Request(MatchRequest),
    /// What the server says of a match.
    CatchUp(Box<MatchUpdate>),
}

impl Play for StonesSession {
    record_fields!();

    fn mode(&self) -> Mode {
        Mode::Stones
    }

    fn phase(&self) -> Phase {
        match self.stage() {
            Stage::Place => Phase::Place,
            Stage::Arrange(_) => Phase::Arrange,
            Stage::Over => Phase::Over,
        }
    }

    fn detail(&self) -> Detail {
        let verdict = self.verdict();
        match self.opponent() {
            Opponent::Friend => Detail::Stones { computer: None, verdict },
            Opponent::Computer { level, .. } => Detail::Stones { computer: Some(*level), verdict },
            Opponent::Remote(seat) => Detail::Match {
                place: seat.place(),
                opponent: seat.opponent.clone(),
                has_unsent: self.has_unsent(),
                verdict,
            },
        }
    }

    /// Those that stand. Turning tiles is no move.
    fn moves(&self) -> u32 {
        self.placing().moves().len() as u32
    }

    fn history(&self) -> (String, String) {
        (as_text(self.first_board()), as_text(&self.record.events))
    }

    /// The board as the player sees it.
    fn board(&self) -> &Board {
        &self.shown
    }

    fn is_touched(&self) -> bool {
        !self.placing().moves().is_empty()
    }

    fn show_burst(&mut self, burst: Burst) -> Result<(), Refusal> {
        burst.check(self.shown.size(), self.record.events.len())?;
        self.shown.clone_from(self.game.board());
        for _ in 0..burst.moves() {
            self.shown.turn_line(burst.turn());
        }
        self.record.burst = Some(burst);
        Ok(())
    }

    fn settle(&mut self) -> Result<(), Refusal> {
        let Some(burst) = self.record.burst.take() else { return Ok(()) };
        (0..burst.moves()).try_for_each(|_| self.apply(StonesEvent::Turn(burst.turn())))
    }

    fn can_turn_tiles(&self) -> bool {
        match self.stage() {
            Stage::Place => true,
            Stage::Arrange(_) => !self.is_opponents_turn(),
            Stage::Over => false,
        }
    }

    /// The computer's opening move would only be played again, and a match's moves are final.
    fn can_undo(&self) -> bool {
        if self.seat().is_some() {
            let mut undone = self.game().clone();
            return self.is_arranging()
                && undone.apply(&StonesEvent::Undo).is_ok()
                && undone.stage() == self.stage();
        }
        self.game().can_undo() && self.placing().moves().len() > usize::from(self.computer_starts())
    }

    fn turn(&mut self, turn: Turn) -> Result<(), Refusal> {
        self.apply(StonesEvent::Turn(turn))
    }

    fn edit(&mut self, edit: Edit) -> Result<Edited, Refusal> {
        match edit {
            Edit::Undo => self.undo()?,
            Edit::Redo => self.redo()?,
            Edit::Stones(edit) => return self.carry_out(edit),
            _ => {}
        }
        Ok(Edited::default())
    }

    fn restart(&self) -> Result<Session, Refusal> {
        let (rules, board) = (self.rules().clone(), self.first_board().clone());
        Self::new(rules, board, self.opponent().clone(), Vec::new(), self.design())
            .map(Session::from)
    }

    /// The moves that stand, and each side's arranging.
    fn steps(&self) -> Vec<usize> {
        let mut steps = vec![0];
        let Ok(mut game) = StonesGame::new(self.rules().clone(), self.first_board().clone()) else {
            return steps;
        };
        for (count, event) in (1..).zip(self.events()) {
            if game.apply(event).is_err() {
                break;
            }
            let arranged = match game.stage() {
                Stage::Arrange(Colour::White) => 1,
                Stage::Over => 2,
                _ => 0,
            };
            // An undo cuts the row short, and a move lengthens it.
            steps.resize(1 + game.placing().moves().len() + arranged, count);
        }
        steps
    }

    fn after(&self, events: usize) -> Result<Session, Refusal> {
        let mut record = self.record.clone();
        (record.millis, record.burst) = (cut_short(&mut record.events, events), None);
        record.opponent = Opponent::Friend;
        Self::try_from(record).map(Session::from)
    }

    fn mask(&self, square: Square) -> Option<Mask> {
        let blocked = self.placing().stones().is_blocked(square).then_some(Mask::Blocked);
        blocked.or_else(|| self.placing().is_masked(square).then_some(Mask::Closed))
    }

    fn placed(&self) -> Option<&Placing> {
        Some(self.placing())
    }

    fn redesign(&mut self, design: Design) -> Option<NewGame> {
        self.record.design = design;
        None
    }

    fn is_timed(&self) -> bool {
        false
    }

    fn is_kept_unplayed(&self) -> bool {
        self.seat().is_some()
    }
}

impl StonesSession {
    fn carry_out(&mut self, edit: StonesEdit) -> Result<Edited, Refusal> {
        let mut edited =
            Edited { is_own_move: matches!(edit, StonesEdit::Play(_)), ..Edited::default() };
        match edit {
            StonesEdit::Play(_) if self.is_opponents_turn() => return Err(Refusal::NotYourTurn),
            StonesEdit::Answer(_) if !self.is_opponents_turn() => {}
            StonesEdit::Play(event) | StonesEdit::Answer(event) => {
                edited.stone =
                    if let StonesEvent::Move(stone) = event { Some(stone) } else { None };
                self.take_turn(event)?;
            }
            StonesEdit::ArrangeLike(target) => {
                let before = self.shown.clone();
                self.arrange_like(&target)?;
                edited = Edited::between(&before, &self.shown);
            }
            StonesEdit::Show(arrangement) => self.show_arrangement(arrangement),
            StonesEdit::Request(request) => self.request(request),
            StonesEdit::CatchUp(update) => {
                edited.stone = update.moves.iter().skip(self.moves() as usize).last().copied();
                self.catch_up(*update)?;
            }
        }
        Ok(edited)
    }
}

impl Session {
    pub fn stones(&self) -> Option<&StonesSession> {
        if let Self::Stones(session) = self { Some(session) } else { None }
    }

    pub fn seat(&self) -> Option<&Seat> {
        self.stones()?.seat()
    }
}

impl From<StonesSession> for Session {
    fn from(session: StonesSession) -> Self {
        Self::Stones(Box::new(session))
    }
}
