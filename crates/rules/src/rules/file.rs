//! Rules as they stand in a file.

use ron::ser::PrettyConfig;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::{MaskShape, MoveStones, Rules, RulesError, locate};
use crate::{Capture, Captured, Scoring, Size, Square};

/// [`Rules`] before they are checked, with sizes and squares as pairs of numbers.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Rules", default, deny_unknown_fields)]
pub(super) struct RuleFile {
    #[serde(deserialize_with = "known_version")]
    version: u32,
    name: String,
    size: (usize, usize),
    mask_turns: u8,
    mask_shape: MaskShape,
    free_at: u8,
    move_stones: MoveStones,
    trash: bool,
    trash_takes_turn: bool,
    scoring: Scoring,
    blocked: Vec<(usize, usize)>,
    #[serde(skip_serializing_if = "is_default")]
    capture: Capture,
    #[serde(skip_serializing_if = "is_default")]
    captured: Captured,
}

/// The first release refuses a field that it doesn't know, so a later one is written only if needed.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Checked while reading, so that a newer file is refused for its version, not for a new field.
fn known_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    match u32::deserialize(deserializer)? {
        Rules::VERSION => Ok(Rules::VERSION),
        other => Err(D::Error::custom(format!(
            "this release reads version {}, not {other}",
            Rules::VERSION
        ))),
    }
}

impl Default for RuleFile {
    fn default() -> Self {
        Rules::default().into()
    }
}

impl From<Rules> for RuleFile {
    fn from(rules: Rules) -> Self {
        let one_based = |tile: &Square| (usize::from(tile.column) + 1, usize::from(tile.row) + 1);
        Self {
            version: Rules::VERSION,
            name: rules.name,
            size: (rules.size.columns().into(), rules.size.rows().into()),
            mask_turns: rules.mask_turns,
            mask_shape: rules.mask_shape,
            free_at: rules.free_at,
            move_stones: rules.move_stones,
            trash: rules.trash,
            trash_takes_turn: rules.trash_takes_turn,
            scoring: rules.scoring,
            blocked: rules.blocked.iter().map(one_based).collect(),
            capture: rules.capture,
            captured: rules.captured,
        }
    }
}

impl TryFrom<RuleFile> for Rules {
    type Error = RulesError;

    fn try_from(file: RuleFile) -> Result<Self, RulesError> {
        let (columns, rows) = file.size;
        let size = Size::from_sides(columns, rows)
            .map_err(|_| RulesError::in_field("size", super::unfit_size(columns, rows)))?;
        let blocked = file.blocked.into_iter().map(|(column, row)| {
            Square::from_one_based(column, row)
                .map_err(|_| RulesError::in_field("blocked", super::off_board(column, row, size)))
        });
        let rules = Self {
            name: file.name,
            size,
            mask_turns: file.mask_turns,
            mask_shape: file.mask_shape,
            free_at: file.free_at,
            move_stones: file.move_stones,
            trash: file.trash,
            trash_takes_turn: file.trash_takes_turn,
            scoring: file.scoring,
            blocked: blocked.collect::<Result<_, _>>()?,
            capture: file.capture,
            captured: file.captured,
        };
        rules.validate().map(|()| rules)
    }
}

impl Rules {
    /// Reads and checks the text of a rule file.
    pub fn from_ron(text: &str) -> Result<Self, RulesError> {
        check_length(text.len())?;
        Self::from_text(text)
    }

    /// Reads and checks a rule file in UTF-8, or in UTF-16 with a byte-order mark.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RulesError> {
        check_length(bytes.len())?;
        Self::from_text(&decode(bytes)?)
    }

    /// A rule file with every field, except `capture` and `captured` where they have their defaults.
    pub fn to_ron(&self) -> String {
        let layout = PrettyConfig::new().compact_arrays(true).new_line("\n");
        ron::ser::to_string_pretty(self, layout).expect("RON can write every field") + "\n"
    }

    fn from_text(text: &str) -> Result<Self, RulesError> {
        // RON ends a comment only at a line feed, and insists on one.
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let text = text + "\n";
        let file: RuleFile =
            ron::from_str(&text).map_err(|error| locate::syntax_error(&text, &error))?;
        Self::try_from(file).map_err(|error| locate::with_line(&text, error))
    }
}

fn check_length(bytes: usize) -> Result<(), RulesError> {
    if bytes <= Rules::MAX_FILE_BYTES {
        return Ok(());
    }
    let cause = format!("a rule file may be no longer than {} bytes", Rules::MAX_FILE_BYTES);
    Err(RulesError { line: None, field: None, cause })
}

fn decode(bytes: &[u8]) -> Result<String, RulesError> {
    let unreadable =
        |line| RulesError { line, field: None, cause: "this is not text; save it as UTF-8".into() };
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16(&units).map_err(|_| unreadable(None))
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ => str::from_utf8(bytes).map(str::to_owned).map_err(|error| {
            unreadable(Some(bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count()))
        }),
    }
}
