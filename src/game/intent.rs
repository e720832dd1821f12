//! What goes into the game, and what comes out.

use bevy::prelude::*;
use tile_model::{MatchUpdate, NewGame, PuzzleSession, Refusal, ShownArrangement};
use tile_rules::{Design, Move, Square, StonesEvent, Turn};

use super::TemporaryGame;

/// A request to change the game. Input, the computer and the lessons all send these.
#[derive(Message, Clone, Debug, PartialEq)]
pub(crate) enum Intent {
    /// Starts a burst of taps: the tile turns clockwise, for now.
    Tap(Square),
    /// One more tap in the burst on this tile.
    TapAgain(Square),
    /// The burst is over, so its result is final. Every other intent implies this.
    Settle,
    Turn(Turn),
    Undo,
    Redo,
    Hint,
    /// What the player does in a stone game: a move, or saying done.
    Stones(StonesEvent),
    /// What the computer did.
    Opponent(StonesEvent),
    CatchUp(Box<MatchUpdate>),
    /// Puts an arrangement of a finished game on the board.
    ShowArrangement(ShownArrangement),
    Start(NewGame, Design),
    /// Changes the design of a stone game. A puzzle keeps the one that it was dealt in.
    Redesign(Design),
    Restart,
    /// Returns to the game of the other kind.
    Resume,
    StartTemporary(Box<TemporaryGame>),
    EndTemporary,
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
    /// Sent once for each of the player's own puzzles.
    Solved(Box<PuzzleSession>),
    DailyDealt(u32),
    Refused(Refusal),
}
