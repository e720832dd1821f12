//! What a button or a key asks for, and the one place that hands it on.

use bevy::prelude::*;
use tile_rules::Colour;

use super::{clue_focus::FocusAction, traced::Trace};
use crate::{
    base::{
        schedule::GameSystems,
        settings::{ChangeSettings, Settings},
        text::{Language, msg},
        toasts::{DismissToast, Toasts},
    },
    features::{
        backup::BackupAction,
        clues::DealClues,
        daily::{Daily, OpenDaily},
        games::GamesAction,
        journey::{Journey, OpenLevel},
        language::ChooseLanguage,
        lessons::{StartLesson, Topic},
        online::{LobbyAction, MatchAction, PlayerAction, SeekAction},
        review::ReviewAction,
        screens::{Screen, Screens},
        setup::SetupAction,
        share::ShareAction,
    },
    game::{Game, Intent},
    interaction::{layout::ResetView, selection::SelectionAction},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>().add_systems(Update, dispatch.in_set(GameSystems::Dispatch));
}

#[derive(Message, Clone, Debug, PartialEq)]
pub(crate) enum Action {
    /// Sends the intent, and returns to the board.
    Play(Intent),
    /// Shows a hint, or first the warning that it unranks the game.
    Hint,
    /// What a long press on the board does, with word that the game before is kept.
    LongPress,
    /// The puzzle of this date.
    Daily(Daily, u32),
    Level(u16),
    Clues(DealClues),
    Focus(FocusAction),
    Trace(Colour),
    Games(GamesAction),
    Backup(BackupAction),
    Selection(SelectionAction),
    ResetView,

    Open(Screen),
    /// Shows this screen in place of the top one, as a tab does.
    Switch(Screen),
    Back,
    DismissToast,

    Change(Settings),
    /// `None` follows the system.
    ChooseLanguage(Option<Language>),
    SetUp(SetupAction),
    Learn(Topic),
    Review(ReviewAction),
    Share(ShareAction),

    Lobby(LobbyAction),
    Match(MatchAction),
    Seek(SeekAction),
    Player(PlayerAction),
    /// Answers whether ranked scores may go to the server.
    PostScores(bool),
}

impl Action {
    /// What a slider asks for at this place along it, from 0 to 1. `None` for any other button.
    pub fn slid_to(&self, place: f32) -> Option<Self> {
        matches!(self, Self::Review(ReviewAction::Seek(_)))
            .then_some(Self::Review(ReviewAction::Seek(place)))
    }

    /// Whether two in one frame do what two in a row would.
    pub fn repeats(&self) -> bool {
        matches!(
            self,
            Self::Play(Intent::Undo | Intent::Redo | Intent::TurnLine(_))
                | Self::Review(ReviewAction::Step(_))
                | Self::Lobby(LobbyAction::Type(_) | LobbyAction::Erase)
        ) || matches!(self, Self::Change(_) | Self::SetUp(SetupAction::Change(_)) | Self::Switch(_))
    }
}

/// It has no `_` arm, so an action that nothing handles doesn't compile.
fn dispatch(
    mut actions: MessageReader<Action>,
    mut commands: Commands,
    (mut screens, mut toasts): (ResMut<Screens>, ResMut<Toasts>),
    (game, settings): (Res<Game>, Res<Settings>),
) {
    for action in actions.read().cloned() {
        match action {
            Action::Play(intent) => {
                screens.close_all();
                commands.write_message(intent).write_message(LobbyAction::StopOpening)
            }
            Action::Hint if game.puzzle().is_some_and(|it| it.hint_would_unrank()) => {
                screens.open(Screen::HintWarning);
                commands.write_message(Intent::Settle)
            }
            Action::Hint => commands.write_message(Intent::Hint),
            Action::LongPress => {
                if game.puzzle().is_some_and(|it| !it.is_solved()) {
                    toasts.push(msg!("game-kept"));
                }
                commands.write_message(game.long_press())
            }
            Action::Daily(daily, day) => {
                let design = if daily == Daily::Clues {
                    game.clue_design()
                } else {
                    game.own_session().design()
                };
                commands
                    .write_message(OpenDaily { daily, day, design })
                    .write_message(LobbyAction::StopOpening)
            }
            Action::Level(level) => {
                screens.close_all();
                commands.write_message(OpenLevel(level)).write_message(LobbyAction::StopOpening)
            }
            Action::Clues(deal) => {
                commands.write_message(deal).write_message(LobbyAction::StopOpening)
            }
            Action::Trace(colour) => commands.write_message(Trace(colour)),
            Action::Focus(action) => commands.write_message(action),
            Action::Games(action) => commands.write_message(action),
            Action::Backup(action) => commands.write_message(action),
            Action::Selection(action) => commands.write_message(action),
            Action::ResetView => commands.write_message(ResetView),

            Action::Open(screen) => {
                screens.open(screen);
                if matches!(screen, Screen::Keypad(_)) {
                    commands.write_message(LobbyAction::ClearCode);
                }
                commands.write_message(Intent::Settle).write_message(SelectionAction::Empty)
            }
            Action::Switch(screen) => {
                screens.close_top();
                screens.open(screen);
                continue;
            }
            Action::Back => {
                screens.close_top();
                continue;
            }
            Action::DismissToast => commands.write_message(DismissToast),

            Action::Change(settings) => commands.write_message(ChangeSettings(settings)),
            Action::ChooseLanguage(language) => commands.write_message(ChooseLanguage(language)),
            Action::SetUp(action) => commands.write_message(action),
            Action::Learn(topic) => commands.write_message(StartLesson(topic)),
            Action::Review(action) => {
                screens.close_all();
                commands.write_message(action)
            }
            Action::Share(action) => commands.write_message(action),

            Action::Lobby(action) => commands.write_message(action),
            Action::Seek(action) => commands.write_message(action),
            Action::Player(action) => commands.write_message(action),
            Action::Match(action) => commands.write_message(action),
            Action::PostScores(agrees) => {
                screens.close_top();
                let answered = Settings { post_scores: Some(agrees), ..*settings };
                commands.write_message(ChangeSettings(answered))
            }
        };
    }
}

/// Another puzzle like the one on the board, or the journey's next.
pub(crate) fn next_puzzle(game: &Game, journey: &Journey) -> Action {
    match (game.session().level(), game.clues().and_then(|it| it.origin().recipe())) {
        (Some(level), _) => {
            journey.next_after(level).map_or(Action::Open(Screen::Journey), Action::Level)
        }
        (_, Some(recipe)) => Action::Clues(DealClues::Fresh(recipe.size, recipe.grade)),
        _ => Action::Play(game.new_board()),
    }
}
