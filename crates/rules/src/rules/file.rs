//! Rules as they stand in a file.

use ron::ser::PrettyConfig;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::entries::entries;
use super::tokens::tokens;
use super::{MaskShape, MoveStones, Rules, RulesError, RulesProblem, values};
use crate::text::decode;
use crate::{Capture, Captured, Scoring, Size, Square};

/// [`Rules`] before they are checked, with sizes and squares as pairs of numbers.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Rules", default, deny_unknown_fields)]
pub(super) struct RuleFile {
    #[serde(deserialize_with = "known_version")]
    pub version: u32,
    pub name: String,
    pub size: (usize, usize),
    pub mask_turns: u8,
    pub mask_shape: MaskShape,
    pub free_at: u8,
    pub move_stones: MoveStones,
    pub trash: bool,
    pub trash_takes_turn: bool,
    pub scoring: Scoring,
    pub blocked: Vec<(usize, usize)>,
    #[serde(skip_serializing_if = "is_default")]
    pub capture: Capture,
    #[serde(skip_serializing_if = "is_default")]
    pub captured: Captured,
}

/// Rules without captures have one written form, which the samples of version 1 hold them to.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Checked while reading, so that a newer file is refused for its version, not for a new field.
fn known_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    match u32::deserialize(deserializer)? {
        Rules::VERSION => Ok(Rules::VERSION),
        other => Err(D::Error::custom(unknown_version(other))),
    }
}

pub(super) fn unknown_version(version: u32) -> String {
    format!("this release reads version {}, not {version}", Rules::VERSION)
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
    /// Reads and checks the text of a rule file: RON, JSON, or plain lines of `field: value`.
    pub fn from_ron(text: &str) -> Result<Self, RulesError> {
        Self::from_bytes(text.as_bytes())
    }

    /// A rule file with every field, except `capture` and `captured` where they have their defaults.
    pub fn to_ron(&self) -> String {
        let layout = PrettyConfig::new().compact_arrays(true).new_line("\n");
        ron::ser::to_string_pretty(self, layout).expect("RON can write every field") + "\n"
    }

    /// Reads and checks a rule file in UTF-8, or in UTF-16 with a byte-order mark.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RulesError> {
        if bytes.len() > Self::MAX_FILE_BYTES {
            let cause = format!("a rule file may be no longer than {} bytes", Self::MAX_FILE_BYTES);
            return Err(RulesError::new(RulesProblem::TooLong, None, cause));
        }
        let text = decode(bytes).map_err(|why| {
            RulesError::new(RulesProblem::NotText, Some(why.line), why.to_string())
        })?;
        // RON ends a comment only at a line feed, and insists on one.
        let text = text.replace("\r\n", "\n").replace('\r', "\n") + "\n";
        let tokens = tokens(&text);
        let entries = entries(&tokens);
        // RON has rare forms, such as raw strings, that only its own parser reads.
        let file = match ron::from_str(&text) {
            Ok(file) => file,
            Err(_) => values::read(entries.as_ref().map_err(RulesError::clone)?)?,
        };
        Self::try_from(file).map_err(|error| {
            let field = error.field.as_deref().unwrap_or_default();
            let line = entries.iter().flatten().find(|entry| entry.is(field)).map(|it| it.line);
            RulesError { line, ..error }
        })
    }
}
