//! What the shared screens say of a problem.

use tile_model::ProblemOrigin;

use crate::modes::prelude::*;

pub(super) struct Words;

impl ModeWords for Words {
    fn title(&self, game: &Summary) -> Phrase {
        let Detail::Problem { origin } = game.detail else { return default() };
        name(origin)
    }

    fn progress(&self, game: &Summary) -> Phrase {
        match game.is_finished() {
            true => msg!("header-done"),
            false => at_an_end(game).unwrap_or(msg!("moves", moves = game.moves)),
        }
    }

    fn resume(&self) -> (&'static str, Phrase) {
        ("resume-the-problem", msg!("problem-resume"))
    }

    fn share(&self, session: &Session) -> Option<Shareable> {
        let origin = session.problem()?.origin();
        let query = match origin {
            ProblemOrigin::Course(number) => format!("problem={number}"),
            ProblemOrigin::Daily(day) => format!("problem-day={day}"),
        };
        let result = session.stars().map(|it| msg!("stars", count = it.count()));
        let lines = [msg!("share-level", level = name(origin))].into_iter().chain(result).collect();
        Some(Shareable { lines, query: Some(query) })
    }
}

pub(super) fn name(origin: ProblemOrigin) -> Phrase {
    match origin {
        ProblemOrigin::Course(number) => words::lesson(Lesson::Problem(number)),
        ProblemOrigin::Daily(day) => msg!("problem-of-day", date = words::date(day)),
    }
}
