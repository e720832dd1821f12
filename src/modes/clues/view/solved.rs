//! The time of a solved clue puzzle, beside the player's others.

use tile_model::ClueTimes;

use crate::modes::{clues::input, prelude::*};

pub(super) fn view(bar: Toolbar, times: Res<Kept<ClueTimes>>) -> Option<Element> {
    let session = bar.game.clues()?;
    let others = session.origin().recipe().and_then(|it| times.of(it.grade, it.size));
    let (best, average) = others.map_or((None, None), |it| (it.best_millis, it.average_millis()));
    let facts = [
        session.level().map(words::journey_level),
        session.has_had_hint().then(|| msg!("win-hinted")),
        best.map(|it| msg!("win-your-best", best = words::time(it))),
        average.map(|it| msg!("win-average", time = words::time(it))),
    ];
    let win = Win {
        sentence: match session.level() {
            Some(_) => msg!("win-clues"),
            None => msg!("win-time", time = words::time(session.millis())),
        },
        facts: facts.into_iter().flatten().collect(),
        third_star: msg!("win-third-star-locks"),
        next: input::next(session),
    };
    Some(win.view(&bar))
}
