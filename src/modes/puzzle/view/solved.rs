//! What a solved puzzle's score means: against par, the player's best, and the other players.

use tile_model::{PuzzleSession, Statistics};

use crate::{
    features::leaderboard::{Leaderboards, Outbox},
    modes::prelude::*,
    view::ui::hud::header::journey_progress,
};

#[derive(SystemParam)]
pub(super) struct Ranks<'w> {
    pub statistics: Res<'w, Kept<Statistics>>,
    leaderboards: Res<'w, Leaderboards>,
    outbox: Res<'w, Outbox>,
}

pub(super) fn figures(
    session: &PuzzleSession,
    Ranks { statistics, leaderboards, outbox }: &Ranks,
    style: Type,
    ui: &UiContext,
) -> Element {
    let (moves, par) = (session.puzzle().moves(), session.puzzle().par());
    let best = statistics
        .best_score(session)
        .map(|best| figure(msg!("header-best-score"), words::number(best), style));
    let rank = match session.seed().filter(|_| session.is_ranked()) {
        // On the widest leaderboard that has answered.
        Some(seed) => (leaderboards.available())
            .filter_map(|(_, it)| Some((it.title.clone(), outbox.rank(it.id(), seed)?)))
            .last()
            .map(|(title, rank)| figure(title, msg!("header-rank-value", rank = rank), style)),
        None if session.counts() => None,
        None => Some(figure(msg!("header-unranked"), plain("–"), style)),
    };
    let moves = figure(msg!("header-moves-for-par", par = par), words::number(moves), style);
    let time = figure(msg!("header-time"), words::time(session.millis()), style);
    let all = match ui.has_large_text() {
        true => [Some(moves), rank.or(best), None, None],
        false => [Some(moves), Some(time), best, rank],
    };
    // Each as wide as its words, since they differ so.
    let natural =
        |it: Element| it.style(|node| (node.flex_basis, node.flex_shrink) = (Val::Auto, 0.0));
    row().gap(6.0).with_all(all.into_iter().flatten().map(natural))
}

/// A level has no score: it counts towards the journey.
pub(super) fn level_figures(session: &PuzzleSession, journey: &Journey, style: Type) -> Element {
    let (moves, par) = (session.puzzle().moves(), session.puzzle().par());
    row()
        .with(figure(msg!("header-moves-for-par", par = par), words::number(moves), style))
        .with(journey_progress(journey, style))
}
