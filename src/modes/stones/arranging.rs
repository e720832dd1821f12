//! How far the player's arrangement is from the best, for whatever helps them there.

use tile_model::StonesSession;
use tile_rules::{Best, Scoring, Stage};

use super::{
    best_arrangements::BestArrangements, opponents::is_teaching, spotlight::Spotlight,
    traced::StoneAidView, words::longest_string,
};
use crate::modes::prelude::*;

#[derive(SystemParam)]
pub(super) struct Arranging<'w> {
    game: Res<'w, Game>,
    aids: StoneAidView<'w>,
    best: Res<'w, BestArrangements>,
}

pub(super) struct Target<'a> {
    session: &'a StonesSession,
    pub colour: Colour,
    pub best: &'a Best,
}

impl Arranging<'_> {
    /// While the player arranges with aids on, once the best is known.
    pub fn target(&self) -> Option<Target<'_>> {
        let session = self.game.stones().filter(|it| !it.is_opponents_turn())?;
        let Stage::Arrange(colour) = session.stage() else { return None };
        let is_shown = self.aids.shows(colour) && !self.game.is_reviewing();
        Some(Target { session, colour, best: self.best.best(colour).filter(|_| is_shown)? })
    }
}

impl Target<'_> {
    pub fn is_reached(&self) -> bool {
        self.session.scores()[self.colour] >= self.best.score
    }

    /// The longest string now and at best, where that is what counts.
    pub fn lengths(&self) -> Option<[usize; 2]> {
        let length = |board| longest_string(board, self.session.placing(), self.colour);
        matches!(self.session.rules().scoring, Scoring::Power(_))
            .then(|| [self.session.board(), &self.best.board].map(length))
    }

    /// The string to make, or the one as long that the player has made.
    pub fn spotlight(&self) -> Spotlight {
        let Some([now, possible]) = self.lengths() else { return default() };
        let on = |board| Spotlight::on_longest(board, self.session.placing().stones(), self.colour);
        if now < possible { on(&self.best.board) } else { on(self.session.board()) }
    }

    /// The lines that are left to turn, which a first game shows.
    pub fn marked_lines(&self) -> Vec<Line> {
        if !is_teaching(self.session) || self.is_reached() {
            return Vec::new();
        }
        let mut board = self.session.game().board().clone();
        let line_of = |turn| {
            let line = board.line_of(turn);
            board.turn_line(turn);
            line
        };
        self.session.turns_to(&self.best.board).into_iter().map(line_of).collect()
    }

    pub fn advice(&self) -> Phrase {
        match self.lengths() {
            _ if self.is_reached() => msg!("status-arranged"),
            _ if is_teaching(self.session) => msg!("status-arrange-gold"),
            Some([now, possible]) if now < possible => msg!("status-arrange-lit"),
            Some(_) => msg!("status-arrange-rest"),
            None => msg!("status-arrange", colour = self.colour),
        }
    }
}
