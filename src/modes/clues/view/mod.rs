//! What a clue puzzle shows on and round its board, and on the shared screens.

mod draw;
mod handles;
mod panel;
mod screen;
mod sections;
mod solved;

use tile_model::{ClueOrigin, ClueSession};
use tile_rules::clues::Clue;

use super::{CluesScreen, words};
use crate::{modes::prelude::*, view::ui::hud::clock::ClockOpacity};
pub(super) use draw::plugin;

pub(super) struct View;

impl ModeView for View {
    fn hud(&self, part: Hud, world: &mut World) -> Option<Element> {
        match part {
            Hud::Header => build(world, header),
            Hud::Panels => build(world, panel::view),
            Hud::Buttons => build(world, buttons),
            Hud::Handles => build(world, handles::view),
            Hud::Win => build(world, solved::view),
            Hud::Timeline | Hud::InTheAir => None,
        }
    }

    fn section(&self, section: Section, world: &mut World) -> Vec<Element> {
        sections::view(section, world)
    }

    fn screen(&self, screen: &Screen, world: &mut World) -> Option<Element> {
        screen.of_mode::<CluesScreen>().map(|it| build_with(world, screen::view, it))
    }
}

fn buttons(bar: Toolbar) -> Option<Element> {
    let session = bar.game.clues()?;
    let hint = bar.hint(Some(Action::Send(Intent::HINT)));
    Some(bar.of_tools(vec![bar.undo(), bar.redo(session.can_redo()), hint, bar.design()]))
}

fn header(ui: UiContext, game: Res<Game>, clock: Res<ClockOpacity>) -> Option<Element> {
    clues_title(game.clues()?, clock.0).alone(&ui)
}

fn clues_title(session: &ClueSession, clock_opacity: f32) -> Title {
    let name = match session.origin() {
        ClueOrigin::Level(number) => words::journey_level(number),
        ClueOrigin::Daily(_) => msg!("menu-daily-clues"),
        ClueOrigin::Seed(recipe) => msg!("header-clues", grade = words::grade(recipe.grade)),
    };
    if session.is_solved() {
        return Title { name, remark: default(), badge: pill(msg!("header-done")) };
    }
    // A pin always holds, so it is not counted.
    let all = session.clues().list().iter().filter(|it| !matches!(it, Clue::Pin(..))).count();
    let holding = all - session.clues().broken(session.board()).len();
    let clock = (clock_opacity > 0.0).then(|| {
        text(words::time(session.millis()), Type::Label).one_line().opacity(clock_opacity)
    });
    let badge = row().gap(8.0).with_all(clock).with(pill(msg!(
        "header-holding",
        holding = holding,
        all = all
    )));
    Title { name, remark: default(), badge }
}
