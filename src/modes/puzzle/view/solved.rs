//! What a solved puzzle's score means: against par, the player's best, and the other players.

use tile_model::{PuzzleSession, Statistics};

use crate::{
    features::leaderboard::{Leaderboards, Outbox},
    modes::{prelude::*, puzzle::input},
};

#[derive(SystemParam)]
pub(super) struct Ranks<'w> {
    statistics: Res<'w, Kept<Statistics>>,
    leaderboards: Res<'w, Leaderboards>,
    outbox: Res<'w, Outbox>,
}

pub(super) fn view(bar: Toolbar, ranks: Ranks) -> Option<Element> {
    let session = bar.game.puzzle()?;
    let (moves, par) = (session.puzzle().moves(), session.puzzle().par());
    let mut facts = vec![msg!("win-par", par = par)];
    match session.level() {
        Some(level) => facts.insert(0, words::journey_level(level)),
        None => facts.extend([words::time(session.millis())].into_iter().chain(ranks.of(session))),
    }
    let (sentence, third_star) = (msg!("win-moves", moves = moves), msg!("win-third-star-par"));
    Some(Win { sentence, facts, third_star, next: input::next(&bar.game) }.view(&bar))
}

impl Ranks<'_> {
    fn of(&self, session: &PuzzleSession) -> impl Iterator<Item = Phrase> {
        let points = session.score().map(|points| msg!("points", points = points));
        let best = match self.statistics.best_score(session) {
            _ if self.statistics.is_best(session) => {
                Some(msg!("win-best", design = session.design()))
            }
            best => best.map(|best| msg!("win-your-best", best = words::number(best))),
        };
        let rank = match session.seed().filter(|_| session.is_ranked()) {
            // On the widest leaderboard that has answered.
            Some(seed) => (self.leaderboards.available())
                .filter_map(|(_, it)| Some((it.title.clone(), self.outbox.rank(it.id(), seed)?)))
                .last()
                .map(|(title, rank)| msg!("win-rank", leaderboard = title, rank = rank)),
            None => (!session.counts()).then(|| msg!("games-ranked", ranked = false)),
        };
        [points, best, rank].into_iter().flatten()
    }
}
