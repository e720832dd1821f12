//! Stones: two players place them, and then turn the lines to make the longest strings.

mod analysis;
mod arranging;
mod best_arrangements;
mod computer;
mod entities;
mod hint;
mod input;
pub(crate) mod online;
mod opponents;
pub(super) mod problems;
mod prospects;
mod report;
mod rule_test;
mod selection;
mod setup;
mod spotlight;
mod status;
mod traced;
mod view;
mod why;
mod words;

use tile_model::{GameId, StonesEdit, StonesSession};

use super::{ModePlugins, prelude::*};

pub(super) const MODE: ModePlugins = ModePlugins {
    mode: Mode::Stones,
    logic: |app| {
        app.add_plugins((input::plugin, selection::plugin, traced::plugin, entities::plugin));
        app.add_plugins((computer::plugin, best_arrangements::plugin, prospects::plugin));
        app.add_plugins((hint::plugin, analysis::plugin, status::plugin));
        app.add_plugins((setup::plugin, rule_test::plugin, online::plugin, spotlight::plugin));
    },
    drawing: view::plugin,
    room: Room {
        header: [34.0, 56.0],
        tray: [48.0, 58.0],
        status: [42.0, 58.0],
        timeline: [52.0, 76.0],
        has_scoreboard_in_review: true,
        ..Room::USUAL
    },
    words: &words::Words,
    controls: &input::Controls,
    view: &view::View,
    report: |world, report| {
        build_with::<_, (), _>(world, report::describe, &mut *report);
        build_with(world, report::describe_searches, report)
    },
};

const IN_STONES: Current<Mode> = Current(Mode::Stones);

/// Whether the board takes stones, as that of a game or of a problem does.
fn has_stones(game: Res<Game>) -> bool {
    game.session().placed().is_some()
}

#[derive(Clone, Copy, PartialEq)]
enum StonesScreen {
    Ways,
    Setup,
    Rules,
    RuleTest,
    Strings(Colour),
    /// Of the game on the board.
    More,
    ConfirmDone,
    Online,
    Keypad(Code),
    Ladder,
    /// The online match that is on the board.
    Match,
    ConfirmResign(GameId),
}

/// What a keypad takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Code {
    Match,
    Transfer,
}

impl ModeScreen for StonesScreen {
    fn form(self) -> Form {
        match self {
            Self::Ways => Form::page("stones"),
            Self::Setup => Form::page("setup"),
            Self::More => Form::dialog("more").with_usual_answer(),
            Self::Rules => Form::page("rules"),
            Self::RuleTest => Form::dialog("rule-test"),
            Self::Strings(_) => Form::dialog("strings").with_usual_answer(),
            Self::ConfirmDone => Form::dialog("confirm-done").with_usual_answer(),
            Self::Online => Form::page("online"),
            Self::Keypad(_) => Form::page("keypad").with_usual_answer(),
            Self::Ladder => Form::page("ladder"),
            Self::Match => Form::page("match"),
            Self::ConfirmResign(_) => Form::dialog("confirm-resign"),
        }
    }
}

impl Game {
    fn stones(&self) -> Option<&StonesSession> {
        self.session().stones()
    }
}

fn intent(edit: StonesEdit) -> Intent {
    Intent::Edit(Edit::Stones(edit))
}
