//! The screens that open over the board, a file each.

mod about;
mod designs;
mod dialogs;
mod leaderboard;
mod learn;
mod menu;
mod online;
mod puzzle;
mod rules;
mod settings;
mod statistics;
mod stones;

use super::{UiContext, element::Element};
use crate::features::screens::Screen;

/// The narrowest that a row of a list gets before the list has one column fewer.
const LIST_COLUMN: f32 = 270.0;

pub(super) fn view(screen: Screen, ui: &UiContext) -> Element {
    match screen {
        Screen::Menu => menu::view(ui),
        Screen::Puzzle(size) => puzzle::view(size, ui),
        Screen::Designs => designs::picker(ui),
        Screen::DesignHelp(design) => designs::help(design, ui),
        Screen::Stones => stones::view(ui),
        Screen::Rules => rules::view(ui),
        Screen::Leaderboard(listing) => leaderboard::view(listing, ui),
        Screen::Statistics => statistics::view(ui),
        Screen::Learn => learn::view(ui),
        Screen::Settings => settings::view(ui),
        Screen::About => about::view(ui),
        Screen::Privacy => about::privacy(ui),
        Screen::AskToPost => dialogs::ask_to_post(ui),
        Screen::Online => ui.lobby.as_ref().map(|it| online::lobby(it, ui)).unwrap_or_default(),
        Screen::Keypad => ui.lobby.as_ref().map(|it| online::keypad(it, ui)).unwrap_or_default(),
        Screen::Match => online::this_match(ui),
        Screen::ConfirmResign => dialogs::confirm_resign(ui),
        Screen::ConfirmDelete => dialogs::confirm_delete(ui),
        Screen::HintWarning => dialogs::hint_warning(ui),
        Screen::ConfirmDone => dialogs::confirm_done(ui),
        Screen::Strings(colour) => dialogs::strings(colour, ui),
    }
}
