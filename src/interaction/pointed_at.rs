//! The move that the game points at.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    features::{
        lessons::{Lesson, Task},
        review::Review,
        stone_hint::StoneHint,
    },
    game::Game,
};

#[derive(SystemParam)]
pub(crate) struct PointedAt<'w> {
    game: Res<'w, Game>,
    stone_hint: Res<'w, StoneHint>,
    lesson: Option<Res<'w, Lesson>>,
    review: Option<Res<'w, Review>>,
}

impl PointedAt<'_> {
    /// The step of a lesson, a hint, or the move that would have been better.
    pub fn task(&self) -> Option<Task> {
        let step = self.lesson.as_ref().and_then(|lesson| lesson.task());
        let hint = self.game.puzzle().and_then(|session| session.hint()).map(Task::Turn);
        let key_move = self.review.as_ref().and_then(|review| review.key_move());
        step.or(hint)
            .or(self.stone_hint.found())
            .or(key_move.map(|(_, better)| Task::Stone(better)))
    }
}
