//! Whether something lies over an Android activity.

/// From this API on, an activity that shares the screen stays resumed without the focus.
const MULTI_RESUME: i32 = 29;

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::app::hosts) struct Foreground {
    /// Another activity is in front: the share sheet, or a sign-in dialog.
    pub paused: bool,
    /// The focus is lost to those, and to the notification shade.
    pub unfocused: bool,
    pub beside_another_app: bool,
    pub api: i32,
}

impl Foreground {
    pub fn is_covered(self) -> bool {
        match self.beside_another_app {
            true => self.paused && self.api >= MULTI_RESUME,
            false => self.paused || self.unfocused,
        }
    }
}

#[test]
fn a_sheet_or_the_shade_covers_the_board_and_an_app_beside_it_does_not() {
    let in_front = Foreground { api: 35, ..Default::default() };
    let beside = Foreground { unfocused: true, beside_another_app: true, ..in_front };
    let cases = [
        (in_front, false),
        (Foreground { paused: true, ..in_front }, true),
        (Foreground { unfocused: true, ..in_front }, true),
        (beside, false),
        (Foreground { paused: true, ..beside }, true),
        (Foreground { paused: true, api: 28, ..beside }, false),
    ];
    for (state, is_covered) in cases {
        assert_eq!(state.is_covered(), is_covered, "{state:?}");
    }
}
