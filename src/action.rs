//! What a button or a key asks for. Each plugin carries out the actions that concern it.

use bevy::prelude::*;
use tile_rules::Colour;

use crate::{
    game::Intent, lesson::Topic, online::OnlineAction, screen::Screen, settings::Settings,
    setup::StonesSetup,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>();
}

#[derive(Message, Clone, Debug, PartialEq)]
pub(crate) enum Action {
    /// Sends the intent, and returns to the board.
    Play(Intent),
    /// Shows a hint, or first the warning that it unranks the game.
    Hint,

    Open(Screen),
    /// Shows this screen in place of the top one, as a tab does.
    Switch(Screen),
    Back,
    DismissToast,

    /// Selects a new stone, or puts it back.
    Tray(Colour),
    /// Makes the next tap select a stone on the board, or no longer.
    PickStone,
    /// Drops the selected stone in the trash.
    Trash,
    ConfirmMove,
    EmptyHand,

    Change(Settings),
    SetUp(StonesSetup),
    SavePreset,
    DeletePreset,

    Online(OnlineAction),

    Learn(Topic),
    Watch,
    ResetView,

    Share(Shareable),
    Paste,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shareable {
    /// The deal or the stone game on the board, with its result if it is over.
    Game,
    /// The rules that are being set up.
    Rules,
}
