//! What is on the board, and the player's own games.

use bevy::prelude::*;
use tile_model::{NewGame, Play, PuzzlePlay, StonesPlay, Table};
use tile_rules::{Design, Size, Square};

use super::{Intent, Phase, Visit};

#[derive(Resource)]
pub(crate) struct Game {
    pub(super) table: Table,
    pub(super) visit: Option<Visit>,
}

impl Game {
    pub fn new(table: Table) -> Self {
        Self { table, visit: None }
    }

    pub fn phase(&self) -> Phase {
        self.play().phase().into()
    }

    /// What is on the board.
    pub fn play(&self) -> &Play {
        self.visit.as_ref().map_or(self.table.current(), |visit| &visit.play)
    }

    /// The player's own game, even while a lesson or a replay has the board.
    pub fn own_play(&self) -> &Play {
        self.table.current()
    }

    pub(super) fn play_mut(&mut self) -> &mut Play {
        self.visit.as_mut().map_or(self.table.current_mut(), |visit| &mut visit.play)
    }

    pub fn puzzle(&self) -> Option<&PuzzlePlay> {
        self.play().puzzle()
    }

    pub fn stones(&self) -> Option<&StonesPlay> {
        self.play().stones()
    }

    /// The game of the other kind, which waits to be resumed.
    pub fn kept(&self) -> Option<&Play> {
        self.table.kept()
    }

    pub fn is_visiting(&self) -> bool {
        self.visit.is_some()
    }

    pub fn is_open(&self, square: Square) -> bool {
        self.visit.as_ref().is_none_or(|visit| visit.open_tile == Some(square))
    }

    /// Whether undo would bring back the game that this one replaced.
    pub fn can_go_back(&self) -> bool {
        self.visit.is_none() && self.table.can_go_back()
    }

    /// The size of the player's puzzle, which a new board keeps.
    pub fn puzzle_size(&self) -> Size {
        let puzzle = self.table.current().puzzle().or_else(|| self.kept()?.puzzle());
        puzzle.map_or(Size::STANDARD, PuzzlePlay::size)
    }

    pub fn new_board(&self) -> Intent {
        Intent::Start(NewGame::Random(self.puzzle_size()), self.play().design())
    }

    /// A new board for a puzzle; the same game for stones.
    pub fn change_design(&self, design: Design) -> Intent {
        match self.play() {
            Play::Puzzle(play) => Intent::Start(NewGame::Random(play.size()), design),
            Play::Stones(_) => Intent::Redesign(design),
        }
    }

    pub fn long_press(&self) -> Intent {
        let play = self.play();
        match self.phase() {
            Phase::Align => Intent::Start(NewGame::stones_on(play.board()), play.design()),
            _ => self.change_design(play.design().next()),
        }
    }

    pub fn can_undo(&self) -> bool {
        self.can_go_back() || self.play().can_undo()
    }
}
