//! `selfplay`.

use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use serde_json::json;
use tile_rules::{ByColour, Colour, Level, Placing};

use crate::games::{self, Finished};
use crate::options::{RulesOption, Thinking};
use crate::statistics::{Rate, Spread};
use crate::{Refusal, Report};

#[derive(Args)]
pub struct SelfplayCommand {
    #[command(flatten)]
    rules: RulesOption,
    /// How many games to play
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The level that starts every game: random, easy, medium or hard
    #[arg(long, value_name = "LEVEL")]
    first: Level,
    /// The level that replies
    #[arg(long, value_name = "LEVEL")]
    second: Level,
    #[command(flatten)]
    thinking: Thinking,
}

impl SelfplayCommand {
    pub fn run(self) -> Result<Report, Refusal> {
        let start = Placing::new(self.rules.rules.clone())?;
        let levels = ByColour { black: self.first, white: self.second };
        let progress = progress_bar(self.games);
        let play = |game| {
            let seed = games::game_seed(self.thinking.seed, game);
            games::play(&start, |placing, side| self.thinking.choose(placing, levels[side], seed))
        };
        let series = (0..self.games).into_par_iter().map(play).inspect(|_| progress.inc(1));
        let finished: Vec<Finished> = series.flatten().collect();
        progress.finish_and_clear();
        Ok(self.report(&finished))
    }

    fn report(&self, finished: &[Finished]) -> Report {
        let Self { rules: RulesOption { rules }, games, first, second, .. } = self;
        let won_by = |winner| finished.iter().filter(|game| game.winner == winner).count();
        let results = [
            ("first_wins", won_by(Some(Colour::Black))),
            ("second_wins", won_by(Some(Colour::White))),
            ("draws", won_by(None)),
            ("unfinished", *games as usize - finished.len()),
        ];
        let spread = |value: fn(&Finished) -> usize| Spread::new(finished.iter().map(value));
        let spreads = [
            ("turns", spread(|game| game.turns)),
            ("first_longest", spread(|game| game.longest.black)),
            ("second_longest", spread(|game| game.longest.white)),
        ];

        let mut json = json!({ "games": games });
        let mut lines = vec![
            format!("{}, {games} games: {first} first, {second} second", rules.name),
            format!("{:16}{:>7}  {:>6} (95% interval)", "", "games", "share"),
        ];
        for (key, count) in results {
            let rate = Rate::new(count, *games as usize);
            lines.push(format!("{:16}{count:7}  {rate}", key.replace('_', " ")));
            json[key] = json!(count);
            json["rates"][key] = json!(rate);
        }
        for (key, spread) in spreads {
            lines.extend(
                spread.iter().map(|spread| format!("{:16}{spread}", key.replace('_', " "))),
            );
            json[key] = json!(spread);
        }
        Report { text: lines.join("\n"), json }
    }
}

/// Drawn on standard error, and only if that is a terminal.
fn progress_bar(games: u32) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left");
    ProgressBar::new(games.into()).with_style(style.expect("the template is valid"))
}
