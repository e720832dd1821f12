//! A stone game in play: its record, and the position that the record leads to.

mod listed;
mod opponent;
mod play;
mod remote;

use serde::{Deserialize, Serialize};
use tile_protocol::nameless;
use tile_rules::{
    Board, ByColour, Colour, Design, Placing, Rules, Score, Stage, StonesEvent, StonesGame, Turn,
    score,
};

use crate::{Burst, Play, Refusal};
pub use listed::ListedMatch;
pub use opponent::{Opponent, Verdict};
pub use play::StonesEdit;
pub use remote::{MatchRequest, MatchUpdate, Seat};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Record", into = "Record")]
pub struct StonesSession {
    pub(crate) record: Record,
    game: StonesGame,
    /// The game's board with the burst, or the shown arrangement's.
    shown: Board,
    arrangement: Option<ShownArrangement>,
}

/// What is saved. Loading replays it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub design: Design,
    #[serde(rename = "rival")]
    pub opponent: Opponent,
    rules: Rules,
    board: Board,
    pub millis: u64,
    pub events: Vec<(StonesEvent, u64)>,
    pub burst: Option<Burst>,
    /// It began at a position of another game, so its result is not counted.
    #[serde(default)]
    pub is_borrowed: bool,
    /// Whether the result has been handed on.
    #[serde(default)]
    pub posted: bool,
}

/// One of the arrangements that the result shows.
#[derive(Clone, Debug, PartialEq)]
pub struct ShownArrangement {
    pub colour: Colour,
    /// The best that was possible, in place of what the player made.
    pub is_best: bool,
    pub board: Board,
}

impl StonesSession {
    pub fn new(
        rules: Rules,
        board: Board,
        opponent: Opponent,
        events: Vec<StonesEvent>,
        design: Design,
    ) -> Result<Self, Refusal> {
        let (is_borrowed, events) =
            (!events.is_empty(), events.into_iter().map(|it| (it, 0)).collect());
        Record {
            design,
            opponent,
            rules,
            board,
            millis: 0,
            events,
            burst: None,
            is_borrowed,
            posted: false,
        }
        .try_into()
    }

    pub fn game(&self) -> &StonesGame {
        &self.game
    }

    pub fn placing(&self) -> &Placing {
        self.game.placing()
    }

    pub fn rules(&self) -> &Rules {
        &self.record.rules
    }

    pub fn opponent(&self) -> &Opponent {
        &self.record.opponent
    }

    pub fn first_board(&self) -> &Board {
        &self.record.board
    }

    pub fn events(&self) -> impl Iterator<Item = &StonesEvent> {
        self.record.events.iter().map(|(event, _)| event)
    }

    /// Whether the last thing done was to turn a line, or to take a step back or forth.
    pub fn has_turned_last(&self) -> bool {
        use StonesEvent::{Redo, Turn, Undo};
        self.record.burst.is_some()
            || matches!(self.record.events.last(), Some((Turn(_) | Undo | Redo, _)))
    }

    pub fn arrangement(&self) -> Option<&ShownArrangement> {
        self.arrangement.as_ref()
    }

    /// Both scores on the board as it is turned now.
    pub fn scores(&self) -> ByColour<Score> {
        let (stones, scoring) = (self.placing().stones(), self.rules().scoring);
        ByColour::from_fn(|colour| score(&self.shown, stones, colour, scoring))
    }

    /// While one side arranges, the board is not the other's, whose result stays unseen.
    pub fn shows_score_of(&self, colour: Colour) -> bool {
        self.stage() != Stage::Arrange(colour.other())
    }

    pub fn is_borrowed(&self) -> bool {
        self.record.is_borrowed
    }

    /// Takes back the player's last move, and the computer's answer with it.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        self.step_over_opponent(StonesEvent::Undo, Self::can_undo)
    }

    pub fn redo(&mut self) -> Result<(), Refusal> {
        self.step_over_opponent(StonesEvent::Redo, Self::can_redo)
    }

    fn step_over_opponent(
        &mut self,
        step: StonesEvent,
        can: fn(&Self) -> bool,
    ) -> Result<(), Refusal> {
        while can(self) {
            self.apply(step.clone())?;
            if !self.is_opponents_turn() {
                break;
            }
        }
        Ok(())
    }

    /// Turns the lines that give the arranging side its links on `target`. Undo takes each back.
    pub fn arrange_like(&mut self, target: &Board) -> Result<(), Refusal> {
        self.turns_to(target).into_iter().try_for_each(|turn| self.apply(StonesEvent::Turn(turn)))
    }

    /// None, unless the player is arranging.
    pub fn turns_to(&self, target: &Board) -> Vec<Turn> {
        match self.stage() {
            Stage::Arrange(colour) if self.can_turn_tiles() => {
                tile_rules::turns_to(self.game.board(), target, self.placing().stones(), colour)
            }
            _ => Vec::new(),
        }
    }

    /// In a match, done only hands the board in: the result is the server's to give.
    pub fn take_turn(&mut self, event: StonesEvent) -> Result<(), Refusal> {
        if let Opponent::Remote(seat) = &mut self.record.opponent
            && event == StonesEvent::Done
            && self.game.placing().is_full()
        {
            seat.done = Some(self.game.board().clone());
            return Ok(());
        }
        self.apply(event)?;
        self.skip_to_own_arranging()
    }

    pub fn apply(&mut self, event: StonesEvent) -> Result<(), Refusal> {
        Refusal::unless_room_for(self.record.events.len() + 1)?;
        self.game.apply(&event)?;
        self.record.events.push((event, self.record.millis));
        self.show_position();
        Ok(())
    }

    pub fn show_arrangement(&mut self, arrangement: ShownArrangement) {
        if self.stage() == Stage::Over && arrangement.board.size() == self.shown.size() {
            self.shown.clone_from(&arrangement.board);
            self.arrangement = Some(arrangement);
        }
    }

    /// Once the game is over, that is the winner's arrangement.
    fn show_position(&mut self) {
        self.shown.clone_from(self.game.board());
        if let Some(outcome) = self.game.outcome() {
            let colour = outcome.winner.unwrap_or(Colour::Black);
            let board = outcome.boards[colour].clone();
            self.show_arrangement(ShownArrangement { colour, is_best: false, board });
        }
    }
}

impl TryFrom<Record> for StonesSession {
    type Error = Refusal;

    fn try_from(mut record: Record) -> Result<Self, Refusal> {
        // An older server passes the other player's name for them on, and an older game saved it.
        if matches!(record.opponent, Opponent::Remote(_)) {
            record.rules = nameless(record.rules);
        }
        Refusal::unless_room_for(record.events.len())?;
        let mut game = StonesGame::new(record.rules.clone(), record.board.clone())?;
        record.events.iter().try_for_each(|(event, _)| game.apply(event))?;
        if let Some(burst) = record.burst {
            burst.check(record.board.size(), record.events.len())?;
        }
        let mut session = Self { shown: record.board.clone(), record, game, arrangement: None };
        session.settle()?;
        session.show_position();
        Ok(session)
    }
}

impl From<StonesSession> for Record {
    fn from(session: StonesSession) -> Self {
        session.record
    }
}
