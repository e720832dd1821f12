//! A rule set's name is a player's own text, so it reaches nobody else.

use std::sync::LazyLock;

use tile_rules::Rules;

/// The name of all rules that are not a preset.
pub const CUSTOM_RULES: &str = "Custom";

/// The rules as another player may see them. Only a preset keeps its name.
///
/// ```
/// use tile_protocol::nameless;
/// use tile_rules::Rules;
///
/// let mut rules = Rules::preset("duel").unwrap();
/// assert_eq!(nameless(rules.clone()).name, "Duel");
/// rules.mask_turns += 1;
/// assert_eq!(nameless(rules).name, "Custom");
/// ```
pub fn nameless(mut rules: Rules) -> Rules {
    static PRESETS: LazyLock<Vec<Rules>> =
        LazyLock::new(|| Rules::preset_names().filter_map(Rules::preset).collect());
    if !PRESETS.contains(&rules) {
        rules.name = CUSTOM_RULES.into();
    }
    rules
}
