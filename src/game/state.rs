//! What is on the board, and the player's own games.

use bevy::prelude::*;
use tile_model::{
    ClueSession, Family, GameId, NewGame, PuzzleSession, SavedGames, Session, StonesSession,
};
use tile_rules::{Design, Size, Square};

use super::{Intent, Phase, TemporaryGame, TemporaryKind};

#[derive(Resource)]
pub(crate) struct Game {
    pub(super) saved: SavedGames,
    pub(super) temporary: Option<TemporaryGame>,
}

impl Game {
    pub fn new(saved: SavedGames) -> Self {
        Self { saved, temporary: None }
    }

    pub fn phase(&self) -> Phase {
        self.session().phase().into()
    }

    /// What is on the board.
    pub fn session(&self) -> &Session {
        self.temporary.as_ref().map_or(self.own_session(), |temporary| &temporary.session)
    }

    /// The player's own game, even while a lesson or a replay has the board.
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

    /// A replay's clock is that of its turns.
    pub(super) fn add_time(&mut self, millis: u64) {
        if self.temporary.is_none() {
            self.saved.add_time(millis);
        }
    }

    pub(super) fn session_mut(&mut self) -> &mut Session {
        match &mut self.temporary {
            Some(temporary) => &mut temporary.session,
            None => self.saved.current_mut(),
        }
    }

    pub fn puzzle(&self) -> Option<&PuzzleSession> {
        self.session().puzzle()
    }

    pub fn stones(&self) -> Option<&StonesSession> {
        self.session().stones()
    }

    pub fn clues(&self) -> Option<&ClueSession> {
        self.session().clues()
    }

    pub fn is_reviewing(&self) -> bool {
        self.temporary_kind() == Some(TemporaryKind::Review)
    }

    pub fn is_temporary(&self) -> bool {
        self.temporary.is_some()
    }

    pub fn temporary_kind(&self) -> Option<TemporaryKind> {
        self.temporary.as_ref().map(|temporary| temporary.kind)
    }

    /// Whether a tile now takes its line with it.
    pub fn turns_lines(&self) -> bool {
        self.phase() != Phase::Match && self.session().can_turn_tiles()
    }

    pub fn is_open(&self, square: Square) -> bool {
        self.temporary_kind().is_none_or(|kind| kind == TemporaryKind::Lesson(Some(square)))
    }

    /// Whether undo would bring back the game that this one replaced.
    pub fn can_go_back(&self) -> bool {
        self.temporary.is_none() && self.saved.can_go_back()
    }

    /// The size of the player's puzzle, which a new board keeps. A level's is not their choice.
    pub fn puzzle_size(&self) -> Size {
        let latest =
            self.saved.summaries().find(|it| it.family() == Family::Puzzle && it.level().is_none());
        latest.map_or(Size::STANDARD, |it| it.board.size())
    }

    /// That of the player's latest clue puzzle, which the next one keeps.
    pub fn clue_design(&self) -> Design {
        let latest = self.saved.latest_of(Family::Clues);
        latest.map_or(self.own_session().design(), |it| it.design)
    }

    pub fn new_board(&self) -> Intent {
        Intent::Start(NewGame::Random(self.puzzle_size()), self.session().design())
    }

    /// A new board for the original puzzle; otherwise the same game.
    pub fn change_design(&self, design: Design) -> Intent {
        match self.session() {
            Session::Puzzle(session) => Intent::Start(NewGame::Random(session.size()), design),
            Session::Stones(_) | Session::Clues(_) => Intent::Redesign(design),
        }
    }

    /// Those that the game on the board can be played in.
    pub fn designs(&self) -> &'static [Design] {
        if self.clues().is_some() { tile_rules::clues::DESIGNS } else { &Design::ALL }
    }

    pub fn next_design(&self) -> Intent {
        let designs = self.designs();
        let after = designs.iter().skip_while(|&&it| it != self.session().design()).nth(1);
        self.change_design(*after.unwrap_or(&designs[0]))
    }

    pub fn long_press(&self) -> Intent {
        let session = self.session();
        match self.phase() {
            Phase::Align if self.clues().is_none() => {
                Intent::Start(NewGame::stones_on(session.board()), session.design())
            }
            _ => self.next_design(),
        }
    }

    pub fn can_undo(&self) -> bool {
        self.can_go_back() || self.session().can_undo()
    }
}
