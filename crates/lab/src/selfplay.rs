//! `selfplay`.

use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use serde_json::json;
use tile_rules::{
    ByColour, Fairness, Findings, Finiteness, Level, Placing, RuleTest, best, strings,
};

use crate::options::{RulesOption, Thinking};
use crate::statistics::{Rate, Spread};
use crate::{Failure, Report, games};

#[derive(Args)]
pub struct SelfplayCommand {
    #[command(flatten)]
    rules: RulesOption,
    /// How many games to play
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The level that starts every game: random, easy, medium, hard, or an opponent's number from 1 to 8
    #[arg(long, value_name = "LEVEL")]
    first: Level,
    /// The level that replies
    #[arg(long, value_name = "LEVEL")]
    second: Level,
    #[command(flatten)]
    thinking: Thinking,
}

impl SelfplayCommand {
    pub fn run(self) -> Result<Report, Failure> {
        let start = Placing::new(self.rules.rules.clone())?;
        let levels = ByColour { black: self.first, white: self.second };
        let progress = progress_bar(self.games);
        let play = |game| {
            let seed = RuleTest::game_seed(self.thinking.seed, game);
            let choose =
                |placing: &Placing, side| self.thinking.choose(placing, levels[side], seed);
            let (result, end) = games::play(&start, choose);
            (result, end.is_full().then(|| Finished::new(&end)))
        };
        let series = (0..self.games).into_par_iter().map(play).inspect(|_| progress.inc(1));
        let (results, finished): (Vec<_>, Vec<_>) = series.unzip();
        progress.finish_and_clear();
        let finished: Vec<_> = finished.into_iter().flatten().collect();
        Ok(self.report(Findings::new(start.rules(), results), &finished))
    }

    fn report(&self, findings: Findings, finished: &[Finished]) -> Report {
        let Self { rules: RulesOption { rules }, games, first, second, .. } = self;
        let results = [
            ("first_wins", findings.first_wins),
            ("second_wins", findings.second_wins),
            ("draws", findings.draws),
            ("unfinished", findings.unfinished),
        ];
        let spread = |value: fn(&Finished) -> usize| Spread::new(finished.iter().map(value));
        let spreads = [
            ("turns", spread(|game| game.turns)),
            ("first_longest", spread(|game| game.longest.black)),
            ("second_longest", spread(|game| game.longest.white)),
        ];

        let mut json = json!(findings);
        json["games"] = json!(games);
        let mut lines = vec![
            format!("{}, {games} games: {first} first, {second} second", rules.name),
            format!("{:16}{:>7}  {:>6} (95% interval)", "", "games", "share"),
        ];
        for (key, count) in results {
            let rate = Rate::new(count as usize, *games as usize);
            lines.push(format!("{:16}{count:7}  {rate}", key.replace('_', " ")));
            json["rates"][key] = json!(rate);
        }
        for (key, spread) in spreads {
            lines.extend(
                spread.iter().map(|spread| format!("{:16}{spread}", key.replace('_', " "))),
            );
            json[key] = json!(spread);
        }
        // Between unequal players, the results say more about them than about the rules.
        if first == second {
            lines.extend([fairness(findings), decisiveness(findings)].map(String::from));
        } else {
            json["fairness"] = json!(Fairness::Unknown);
        }
        lines.push(finiteness(findings).into());
        if !findings.placement_matters {
            lines.push("Placement doesn't matter: the result is the difference in stones.".into());
        }
        Report { text: lines.join("\n"), json }
    }
}

/// A game that filled the board.
struct Finished {
    turns: usize,
    /// The longest string on each side's best arrangement.
    longest: ByColour<usize>,
}

impl Finished {
    fn new(end: &Placing) -> Self {
        let longest = ByColour::from_fn(|colour| {
            let board = best(end.stones(), colour, end.rules().scoring).board;
            let strings = strings(&board, end.stones(), colour);
            strings.iter().map(|string| string.squares.len()).max().unwrap_or(0)
        });
        Self { turns: end.turns(), longest }
    }
}

fn fairness(findings: Findings) -> &'static str {
    match findings.fairness {
        Fairness::Fair => "Fair: neither side has a clear advantage.",
        Fairness::FavoursFirst => "Not fair: the first player has the advantage.",
        Fairness::FavoursSecond => "Not fair: the second player has the advantage.",
        _ => "Too few games were decided to say whether the rules are fair.",
    }
}

fn decisiveness(findings: Findings) -> &'static str {
    if findings.is_decisive {
        "Decisive: few games are drawn."
    } else {
        "Not decisive: too many games have no winner."
    }
}

fn finiteness(findings: Findings) -> &'static str {
    match findings.finiteness {
        Finiteness::AlwaysEnds => "Finite: every game must end.",
        Finiteness::CanBeProlonged => "These games ended, but players can keep one going for ever.",
        _ => "Not finite: some games did not end.",
    }
}

/// Drawn on standard error, and only if that is a terminal.
fn progress_bar(games: u32) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left");
    ProgressBar::new(games.into()).with_style(style.expect("the template is valid"))
}
