//! What a review knows of a stone game: who was ahead, and which moves decided it.

use tile_model::{NewGame, Opponent, Session};
use tile_rules::{Colour, Level, Move, ReviewedMove, Reviewer, Stage, ToMove};

use super::Review;
use crate::{
    base::{threads::LongJob, waker::Waker},
    game::Intent,
};

/// A match that is still being played gets none, since it would show the best moves.
pub(super) fn start(session: &Session, waker: &Waker) -> Option<LongJob<Vec<ReviewedMove>>> {
    let stones = session.stones().filter(|it| it.seat().is_none() || it.stage() == Stage::Over)?;
    let mut reviewer = Reviewer::new(stones.placing());
    Some(LongJob::start(waker, move || (reviewer.step(), reviewer.progress())))
}

impl Review {
    /// One for each step after the first. Empty until the analysis is done.
    pub fn moves(&self) -> &[ReviewedMove] {
        self.analysis.as_ref().and_then(LongJob::answer).map_or(&[], Vec::as_slice)
    }

    /// The move that led to this step.
    pub fn last_move(&self) -> Option<&ReviewedMove> {
        self.moves().get(self.step.checked_sub(1)?)
    }

    /// The same, if it decided the game, with a better one.
    pub fn key_move(&self) -> Option<(&ReviewedMove, Move)> {
        self.last_move().and_then(|played| Some((played, played.better?)))
    }

    pub fn key_steps(&self) -> impl Iterator<Item = usize> {
        (1..).zip(self.moves()).filter(|(_, it)| it.better.is_some()).map(|(step, _)| step)
    }

    pub fn next_key_step(&self) -> Option<usize> {
        self.key_steps().find(|&step| step > self.step).or(self.key_steps().next())
    }

    /// Whether there is a position here to play on from.
    pub fn can_retry(&self) -> bool {
        self.analysis.is_some()
            && (self.key_move().is_some() || self.step < self.session.moves() as usize)
    }

    /// From here, or from just before a move that decided the game. The player keeps their side.
    pub fn retry(&self) -> Option<Intent> {
        let step = self.step - usize::from(self.key_move().is_some());
        let (whole, from) = (self.session.stones()?, self.session.after(self.steps[step]).ok()?);
        let to_move = if let Some(ToMove::Only(colour)) = from.stones()?.to_move() {
            colour
        } else {
            Colour::Black
        };
        let level = if let Opponent::Computer { level, .. } = *whole.opponent() {
            level
        } else {
            Level::Medium
        };
        let new_game = NewGame::retry(from.stones()?, whole.own_colour().unwrap_or(to_move), level);
        Some(Intent::Start(new_game, self.session.design()))
    }
}
