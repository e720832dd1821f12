//! Which rules a game can play. One of the first release says nothing, and knows no later rule.

use serde::Deserialize;
use tile_protocol::Reason;
use tile_rules::Rules;

use crate::error::{Result, refuse};

#[derive(Deserialize)]
pub struct Abilities {
    /// Names, separated by commas. A later game may know some that this server doesn't.
    #[serde(default)]
    plays: String,
}

impl Abilities {
    pub fn check(&self, rules: &Rules) -> Result<()> {
        if rules.suits_first_release() || self.plays.split(',').any(|name| name == "captures") {
            return Ok(());
        }
        Err(refuse(Reason::Illegal, "This match has captures. Update the game to play it."))
    }
}
