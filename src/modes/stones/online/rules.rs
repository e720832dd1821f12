//! A rule set's name is a player's own text, so it stays on their device.

use tile_model::UNSAVED;
use tile_rules::Rules;

use crate::modes::{prelude::*, stones::words};

/// As they are sent to another player, and as they are taken from one.
pub(super) fn nameless(mut rules: Rules) -> Rules {
    let is_preset = Rules::preset_names().filter_map(Rules::preset).any(|it| it == rules);
    if !is_preset {
        rules.name = UNSAVED.into();
    }
    rules
}

/// Another program may have sent any name.
pub(crate) fn rules_title(name: &str) -> Phrase {
    match words::rules_name(name) {
        preset @ Phrase::Message { .. } if name != UNSAVED => preset,
        _ => msg!("online-custom-rules"),
    }
}
