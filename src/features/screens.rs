//! Which screens are open over the board.

use bevy::prelude::*;
use tile_model::GameId;
use tile_rules::{Colour, Design, Size, clues::Grade};

use crate::features::leaderboard::Listing;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Screens>();
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Screen {
    Menu,
    Games,
    /// What can be done with one game of the list.
    Game(GameId),
    TooManyGames,
    /// A backup has other settings, or another player, than this device.
    WhichSettings,
    WhichPlayer,
    /// Starts puzzles; the size is that of the next.
    Puzzle(Size),
    /// Starts clue puzzles, of this size and grade.
    Clues(Size, Grade),
    Journey,
    /// With this date chosen.
    Calendar(u32),
    Designs,
    DesignHelp(Design),
    Stones,
    Rules,
    RuleTest,
    Leaderboard(Listing),
    Statistics,
    Learn,
    Settings,
    Language,
    About,
    Privacy,
    Online,
    Keypad(Code),
    Ladder,
    /// The code that carries the player to another device.
    Transfer,
    /// The code of another player is about to replace this device's.
    ConfirmTakeOver,
    /// The online match that is on the board.
    Match,
    HintWarning,
    AskToPost,
    ConfirmResign(GameId),
    ConfirmDelete,
    ConfirmDone,
    Strings(Colour),
}

/// What a keypad takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Code {
    Match,
    Transfer,
}

impl Screen {
    /// A dialog leaves what is under it in view. A page hides the board, and so stops the clock.
    pub fn is_dialog(self) -> bool {
        matches!(
            self,
            Self::HintWarning
                | Self::RuleTest
                | Self::AskToPost
                | Self::Game(_)
                | Self::TooManyGames
                | Self::WhichSettings
                | Self::WhichPlayer
                | Self::ConfirmDone
                | Self::ConfirmTakeOver
                | Self::ConfirmResign(_)
                | Self::ConfirmDelete
                | Self::Strings(_)
        )
    }

    /// Whether Enter presses its last button when none is in focus. It never does where that destroys.
    pub fn has_usual_answer(self) -> bool {
        matches!(self, Self::HintWarning | Self::ConfirmDone | Self::Strings(_) | Self::Keypad(_))
    }

    /// As the report has it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Menu => "menu",
            Self::Games => "games",
            Self::Game(_) => "game",
            Self::TooManyGames => "too-many-games",
            Self::WhichSettings => "which-settings",
            Self::WhichPlayer => "which-player",
            Self::Puzzle(_) => "puzzle",
            Self::Clues(..) => "clues",
            Self::Journey => "journey",
            Self::Calendar(_) => "calendar",
            Self::Designs => "designs",
            Self::DesignHelp(_) => "design-help",
            Self::Stones => "stones",
            Self::RuleTest => "rule-test",
            Self::Rules => "rules",
            Self::Leaderboard(_) => "leaderboard",
            Self::Statistics => "statistics",
            Self::Learn => "learn",
            Self::Settings => "settings",
            Self::Language => "language",
            Self::About => "about",
            Self::Privacy => "privacy",
            Self::AskToPost => "ask-to-post",
            Self::Online => "online",
            Self::Keypad(_) => "keypad",
            Self::Ladder => "ladder",
            Self::Transfer => "transfer",
            Self::ConfirmTakeOver => "confirm-take-over",
            Self::Match => "match",
            Self::ConfirmResign(_) => "confirm-resign",
            Self::ConfirmDelete => "confirm-delete",
            Self::HintWarning => "hint-warning",
            Self::ConfirmDone => "confirm-done",
            Self::Strings(_) => "strings",
        }
    }
}

/// Back closes the last one.
#[derive(Resource, Default)]
pub(crate) struct Screens(Vec<Screen>);

impl Screens {
    pub fn top(&self) -> Option<Screen> {
        self.0.last().copied()
    }

    /// The screen that hides the board, if one does.
    pub fn page(&self) -> Option<Screen> {
        self.0.iter().copied().rfind(|screen| !screen.is_dialog())
    }

    pub fn open(&mut self, screen: Screen) {
        // Two thumbs on one button open it once.
        self.0.retain(|open| open.name() != screen.name());
        self.0.push(screen);
    }

    pub fn close_top(&mut self) {
        self.0.pop();
    }

    pub fn close_dialog(&mut self) {
        self.0.pop_if(|screen| screen.is_dialog());
    }

    #[cfg(target_family = "wasm")]
    pub fn depth(&self) -> usize {
        self.0.len()
    }

    pub fn close_all(&mut self) {
        self.0.clear();
    }
}
