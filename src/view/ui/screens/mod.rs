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

use super::{Facts, element::Element};
use crate::features::screens::Screen;

/// The narrowest that a row of a list gets before the list has one column fewer.
const LIST_COLUMN: f32 = 270.0;

pub(super) fn view(screen: Screen, facts: &Facts) -> Element {
    match screen {
        Screen::Menu => menu::view(facts),
        Screen::Puzzle(size) => puzzle::view(size, facts),
        Screen::Designs => designs::picker(facts),
        Screen::DesignHelp(design) => designs::help(design, facts),
        Screen::Stones => stones::view(facts),
        Screen::Rules => rules::view(facts),
        Screen::Leaderboard(listing) => leaderboard::view(listing, facts),
        Screen::Statistics => statistics::view(facts),
        Screen::Learn => learn::view(facts),
        Screen::Settings => settings::view(facts),
        Screen::About => about::view(facts),
        Screen::Privacy => about::privacy(facts),
        Screen::AskToPost => dialogs::ask_to_post(facts),
        Screen::Online => {
            facts.lobby.as_ref().map(|it| online::lobby(it, facts)).unwrap_or_default()
        }
        Screen::Keypad => {
            facts.lobby.as_ref().map(|it| online::keypad(it, facts)).unwrap_or_default()
        }
        Screen::Match => online::this_match(facts),
        Screen::ConfirmResign => dialogs::confirm_resign(facts),
        Screen::ConfirmDelete => dialogs::confirm_delete(facts),
        Screen::HintWarning => dialogs::hint_warning(facts),
        Screen::ConfirmDone => dialogs::confirm_done(facts),
        Screen::Strings(colour) => dialogs::strings(colour, facts),
    }
}
