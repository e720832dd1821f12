//! What goes into the game, and what comes out.

use bevy::prelude::*;
use tile_model::{
    Aid, GameId, MatchRequest, MatchUpdate, NewGame, Refusal, SavedGame, Session, ShownArrangement,
    StonesSession,
};
use tile_rules::{Board, Design, Line, Move, Square, StonesEvent, Turn};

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
    /// By its handle. It is recorded as the turn of one of its tiles.
    TurnLine(Line),
    /// Locks a line of a clue puzzle, or marks a position to return to.
    Aid(Aid),
    Undo,
    Redo,
    Hint,
    /// What the player does in a stone game: a move, or saying done.
    Stones(StonesEvent),
    /// Gives the side that is arranging the links that it has on this board.
    ArrangeLike(Board),
    /// What the computer did.
    Opponent(StonesEvent),
    /// The player resigns, claims the win, or asks for a rematch.
    Request(GameId, MatchRequest),
    /// Reads a game that is not on the board, so that it can follow the server.
    Load(GameId),
    /// What the server says of a match, on the board or not.
    CatchUp(GameId, Box<MatchUpdate>),
    /// Puts an arrangement of a finished game on the board.
    ShowArrangement(ShownArrangement),
    Start(NewGame, Design),
    /// Changes the design of stones or of clues. The original puzzle keeps the one that it was dealt in.
    Redesign(Design),
    Restart,
    Resume(GameId),
    Delete(Vec<GameId>),
    /// Takes the last deletion back.
    Undelete,
    Import(Vec<SavedGame>),
    StartTemporary(Box<TemporaryGame>),
    /// Puts another step of a review on the board.
    ShowStep(Box<Session>),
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
    Solved(Session),
    /// Sent once for each of their stone games, whether or not it is on the board.
    Decided(GameId, Box<StonesSession>),
    /// In stones a hint takes a search, which is no change to the game.
    HintWanted,
    /// The game that is now on the board is a new one.
    Started,
    /// So many games of a backup were new here, or further on.
    Imported {
        games: usize,
    },
    Refused(Refusal),
}
