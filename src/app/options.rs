//! The command line. On the web the same options are query parameters.

use std::{ffi::OsString, path::PathBuf};

use bevy::{ecs::resource::Resource, math::UVec2};
use clap::{CommandFactory, Parser, error::ErrorKind};
use tile_client::{ServerAddress, protocol::MatchCode};
use tile_model::{Link, NewGame, Opponent};
use tile_rules::{
    Board, Deal, Design, Rules, Size,
    clues::{Clues, Grade},
};

use crate::{
    base::text::Locale,
    features::share::{read_file, read_link, without_punctuation},
};

const STARTS_GAME: [&str; 11] = [
    "clues",
    "level",
    "problem",
    "problem_day",
    "seed",
    "size",
    "design",
    "board",
    "stones",
    "code",
    "join",
];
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
    /// The rules of the stone game: classic, match, duel, tournament, quick, or a file
    #[arg(long, value_name = "R", requires = "stones", value_parser = rules)]
    rules: Option<Rules>,
    /// Start a clue puzzle: easy, medium or hard
    #[arg(long, value_name = "GRADE", conflicts_with_all = ["board", "stones", "code"])]
    clues: Option<Grade>,
    /// Start this level of the journey, from 1
    #[arg(long, value_name = "N", conflicts_with_all = ["seed", "size", "board", "stones", "code", "clues"])]
    level: Option<u16>,
    /// Start this stone problem, from 1
    #[arg(long, value_name = "N", conflicts_with_all = ["seed", "size", "board", "stones", "code", "clues", "level"])]
    problem: Option<u16>,
    /// Start the stone problem of this date, in days since 1970-01-01
    #[arg(long, value_name = "N", conflicts_with_all = ["seed", "size", "board", "stones", "code", "clues", "level", "problem"])]
    problem_day: Option<u32>,
    /// Open a shared deal, game or set of rules, given as a code or a link
    #[arg(long, conflicts_with_all = ["seed", "size", "board", "stones"], value_parser = link)]
    code: Option<Link>,
    /// The server for online leaderboards and matches, such as https://tiles.example
    #[arg(long, value_name = "URL", default_value = option_env!("TILE_ROTATION_SERVER"))]
    server: Option<ServerAddress>,
    /// Join the online match with this code
    #[arg(long, value_name = "CODE", value_parser = |text: &str| without_punctuation(text).parse::<MatchCode>())]
    join: Option<MatchCode>,
    /// Write a backup of all your games, scores and settings, and exit
    #[arg(long, value_name = "FILE", conflicts_with_all = STARTS_GAME, conflicts_with = "import")]
    export: Option<PathBuf>,
    /// Merge a backup in, and exit. Settings and an online player that are here already stay
    #[arg(long, value_name = "FILE", conflicts_with_all = STARTS_GAME)]
    import: Option<PathBuf>,
    /// Make text this much larger, from 1 to 2, where the system has no setting for it
    #[arg(long, value_name = "N", value_parser = text_size)]
    text_size: Option<f32>,
    /// Use this language, such as de or pt-BR. One that the game lacks gives English
    #[arg(long, value_name = "TAG")]
    language: Option<String>,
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
    #[cfg_attr(
        any(target_family = "wasm", target_os = "android", target_os = "ios"),
        expect(dead_code, reason = "only a desktop has a choice of folder")
    )]
    pub(crate) data_dir: Option<PathBuf>,
    pub(crate) new_game: Option<NewGame>,
    /// With the seed, if one was given.
    pub(crate) clues: Option<(Size, Grade, Option<u64>)>,
    pub(crate) link: Option<Link>,
    pub(crate) transfer: Option<BackupFile>,
    pub(crate) design: Option<Design>,
    pub(crate) server: Option<ServerAddress>,
    pub(crate) join: Option<MatchCode>,
    pub(crate) window: Option<UVec2>,
    pub(crate) text_size: Option<f32>,
    pub(crate) language: Option<String>,
    pub(crate) report: bool,
}

#[derive(Clone, Debug)]
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page has no files"))]
pub(crate) enum BackupFile {
    Export(PathBuf),
    Import(PathBuf),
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
        let clues =
            flags.clues.map(|grade| (flags.size.unwrap_or(Size::STANDARD), grade, flags.seed));
        if let Some((size, ..)) = clues {
            Clues::new(size, []).map_err(|why| refuse(why.to_string()))?;
        }
        if let (Some(code), None) = (flags.join, &flags.server) {
            return Err(refuse(format!("the match '{code}' needs --server")));
        }
        let Flags {
            data_dir,
            mut design,
            server,
            join,
            window,
            text_size,
            language,
            report,
            code,
            problem_day,
            ..
        } = flags;
        let mut link = code.or(problem_day.map(Link::DailyProblem));
        if let Some(Link::Shared(_, named) | Link::Clues(_, named)) = &mut link {
            design = design.or(*named);
            *named = design;
        }
        let transfer =
            flags.export.map(BackupFile::Export).or(flags.import.map(BackupFile::Import));
        Ok(Self {
            data_dir,
            new_game,
            clues,
            link,
            transfer,
            design,
            server,
            join,
            window,
            text_size,
            language,
            report,
        })
    }

    /// A refusal without the command line's own words, for someone who only tapped a link.
    #[cfg(any(test, target_family = "wasm"))]
    pub(crate) fn explain(error: &clap::Error) -> String {
        let cause = std::error::Error::source(error).map(|cause| cause.to_string());
        cause.unwrap_or_else(|| {
            Locale::default().say(&crate::base::text::msg!("refused-link-parts"))
        })
    }

    /// Whether the launch is for more than resuming.
    pub(crate) fn asks_for_something(&self) -> bool {
        self.new_game.is_some()
            || self.clues.is_some()
            || self.link.is_some()
            || self.join.is_some()
            || self.transfer.is_some()
    }
}

impl Flags {
    fn new_game(&self) -> Result<Option<NewGame>, String> {
        let lesson = self.level.map(NewGame::Level).or(self.problem.map(NewGame::Problem));
        let is_named = self.code.is_some() || self.clues.is_some() || self.problem_day.is_some();
        if lesson.is_some() || is_named {
            return Ok(lesson);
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
    let bytes = read_file(name.as_ref()).map_err(|error| {
        format!(
            "it is neither a preset ({}) nor a readable file: {error}",
            Rules::preset_names().collect::<Vec<_>>().join(", ")
        )
    })?;
    Rules::from_bytes(&bytes).map_err(|error| error.to_string())
}

fn link(text: &str) -> Result<Link, String> {
    read_link(text).map_err(|why| Locale::default().say(&why))
}

fn text_size(text: &str) -> Result<f32, &'static str> {
    text.trim()
        .parse()
        .ok()
        .filter(|size| (1.0..=2.0).contains(size))
        .ok_or("a text size is from 1 to 2, such as 1.5")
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

#[test]
fn a_bad_link_is_explained_without_flags() {
    let refusals = [
        ("--code=AQAI", "cut short"),
        ("--size=7x10", "even"),
        ("--join=12", "9 digits"),
        ("--rules=match", "together"),
    ];
    for (flag, expected) in refusals {
        let said = Options::explain(&Options::parse(["", flag].map(OsString::from)).unwrap_err());
        assert!(
            said.contains(expected) && !said.contains("--") && !said.contains("invalid"),
            "{said}"
        );
    }
}
