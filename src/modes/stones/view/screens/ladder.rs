//! The players with the highest ratings.

use tile_client::{protocol::Ladder, requests::GetLadder};

use crate::{
    features::online::Fetched, modes::prelude::*, view::ui::screens::leaderboard::own_place_first,
};

pub(super) fn view(ui: UiContext, query: Res<Fetched<GetLadder>>) -> Element {
    let content = match &query.0 {
        None => column().with(note(msg!("leaderboard-fetching"))),
        Some(Err(why)) => column().with(note(why.explain())),
        Some(Ok(ladder)) => {
            let standings = crate::features::online::standings(ladder.standings.clone());
            let own = ladder
                .rating
                .map(|it| figure(msg!("ladder-own"), words::number(it.value), Type::Display));
            column()
                .with_all(own.map(|own| card(row().pad(6.0, 14.0)).with(own)))
                .with_all(still_needed(ladder).map(note))
                .with_all(standings.is_empty().then(|| note(msg!("ladder-empty"))))
                .with(own_place_first(&standings, Some(msg!("ladder-near-you"))))
        }
    };
    page(&ui, msg!("ladder-title"), content.with(note(msg!("ladder-about"))), Vec::new())
}

fn still_needed(ladder: &Ladder) -> impl Iterator<Item = Phrase> {
    let &Ladder { games_needed: games, days_needed: days, opponents_needed: opponents, .. } =
        ladder;
    let needs = [
        (games, msg!("ladder-games-needed", games = games, moves = Ladder::MIN_MOVES)),
        (days, msg!("ladder-days-needed", days = days)),
        (opponents, msg!("ladder-opponents-needed", opponents = opponents)),
    ];
    needs.into_iter().filter(|(count, _)| *count > 0).map(|(_, words)| words)
}
