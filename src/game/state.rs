//! What is on the board, and the player's own games.

use bevy::prelude::*;
use tile_model::{GameId, Phase, SavedGames, Session};

use super::Intent;

#[derive(Resource)]
pub(crate) struct Game {
    pub(super) saved: SavedGames,
    /// The step of a review, which borrows the board and is never saved.
    pub(super) reviewed: Option<Session>,
}

impl Game {
    pub fn new(saved: SavedGames) -> Self {
        Self { saved, reviewed: None }
    }

    pub fn phase(&self) -> Phase {
        self.session().phase()
    }

    pub fn is_finished(&self) -> bool {
        self.session().is_finished()
    }

    /// What is on the board.
    pub fn session(&self) -> &Session {
        self.reviewed.as_ref().unwrap_or(self.own_session())
    }

    /// The player's own game, even while a review has the board.
    pub fn own_session(&self) -> &Session {
        &self.saved.current().session
    }

    /// Of the player's own game.
    pub fn id(&self) -> GameId {
        self.saved.current().id
    }

    pub fn saved(&self) -> &SavedGames {
        &self.saved
    }

    /// A review's clock is that of its turns.
    pub(super) fn add_time(&mut self, millis: u64) {
        if self.reviewed.is_none() {
            self.saved.add_time(millis);
        }
    }

    pub(super) fn session_mut(&mut self) -> &mut Session {
        match &mut self.reviewed {
            Some(step) => step,
            None => self.saved.current_mut(),
        }
    }

    pub fn is_reviewing(&self) -> bool {
        self.reviewed.is_some()
    }

    /// A puzzle that is solved, outside a review. With stones on it, the stones are the result.
    pub fn shows_solved_pattern(&self) -> bool {
        self.is_finished() && !self.is_reviewing() && self.session().placed().is_none()
    }

    /// Whether a tile now takes its line with it.
    pub fn turns_lines(&self) -> bool {
        !self.session().turns_single_tiles() && self.session().can_turn_tiles()
    }

    /// Whether undo would bring back the game that this one replaced.
    pub fn can_go_back(&self) -> bool {
        self.reviewed.is_none() && self.saved.can_go_back()
    }

    pub fn next_design(&self) -> Intent {
        let designs = self.session().designs();
        let after = designs.iter().skip_while(|&&it| it != self.session().design()).nth(1);
        Intent::Redesign(*after.unwrap_or(&designs[0]))
    }

    pub fn can_undo(&self) -> bool {
        self.can_go_back() || self.session().can_undo()
    }
}
