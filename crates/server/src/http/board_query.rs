//! The query that chooses a leaderboard.

use serde::Deserialize;
use tile_protocol::{MAX_ENTRIES, Period, Reason};

use crate::{
    error::{Result, refuse},
    scores::LAST_DAY,
};

const MAX_QUOTED_CHARS: usize = 40;

#[derive(Deserialize)]
pub struct BoardQuery {
    #[serde(default)]
    pub period: Period,
    /// Text, so that a refusal can quote it.
    day: Option<String>,
    limit: Option<u64>,
}

impl BoardQuery {
    pub fn limit(&self) -> u32 {
        self.limit.map_or(MAX_ENTRIES, |limit| limit.min(MAX_ENTRIES.into()) as u32)
    }

    /// The date that is asked for, if one is.
    pub fn day(&self) -> Result<Option<u32>> {
        let Some(text) = &self.day else { return Ok(None) };
        let why = match text.parse() {
            _ if self.period != Period::Daily => "it goes only with period=daily".into(),
            Ok(day @ 0..=LAST_DAY) => return Ok(Some(day)),
            _ => format!("it must count the days since 1970-01-01, from 0 to {LAST_DAY}"),
        };
        let quoted: String = text.chars().take(MAX_QUOTED_CHARS).collect();
        Err(refuse(Reason::Malformed, format!("The day {quoted:?} can't be used: {why}.")))
    }
}
