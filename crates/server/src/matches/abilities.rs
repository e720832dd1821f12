//! Which rules a game can play. One of the first release says nothing, and knows no later rule.

use serde::Deserialize;
use tile_rules::Rules;

use crate::error::Result;

#[derive(Clone, Deserialize)]
pub struct Abilities {}

impl Abilities {
    pub fn check(&self, _rules: &Rules) -> Result<()> {
        Ok(())
    }
}
