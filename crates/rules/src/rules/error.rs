//! Why rules are refused.

use std::fmt;

/// The kind of a [`RulesError`], for a program that words it in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RulesProblem {
    /// The file is over [`Rules::MAX_FILE_BYTES`](crate::Rules::MAX_FILE_BYTES).
    TooLong,
    /// The file is neither UTF-8 nor UTF-16.
    NotText,
    /// The file has nothing but spaces and comments.
    Empty,
    /// A bracket, quote, colon or comma is missing, or one too many.
    Punctuation,
    /// Rules have no field of this name.
    UnknownField,
    /// The field is given twice.
    RepeatedField,
    /// The field's value can't be read, or is not allowed.
    Value,
}

/// A mistake in a set of rules.
///
/// ```
/// use tile_rules::{Rules, RulesProblem};
///
/// let mistake = Rules::from_ron("trash: maybe").unwrap_err();
/// assert_eq!((mistake.problem, mistake.field.as_deref()), (RulesProblem::Value, Some("trash")));
/// assert_eq!(mistake.cause, "\"maybe\" can't be read; write `true` or `false`");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct RulesError {
    /// The line of the file, from 1, if the rules came from one.
    pub line: Option<usize>,
    /// The field, if the mistake is in one.
    pub field: Option<String>,
    /// What is wrong.
    pub cause: String,
    /// What kind of mistake it is.
    pub problem: RulesProblem,
}

impl RulesError {
    pub(super) fn new(problem: RulesProblem, line: Option<usize>, cause: String) -> Self {
        Self { line, field: None, cause, problem }
    }

    pub(super) fn in_field(field: &str, cause: String) -> Self {
        Self { field: Some(field.into()), ..Self::new(RulesProblem::Value, None, cause) }
    }
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, &self.field) {
            (Some(line), Some(field)) => write!(f, "line {line}, field `{field}`: ")?,
            (Some(line), None) => write!(f, "line {line}: ")?,
            (None, Some(field)) => write!(f, "field `{field}`: ")?,
            (None, None) => {}
        }
        f.write_str(&self.cause)
    }
}
