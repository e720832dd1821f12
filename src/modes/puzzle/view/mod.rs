//! What the puzzle shows round its board, and on the shared screens.

mod draw;
mod header;
mod screens;
mod sections;
mod solved;

use super::{PuzzleScreen, input};
use crate::modes::prelude::*;
pub(super) use draw::plugin;

pub(super) struct View;

impl ModeView for View {
    fn hud(&self, part: Hud, world: &mut World) -> Option<Element> {
        match part {
            Hud::Header => build(world, header::view),
            Hud::Buttons => build(world, buttons),
            Hud::Handles => build(world, handles),
            Hud::Win => build(world, solved::view),
            Hud::Panels | Hud::Timeline | Hud::InTheAir => None,
        }
    }

    fn section(&self, section: Section, world: &mut World) -> Vec<Element> {
        sections::view(section, world)
    }

    fn screen(&self, screen: &Screen, world: &mut World) -> Option<Element> {
        Some(match screen.of_mode()? {
            PuzzleScreen::Start(size) => build_with(world, screens::start, size),
            PuzzleScreen::HintWarning => build(world, screens::hint_warning),
        })
    }
}

fn handles(handles: Handles) -> Option<Element> {
    let puzzle = handles.game.puzzle()?.settled();
    handles.each(|line, grip| grip.is_gold = puzzle.is_wrong(line))
}

fn buttons(bar: Toolbar) -> Option<Element> {
    let hint = bar.hint(Some(input::hint(bar.game.puzzle()?)));
    let next = bar.next(input::next(&bar.game));
    Some(bar.of_tools(vec![bar.undo(), hint, next, bar.map_or_design()]))
}
