//! Glicko-2 ratings. Each paired game is a rating period of its own.

mod history;
mod listing;
mod stored;
mod take_back;

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, glicko2},
};
use sqlx::{Any, Executor};
pub use take_back::{TakenBack, take_back};
use tile_protocol::{Ladder, Rating};
use tile_rules::{ByColour, Colour};

use self::{history::Game, listing::Needs, stored::Stored};
use crate::{
    app::App,
    clock,
    db::{Lock, Tx},
    error::Result,
    match_state::RatingChange,
    players::{Known, PlayerId},
    scores::{self, LADDER, Placements},
};

pub fn of_newcomer() -> Rating {
    Stored::default().shown()
}

pub async fn of(db: impl Executor<'_, Database = Any>, player: PlayerId) -> Result<Rating> {
    Ok(Stored::load(db, player).await?.shown())
}

/// Counts one game. No winner means a draw.
pub async fn count_game(
    app: &App,
    tx: &mut Tx,
    players: ByColour<PlayerId>,
    winner: Option<Colour>,
    moves: usize,
) -> Result<ByColour<RatingChange>> {
    tx.lock(Lock::Ratings).await?;
    let now = app.now();
    let before = ByColour {
        black: Stored::load(tx.connection(), players.black).await?,
        white: Stored::load(tx.connection(), players.white).await?,
    };
    let outcome = match winner {
        Some(Colour::Black) => Outcomes::WIN,
        Some(Colour::White) => Outcomes::LOSS,
        None => Outcomes::DRAW,
    };
    let (black, white) =
        glicko2(&before.black.at(now), &before.white.at(now), &outcome, &Glicko2Config::new());
    let mut after = ByColour::from_fn(|colour| Stored {
        glicko: ByColour { black, white }[colour],
        games: before[colour].games + 1,
        rated_at: Some(now),
        ..before[colour]
    });
    let mut placements = Placements::default();
    for colour in Colour::ALL {
        let (player, stored) = (players[colour], &mut after[colour]);
        let game = Game {
            opponent: players[colour.other()],
            moves,
            day: clock::day(now),
            rating_change: stored.glicko.rating - before[colour].glicko.rating,
        };
        history::add(tx, player, game).await?;
        stored.save(tx, player).await?;
        if stored.listed_at.is_some()
            || Needs::of(tx.connection(), player, app.config.ladder_scale).await?.are_met()
        {
            let score = stored.shown().value.into();
            let earlier = stored.listed_at.replace(score);
            placements.put(tx, player, LADDER, earlier, score, now).await?;
        }
    }
    placements.tally(tx).await?;
    Ok(ByColour::from_fn(|colour| RatingChange {
        before: before[colour].shown(),
        after: Some(after[colour].shown()),
    }))
}

pub async fn ladder(app: &App, limit: u32, player: Option<Known>) -> Result<Ladder> {
    let mut ladder = Ladder::default();
    if let Some(player) = &player {
        let stored = Stored::load(app.db.readers(), player.id).await?;
        ladder.rating = Some(stored.shown());
        if stored.listed_at.is_none() {
            let needs = Needs::of(app.db.readers(), player.id, app.config.ladder_scale).await?;
            ladder.games_needed = needs.fewest_games();
            (ladder.days_needed, ladder.opponents_needed) = (needs.days, needs.opponents);
        }
    }
    ladder.standings = scores::standings(app, LADDER, limit, player).await?;
    Ok(ladder)
}

pub async fn forget_player(tx: &mut Tx, player: PlayerId) -> Result<()> {
    tx.lock(Lock::Ratings).await?;
    history::forget_player(tx, player).await?;
    stored::remove(tx, player).await
}
