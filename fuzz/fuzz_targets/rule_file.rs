//! Rule files, their checks, and the search for a mistake's line and field.

#![no_main]

use tile_fuzz::{check_refusal, play};
use tile_rules::{Rules, Shared};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(rules) = Rules::from_bytes(bytes).map_err(check_refusal) else { return };
    assert_eq!(Rules::from_ron(&rules.to_ron()).as_ref(), Ok(&rules));
    // With a comment that is no RON, the forgiving reader has to give the same rules.
    assert_eq!(Rules::from_ron(&format!("#\n{}", rules.to_ron())).as_ref(), Ok(&rules));
    let shared = Shared::Rules(rules.clone());
    assert_eq!(shared.to_string().parse(), Ok(shared));
    play(rules);
});
