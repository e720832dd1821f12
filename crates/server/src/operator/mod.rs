//! The operator's commands. All but a move work whether or not a server is running.

mod backup;
mod moving;

use std::{error::Error, fmt::Display, path::PathBuf, sync::Arc};

use clap::{ArgGroup, Subcommand};
use tile_rules::Design;

use crate::{
    app::App,
    config::Config,
    db::{Location, without_secrets},
    deletion,
    error::StartError,
    players::PlayerId,
    ratings::{self, TakenBack},
    scores::{self, Removal},
};

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

#[derive(Subcommand)]
#[non_exhaustive]
pub enum Command {
    /// Copy the database to FILE, in place of any earlier copy
    Backup { file: PathBuf },
    /// Copy everything into an empty database of either kind, with the server stopped
    MoveTo {
        /// sqlite://PATH or postgres://…
        url: String,
    },
    /// Undo a player's rated games, for them and for their opponents
    TakeBackGames {
        /// A name from a leaderboard, or an id
        #[arg(allow_negative_numbers = true)]
        player: String,
    },
    /// Delete a player, just as they could themselves
    RemovePlayer {
        /// A name from a leaderboard, or an id
        #[arg(allow_negative_numbers = true)]
        player: String,
    },
    /// Take the scores that meet all the conditions off the leaderboards
    #[command(group = ArgGroup::new("conditions").required(true).multiple(true))]
    RemoveScores {
        /// A name from a leaderboard, or an id
        #[arg(long, group = "conditions", allow_negative_numbers = true)]
        player: Option<String>,
        /// Only in this design
        #[arg(long, group = "conditions", value_name = "ID")]
        design: Option<Design>,
        /// Only scores this high or higher
        #[arg(long, group = "conditions", value_name = "SCORE")]
        at_least: Option<u32>,
    },
    /// Count the ranks again, after the table `standings` was changed by hand
    RebuildRanks,
}

impl Command {
    /// Returns a sentence that says what was done.
    pub async fn run(self, config: Config) -> Outcome<String> {
        let location = locate(&config.database)?;
        if let Location::Sqlite(file) = &location
            && !file.is_file()
        {
            return Err(format!("there is no database at {file:?}").into());
        }
        match self {
            Self::Backup { file } => {
                backup::write(&location, &file).await?;
                Ok(format!("The backup is in {}.", file.display()))
            }
            Self::MoveTo { url } => moving::copy_all(&config.database, &url).await,
            Self::TakeBackGames { player } => {
                with_app(config, async |app| take_back_games(app, &player).await).await
            }
            Self::RemovePlayer { player } => {
                with_app(config, async |app| {
                    deletion::delete_player(app, find_player(app, &player).await?).await?;
                    Ok(format!("Removed the player {player}."))
                })
                .await
            }
            Self::RemoveScores { player, design, at_least } => {
                with_app(config, async |app| {
                    let player = match player {
                        Some(player) => Some(find_player(app, &player).await?),
                        None => None,
                    };
                    let removal = Removal { player, design, at_least: at_least.unwrap_or(0) };
                    let count = app.db.write(|tx| Box::pin(scores::remove(tx, removal))).await?;
                    Ok(format!("Entries removed from the leaderboards: {count}."))
                })
                .await
            }
            Self::RebuildRanks => {
                with_app(config, async |app| {
                    app.db.write(|tx| Box::pin(scores::rebuild_tallies(tx))).await?;
                    Ok("Rebuilt the ranks.".into())
                })
                .await
            }
        }
    }
}

fn locate(url: &str) -> Outcome<Location> {
    Location::parse(url).map_err(|why| cannot_use(url, why))
}

fn cannot_use(url: &str, why: impl Display) -> Box<dyn Error + Send + Sync> {
    StartError::Database { url: without_secrets(url), why: why.to_string() }.into()
}

async fn take_back_games(app: &App, name_or_id: &str) -> Outcome<String> {
    let (player, now) = (find_player(app, name_or_id).await?, app.now());
    let TakenBack { games, opponents, without_opponent } =
        app.db.write(move |tx| Box::pin(ratings::take_back(tx, player, now))).await?;
    Ok(format!(
        "Rated games taken back: {games}. Opponents whose ratings were put right: {opponents}. \
         Games with no opponent on record: {without_opponent}."
    ))
}

async fn with_app(
    config: Config,
    work: impl AsyncFnOnce(&Arc<App>) -> Outcome<String>,
) -> Outcome<String> {
    let (app, _) = App::open(config).await?;
    let outcome = work(&app).await;
    app.db.close().await;
    outcome
}

async fn find_player(app: &App, name_or_id: &str) -> Outcome<PlayerId> {
    let found: Vec<(PlayerId, i64)> = sqlx::query_as(
        "SELECT id, COALESCE((SELECT MAX(score) FROM standings WHERE player = id), 0)
         FROM players WHERE name = $1 OR id = $2",
    )
    .bind(name_or_id.trim())
    .bind(name_or_id.trim().parse::<PlayerId>().ok())
    .fetch_all(app.db.readers())
    .await?;
    match found[..] {
        [] => Err(format!("there is no player {name_or_id:?}").into()),
        [(id, _)] => Ok(id),
        _ => {
            let each = found.iter().map(|(id, best)| format!("{id} (best score {best})"));
            let ids = each.collect::<Vec<_>>().join(", ");
            Err(format!("several players are called {name_or_id:?}, so give an id: {ids}").into())
        }
    }
}
