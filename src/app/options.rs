//! The command line. On the web the same options are query parameters.

use std::{ffi::OsString, path::PathBuf};

use bevy::{ecs::resource::Resource, math::UVec2};
use clap::{CommandFactory, Parser, error::ErrorKind};
use tile_client::{ServerAddress, protocol::MatchCode};
use tile_model::{NewGame, Opponent};
use tile_rules::{Board, Deal, Design, Rules, Shared, Size};

use crate::features::share::read_rule_file;

const WINDOW_SIDES: std::ops::RangeInclusive<u32> = 240..=8192;

/// Victor Engel's tile game. With no flags it resumes where you left off.
#[derive(Parser)]
#[command(name = "tile-rotation", version, allow_negative_numbers = true)]
struct Flags {
    /// Keep saves, settings and scores here instead of the platform's folder
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Start the deal with this seed, unranked
    #[arg(long, value_name = "N", conflicts_with = "board")]
    seed: Option<u64>,
    /// Start a deal of this size, such as 8x10
    #[arg(long, value_name = "WxH", conflicts_with = "board")]
    size: Option<Size>,
    /// Start a deal in this design, such as arcs
    #[arg(long, value_name = "ID")]
    design: Option<Design>,
    /// Start from this board, unranked, such as 3202/1320/2003/0231
    #[arg(long, value_name = "B")]
    board: Option<Board>,
    /// The hidden solution of --board
    #[arg(long, value_name = "S", requires = "board")]
    solution: Option<Board>,
    /// Start the stone game
    #[arg(long)]
    stones: bool,
    /// The rules of the stone game: classic, match, duel, tournament, or a file
    #[arg(long, value_name = "R", requires = "stones", value_parser = rules)]
    rules: Option<Rules>,
    /// Open a shared deal, game or set of rules, given as a code or a link
    #[arg(long, conflicts_with_all = ["seed", "size", "board", "stones"])]
    code: Option<Shared>,
    /// The server for online leaderboards and matches, such as https://tiles.example
    #[arg(long, value_name = "URL", default_value = option_env!("TILE_ROTATION_SERVER"))]
    server: Option<ServerAddress>,
    /// Join the online match with this code
    #[arg(long, value_name = "CODE")]
    join: Option<MatchCode>,
    /// The window's size in logical pixels
    #[arg(long, value_name = "WxH", value_parser = window)]
    window: Option<UVec2>,
    /// Print a line of JSON when the board is first shown, and after each change
    #[arg(long)]
    report: bool,
}

/// How the game was asked to start.
#[derive(Resource, Clone, Debug, Default)]
pub struct Options {
    pub(crate) data_dir: Option<PathBuf>,
    pub(crate) new_game: Option<NewGame>,
    pub(crate) design: Option<Design>,
    pub(crate) server: Option<ServerAddress>,
    pub(crate) join: Option<MatchCode>,
    pub(crate) window: Option<UVec2>,
    pub(crate) report: bool,
}

impl Options {
    /// Reads a command line, the program's name first.
    pub fn parse(arguments: impl IntoIterator<Item = OsString>) -> Result<Self, clap::Error> {
        let flags = Flags::try_parse_from(arguments)?;
        let refuse = |why: String| Flags::command().error(ErrorKind::ValueValidation, why);
        let new_game = flags.new_game().map_err(refuse)?;
        // Tried now, so that a position that can't be played is refused before a window opens.
        let trial = new_game.clone().map(|game| game.deal(Design::default(), 0));
        trial.transpose().map_err(|why| refuse(why.to_string()))?;
        if let (Some(code), None) = (flags.join, &flags.server) {
            return Err(refuse(format!("the match '{code}' needs --server")));
        }
        let Flags { data_dir, design, server, join, window, report, .. } = flags;
        Ok(Self { data_dir, new_game, design, server, join, window, report })
    }

    pub(crate) fn starts_game(&self) -> bool {
        self.new_game.is_some() || self.join.is_some()
    }
}

impl Flags {
    fn new_game(&self) -> Result<Option<NewGame>, String> {
        if let Some(code) = &self.code {
            return Ok(Some(code.clone().into()));
        }
        if self.stones {
            let mut rules = self.rules.clone().unwrap_or_default();
            rules.size = self.board.as_ref().map(Board::size).or(self.size).unwrap_or(rules.size);
            rules
                .validate()
                .map_err(|why| format!("stones can't be played on '{}'. {why}", rules.size))?;
            let seeded = self.seed.map(|seed| Board::matched_from_seed(rules.size, seed));
            return Ok(Some(NewGame::stones(
                rules,
                self.board.clone().or(seeded),
                Opponent::Friend,
            )));
        }
        let size = self.size.unwrap_or(Size::STANDARD);
        Ok(match (self.board.clone(), self.solution.clone(), self.seed) {
            (Some(board), Some(solution), _) => Some(NewGame::Typed(Deal { board, solution })),
            (Some(board), None, _) => return Err(format!("the board '{board}' needs --solution")),
            (None, _, Some(seed)) => Some(NewGame::Seeded(size, seed)),
            _ => (self.size.is_some() || self.design.is_some()).then_some(NewGame::Random(size)),
        })
    }
}

fn rules(name: &str) -> Result<Rules, String> {
    if let Some(preset) = Rules::preset(name) {
        return Ok(preset);
    }
    let bytes = read_rule_file(name.as_ref()).map_err(|error| {
        format!(
            "it is neither a preset ({}) nor a readable file: {error}",
            Rules::PRESETS.join(", ")
        )
    })?;
    Rules::from_bytes(&bytes).map_err(|error| error.to_string())
}

fn window(text: &str) -> Result<UVec2, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| WINDOW_SIDES.contains(side));
    let sides = text.split_once(['x', 'X', '×']);
    sides.and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?))).ok_or_else(
        || {
            let (least, most) = WINDOW_SIDES.into_inner();
            format!("a window is width x height, such as 390x844, each from {least} to {most}")
        },
    )
}
