//! The players with the highest ratings.

use tile_client::{protocol::Rating, requests::GetLadder};

use crate::{
    features::online::Fetched, modes::prelude::*, view::ui::screens::leaderboard::own_place_first,
};

pub(super) fn rating(rating: Rating) -> Phrase {
    msg!("rating", value = rating.value, provisional = rating.provisional)
}

pub(super) fn view(ui: UiContext, query: Res<Fetched<GetLadder>>) -> Element {
    let content = match &query.0 {
        None => column().with(note(msg!("leaderboard-fetching"))),
        Some(Err(why)) => column().with(note(why.explain())),
        Some(Ok(ladder)) => {
            let standings = crate::features::online::standings(ladder.standings.clone());
            let own = ladder.rating.map(|it| figure(msg!("ladder-own"), rating(it), Type::Display));
            let games = Some(ladder.games_needed).filter(|&games| games > 0);
            column()
                .with_all(own.map(|own| card(row().pad(6.0, 14.0)).with(own)))
                .with_all(games.map(|games| note(msg!("ladder-games-needed", games = games))))
                .with_all(standings.is_empty().then(|| note(msg!("ladder-empty"))))
                .with(own_place_first(&standings, Some(msg!("ladder-near-you"))))
        }
    };
    page(&ui, msg!("ladder-title"), content.with(note(msg!("ladder-about"))), Vec::new())
}
