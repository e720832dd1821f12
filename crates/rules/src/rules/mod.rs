//! The rules of the stone game, as data.

mod entries;
mod error;
mod file;
mod tokens;
mod values;

use serde::{Deserialize, Serialize};

pub use error::{RulesError, RulesProblem};

use crate::notation::quote;
use crate::tile_set::{MAX_TILES, TileSet};
use crate::{Capture, Captured, Move, Scoring, Size, Square};

/// Which tiles round a stone are masked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum MaskShape {
    /// Those that share an edge or a corner.
    Eight,
    /// Those that share an edge.
    Four,
}

/// Whose stones a player may move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum MoveStones {
    /// Either colour.
    Any,
    /// The player's own.
    Own,
    /// None.
    Never,
}

/// A rule file. The default is the preset `classic`.
///
/// ```
/// use tile_rules::{Rules, Scoring};
///
/// let rules = Rules::from_ron("(size: (6, 6), scoring: Links)")?;
/// assert_eq!((rules.scoring, rules.mask_turns), (Scoring::Links, 2));
///
/// let mistake = Rules::from_ron("(size: (5, 6))").unwrap_err();
/// assert_eq!((mistake.line, mistake.field.as_deref()), (Some(1), Some("size")));
/// # Ok::<(), tile_rules::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "file::RuleFile", try_from = "file::RuleFile")]
#[non_exhaustive]
pub struct Rules {
    /// What players see.
    pub name: String,
    /// Columns and rows.
    pub size: Size,
    /// How many turns a mask lasts; 0 for no masks.
    pub mask_turns: u8,
    /// Which tiles a mask covers.
    pub mask_shape: MaskShape,
    /// With this many empty tiles or fewer, none is masked.
    pub free_at: u8,
    /// Whose stones a player may move.
    pub move_stones: MoveStones,
    /// Whether a player may trash any stone.
    pub trash: bool,
    /// If not, trashing is no turn and ages no mask.
    pub trash_takes_turn: bool,
    /// What a string is worth.
    pub scoring: Scoring,
    /// Tiles that take no stone and don't count as empty.
    pub blocked: Vec<Square>,
    /// Which stones a landing stone takes, unless `free_at` tiles or fewer are then empty.
    pub capture: Capture,
    /// What becomes of them.
    pub captured: Captured,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            name: "Classic".into(),
            size: Size::STANDARD,
            mask_turns: 2,
            mask_shape: MaskShape::Eight,
            free_at: 9,
            move_stones: MoveStones::Any,
            trash: true,
            trash_takes_turn: true,
            scoring: Scoring::Power(10),
            blocked: Vec::new(),
            capture: Capture::Never,
            captured: Captured::Removed,
        }
    }
}

/// Each preset's name and file.
const PRESET_FILES: &[(&str, &str)] = &[
    ("classic", include_str!("../../../../assets/rules/classic.ron")),
    ("match", include_str!("../../../../assets/rules/match.ron")),
    ("duel", include_str!("../../../../assets/rules/duel.ron")),
    ("tournament", include_str!("../../../../assets/rules/tournament.ron")),
    ("quick", include_str!("../../../../assets/rules/quick.ron")),
];

impl Rules {
    /// The version of the file format that this release reads and writes.
    pub(crate) const VERSION: u32 = 1;
    /// The largest rule file that is read.
    pub const MAX_FILE_BYTES: usize = 65_536;
    /// The longest that a mask may last.
    pub const MAX_MASK_TURNS: u8 = MAX_TILES as u8;
    /// The longest name.
    const MAX_NAME_CHARS: usize = 60;

    /// The names that [`Self::preset`] knows. Later releases may add to them.
    ///
    /// ```
    /// use tile_rules::Rules;
    ///
    /// assert!(Rules::preset_names().any(|name| name == "quick"));
    /// assert!(Rules::preset_names().all(|name| Rules::preset(name).is_some()));
    /// ```
    pub fn preset_names() -> impl Iterator<Item = &'static str> + Clone {
        PRESET_FILES.iter().map(|&(name, _)| name)
    }

    /// The built-in rules of this name, in either letter case.
    pub fn preset(name: &str) -> Option<Self> {
        let (_, file) = PRESET_FILES.iter().find(|(id, _)| id.eq_ignore_ascii_case(name.trim()))?;
        Self::from_ron(file).ok()
    }

    /// The same rules on a board of another size, less the blocked tiles that fall off it.
    #[must_use]
    pub fn resized(mut self, size: Size) -> Self {
        self.blocked.retain(|&square| size.contains(square));
        Self { size, ..self }
    }

    /// Checks that a game can be played by these rules.
    pub fn validate(&self) -> Result<(), RulesError> {
        let refuse = |field, cause: String| Err(RulesError::in_field(field, cause));
        let Self { name, size, mask_turns, blocked, .. } = self;
        if name.chars().count() > Self::MAX_NAME_CHARS || name.contains(char::is_control) {
            let (name, limit) = (quote(name), Self::MAX_NAME_CHARS);
            return refuse("name", format!("{name} must be one line of up to {limit} characters"));
        }
        if !size.fits_stones() {
            return refuse("size", unfit_size(size.columns().into(), size.rows().into()));
        }
        if *mask_turns > Self::MAX_MASK_TURNS {
            let limit = Self::MAX_MASK_TURNS;
            return refuse("mask_turns", format!("{mask_turns} is over the limit of {limit}"));
        }
        if let Scoring::Power(base @ ..2) = self.scoring {
            return refuse("scoring", format!("the base of Power({base}) must be 2 or more"));
        }
        if let Some(Square { column, row }) = blocked.iter().find(|&&tile| !size.contains(tile)) {
            let (column, row) = (usize::from(*column) + 1, usize::from(*row) + 1);
            return refuse("blocked", off_board(column, row, *size));
        }
        if self.blocked_tiles().len() == size.tiles() {
            return refuse("blocked", format!("the {size} board has no tile left to play on"));
        }
        if blocked.len() > MAX_TILES {
            return refuse("blocked", format!("{} entries are over {MAX_TILES}", blocked.len()));
        }
        Ok(())
    }

    /// Whether a stone may be moved or trashed.
    pub(crate) fn lets_stones_be_lifted(&self) -> bool {
        self.trash || self.move_stones != MoveStones::Never
    }

    pub(crate) fn takes_turn(&self, played: Move) -> bool {
        self.trash_takes_turn || !matches!(played, Move::Trash(_))
    }

    pub(crate) fn blocked_tiles(&self) -> TileSet {
        self.blocked.iter().copied().collect()
    }
}

fn unfit_size(columns: usize, rows: usize) -> String {
    let (least, most) = (Size::MIN_SIDE, Size::MAX_STONES_SIDE);
    format!("each side of ({columns}, {rows}) must be even, from {least} to {most}")
}

fn off_board(column: usize, row: usize, size: Size) -> String {
    format!("({column}, {row}) is off the {size} board, whose tiles count from (1, 1)")
}
