//! What goes into the game, and what comes out.

use bevy::prelude::*;
use tile_model::{Edit, GameId, NewGame, Refusal, SavedGame, Session};
use tile_rules::{Design, Line, Move, Square, Turn};

/// A request to change the game. Input, the computer and the network all send these.
#[derive(Message, Clone, Debug, PartialEq)]
pub(crate) enum Intent {
    /// Starts a burst of taps: the tile turns clockwise, for now.
    Tap(Square),
    /// One more tap in the burst on this tile.
    TapAgain(Square),
    /// The burst is over, so its result is final. Every other intent implies this.
    Settle,
    Turn(Turn),
    /// By its handle. It is recorded as the turn of one of its tiles.
    TurnLine(Line),
    /// Of the game on the board.
    Edit(Edit),
    /// Of a game that may be off the board.
    EditIn(GameId, Edit),
    /// Reads a game that is not on the board, so that it can follow the server.
    Load(GameId),
    Start(NewGame, Design),
    /// A game that keeps the design that it was dealt in gives way to a new one.
    Redesign(Design),
    Restart,
    Resume(GameId),
    Delete(Vec<GameId>),
    /// Takes the last deletion back.
    Undelete,
    StartReview(Box<Session>),
    /// Puts another step of a review on the board.
    ShowStep(Box<Session>),
    EndReview,
}

impl Intent {
    /// With no move to take back, it returns to the game before.
    pub const UNDO: Self = Self::Edit(Edit::Undo);
    pub const REDO: Self = Self::Edit(Edit::Redo);
    pub const HINT: Self = Self::Edit(Edit::Hint);
}

/// What an intent did, for whatever animates, sounds or counts.
#[derive(Message, Clone, Debug, PartialEq)]
pub(crate) enum GameEvent {
    Turned(Turn),
    Moved(Move),
    /// Another game, or another arrangement, is on the board.
    Replaced,
    /// The board was matched, or the last stone placed.
    PhaseEnded,
    /// The puzzle was solved, or both players have arranged.
    Finished,

    /// Sent once for each of their games that is finished, whether or not it is on the board.
    Ended(Box<SavedGame>),
    /// For a mode whose hint takes a search, which is no change to the game.
    HintWanted,
    /// The game that is now on the board is a new one.
    Started,
    Refused(Refusal),
}

impl GameEvent {
    pub fn ended(&self) -> Option<&Session> {
        if let Self::Ended(game) = self { Some(&game.session) } else { None }
    }
}
