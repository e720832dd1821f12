//! Which screens are open over the board.

use bevy::prelude::*;
use tile_client::protocol::TransferCode;
use tile_model::{Course, GameId, Practice};
use tile_rules::Design;

use super::leaderboard::Listing;
use crate::base::opaque::Opaque;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Screens>().add_message::<GameChosen>();
}

/// The player has turned to another game, so nothing that is still loading may take the board.
#[derive(Message)]
pub(crate) struct GameChosen;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Screen {
    /// The first launch's one question.
    Welcome,
    Menu,
    /// What lies behind the home's first door.
    Puzzles,
    You,
    Games,
    /// What can be done with one game of the list.
    Game(GameId),
    TooManyGames,
    /// This start has left out a game that stopped the two before.
    LeftOut,
    /// Another copy of the game has taken over.
    OtherCopy,
    /// A backup has other settings, or another player, than this device.
    WhichSettings,
    WhichPlayer,
    /// With this chapter open, or else the one to go on with.
    Map(Course, Option<usize>),
    /// What to know before a course's game.
    Practice(Practice),
    /// With this date chosen.
    Calendar(u32),
    Designs,
    DesignHelp(Design),
    Leaderboard(Listing),
    Help(Course),
    Settings,
    Language,
    About,
    Privacy,
    /// The code that carries the player to another device.
    Transfer,
    /// The code of another player is about to replace this device's.
    ConfirmTakeOver(TransferCode),
    /// A page, so that the clock of the new board waits for the answer.
    AskToPost,
    ConfirmDelete,
    /// A [`ModeScreen`].
    OfMode(Form, Opaque),
}

/// A mode's own enum of screens.
pub(crate) trait ModeScreen: Copy + PartialEq + Send + Sync + 'static {
    fn form(self) -> Form;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Form {
    /// As the report has it.
    pub name: &'static str,
    /// A dialog leaves what is under it in view. A page hides the board, and so stops the clock.
    pub is_dialog: bool,
    /// Enter presses its last button when none is in focus. It never does where that destroys.
    pub has_usual_answer: bool,
}

impl Form {
    pub fn page(name: &'static str) -> Self {
        Self { name, is_dialog: false, has_usual_answer: false }
    }

    pub fn dialog(name: &'static str) -> Self {
        Self { is_dialog: true, ..Self::page(name) }
    }

    pub fn with_usual_answer(self) -> Self {
        Self { has_usual_answer: true, ..self }
    }
}

impl<T: ModeScreen> From<T> for Screen {
    fn from(screen: T) -> Self {
        Self::OfMode(screen.form(), Opaque::new(screen))
    }
}

impl Screen {
    pub fn of_mode<T: ModeScreen>(&self) -> Option<T> {
        if let Self::OfMode(_, screen) = self { screen.get().copied() } else { None }
    }

    pub fn form(&self) -> Form {
        match self {
            Self::Welcome => Form::dialog("welcome"),
            Self::Menu => Form::page("menu"),
            Self::Puzzles => Form::page("puzzles"),
            Self::You => Form::page("you"),
            Self::Games => Form::page("games"),
            Self::Game(_) => Form::dialog("game"),
            Self::TooManyGames => Form::dialog("too-many-games"),
            Self::LeftOut => Form::dialog("left-out"),
            Self::OtherCopy => Form::page("other-copy"),
            Self::WhichSettings => Form::dialog("which-settings"),
            Self::WhichPlayer => Form::dialog("which-player"),
            Self::Map(Course::Journey, _) => Form::page("journey"),
            Self::Map(Course::Stones, _) => Form::page("course"),
            Self::Practice(_) => Form::page("practice").with_usual_answer(),
            Self::Calendar(_) => Form::page("calendar"),
            Self::Designs => Form::page("designs"),
            Self::DesignHelp(_) => Form::page("design-help"),
            Self::Leaderboard(_) => Form::page("leaderboard"),
            Self::Help(_) => Form::page("learn"),
            Self::Settings => Form::page("settings"),
            Self::Language => Form::page("language"),
            Self::About => Form::page("about"),
            Self::Privacy => Form::page("privacy"),
            Self::Transfer => Form::page("transfer"),
            Self::ConfirmTakeOver(_) => Form::dialog("confirm-take-over"),
            Self::AskToPost => Form::page("ask-to-post"),
            Self::ConfirmDelete => Form::dialog("confirm-delete"),
            Self::OfMode(form, _) => *form,
        }
    }
}

/// Back closes the last one.
#[derive(Resource, Default)]
pub(crate) struct Screens(Vec<Screen>);

impl Screens {
    pub fn top(&self) -> Option<Screen> {
        self.0.last().cloned()
    }

    pub fn top_of_mode<T: ModeScreen>(&self) -> Option<T> {
        self.0.last()?.of_mode()
    }

    /// Of the top screen, or of the board.
    pub fn name(&self) -> &'static str {
        self.0.last().map_or("board", |screen| screen.form().name)
    }

    /// The screen that hides the board, if one does.
    pub fn page(&self) -> Option<Screen> {
        self.0.iter().rfind(|screen| !screen.form().is_dialog).cloned()
    }

    pub fn open(&mut self, screen: Screen) {
        // Two thumbs on one button open it once.
        self.0.retain(|open| open.form().name != screen.form().name);
        self.0.push(screen);
    }

    pub fn close_top(&mut self) {
        self.0.pop();
    }

    pub fn close_dialog(&mut self) {
        self.0.pop_if(|screen| screen.form().is_dialog);
    }

    #[cfg(target_family = "wasm")]
    pub fn depth(&self) -> usize {
        self.0.len()
    }

    pub fn close_all(&mut self) {
        self.0.clear();
    }
}
