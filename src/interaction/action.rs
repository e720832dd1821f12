//! What a button or a key asks for, and the one place that hands it on.

use tile_model::{Edit, Lesson, Mode};

use super::layout::ResetView;
use crate::{
    base::{opaque::Opaque, settings::ChangeSettings, text::Language, toasts::DismissToast},
    features::{
        backup::BackupAction,
        courses::OpenLesson,
        daily::OpenDaily,
        games::GamesAction,
        language::ChooseLanguage,
        online::PlayerAction,
        review::ReviewAction,
        screens::{GameChosen, Screen, Screens},
        share::ShareAction,
    },
    game::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>().add_systems(Update, dispatch.in_set(Dispatch));
    app.configure_sets(Update, Dispatch.in_set(GameSystems::Dispatch));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Dispatch;

#[derive(Message, Clone, Debug, PartialEq)]
pub(crate) enum Action {
    /// Sends the intent, and returns to the board.
    Play(Intent),
    /// Sends the intent, and no more.
    Send(Intent),
    /// That mode's puzzle of this date.
    Daily(Mode, u32),
    Lesson(Lesson),
    /// The one after the lesson on the board.
    NextLesson,
    Games(GamesAction),
    Backup(BackupAction),
    ResetView,
    Open(Screen),
    /// Shows this screen in place of the top one, as a tab does.
    Switch(Screen),
    Back,
    DismissToast,
    /// Goes straight to the platform.
    Request(Request),
    Change(Settings),
    /// `None` follows the system.
    ChooseLanguage(Option<Language>),
    Review(ReviewAction),
    Share(ShareAction),
    Player(PlayerAction),
    OfMode(Enclosed),
}

/// A mode's own enum of actions, which it reads as a message.
pub(crate) trait ModeAction: Message + Clone + PartialEq {
    /// As [`Action::repeats`].
    fn repeats(&self) -> bool {
        false
    }
}

/// A [`ModeAction`] on its way to its mode.
#[derive(Clone, Debug)]
pub(crate) struct Enclosed {
    action: Opaque,
    repeats: bool,
    send: fn(&Opaque, &mut Commands),
}

impl PartialEq for Enclosed {
    fn eq(&self, other: &Self) -> bool {
        self.action == other.action
    }
}

impl<T: ModeAction> From<T> for Action {
    fn from(action: T) -> Self {
        let send = |action: &Opaque, commands: &mut Commands| {
            action.get::<T>().into_iter().for_each(|it| _ = commands.write_message(it.clone()));
        };
        Self::OfMode(Enclosed { repeats: action.repeats(), action: Opaque::new(action), send })
    }
}

impl Action {
    pub fn open(screen: impl Into<Screen>) -> Self {
        Self::Open(screen.into())
    }

    /// What a slider asks for at this place along it, from 0 to 1. `None` for any other button.
    pub fn slid_to(&self, place: f32) -> Option<Self> {
        matches!(self, Self::Review(ReviewAction::Seek(_)))
            .then_some(Self::Review(ReviewAction::Seek(place)))
    }

    /// Whether two in one frame do what two in a row would.
    pub fn repeats(&self) -> bool {
        match self {
            Self::Play(Intent::Edit(Edit::Undo | Edit::Redo) | Intent::TurnLine(_)) => true,
            Self::Review(ReviewAction::Step(_)) | Self::Change(_) | Self::Switch(_) => true,
            Self::OfMode(enclosed) => enclosed.repeats,
            _ => false,
        }
    }
}

/// It has no `_` arm, so an action that nothing handles doesn't compile.
fn dispatch(
    mut actions: MessageReader<Action>,
    mut commands: Commands,
    mut screens: ResMut<Screens>,
) {
    for action in actions.read().cloned() {
        match action {
            Action::Play(intent) => {
                screens.close_all();
                commands.write_message(intent).write_message(GameChosen)
            }
            Action::Send(intent) => commands.write_message(intent),
            Action::Daily(mode, day) => commands
                .write_message(OpenDaily { mode, day, design: None })
                .write_message(GameChosen),
            Action::Lesson(lesson) => commands.write_message(OpenLesson::This(lesson)),
            Action::NextLesson => commands.write_message(OpenLesson::Next),
            Action::Games(action) => commands.write_message(action),
            Action::Backup(action) => commands.write_message(action),
            Action::ResetView => commands.write_message(ResetView),
            Action::Open(screen) => {
                screens.open(screen);
                commands.write_message(Intent::Settle)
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
            Action::Request(request) => commands.write_message(request),
            Action::Change(settings) => commands.write_message(ChangeSettings(settings)),
            Action::ChooseLanguage(language) => commands.write_message(ChooseLanguage(language)),
            Action::Review(action) => {
                screens.close_all();
                commands.write_message(action)
            }
            Action::Share(action) => commands.write_message(action),
            Action::Player(action) => commands.write_message(action),
            Action::OfMode(Enclosed { action, send, .. }) => {
                send(&action, &mut commands);
                continue;
            }
        };
    }
}
