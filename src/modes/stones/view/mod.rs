//! What a stone game shows on and round its board, and on the shared screens.

mod buttons;
mod clocks;
mod draw;
mod empty_tiles;
mod graph;
mod header;
mod in_the_air;
mod lit;
mod marks;
mod results;
mod scoreboard;
mod screens;
mod sections;
pub(super) mod tray;

use super::arranging::Arranging;
use crate::{interaction::input::handle_id, modes::prelude::*, view::art::Finish};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((empty_tiles::plugin, draw::plugin, lit::plugin));
    app.add_plugins((marks::plugin, in_the_air::plugin, clocks::plugin));
}

pub(super) struct View;

impl ModeView for View {
    fn hud(&self, part: Hud, world: &mut World) -> Option<Element> {
        match part {
            Hud::Header => build(world, header::view),
            Hud::Panels => {
                let window: Element = build(world, |ui: UiContext| ui.whole_window());
                let panels = window.with(build(world, tray::view));
                Some(panels.with(build(world, scoreboard::view)).with(build(world, clocks::view)))
            }
            Hud::Timeline => build(world, graph::view),
            Hud::Buttons => build(world, buttons::view),
            Hud::Handles => build(world, handles),
            Hud::Win => None,
            Hud::InTheAir => build(world, in_the_air::view),
        }
    }

    fn section(&self, section: Section, world: &mut World) -> Vec<Element> {
        sections::view(section, world)
    }

    fn screen(&self, screen: &Screen, world: &mut World) -> Option<Element> {
        screen.of_mode().map(|screen| screens::view(screen, world))
    }

    fn face(&self) -> Finish {
        Finish::Quiet
    }
}

fn handles(handles: Handles, arranging: Arranging) -> Option<Element> {
    let marked = arranging.target().map(|it| it.marked_lines()).unwrap_or_default();
    let mut all = handles.each(|line, grip| grip.is_gold = marked.contains(&line))?;
    for handle in all.children.iter_mut().filter_map(|it| it.look.button.as_mut()) {
        if marked.iter().any(|&line| handle_id(line) == handle.id) {
            handle.label =
                msg!("spoken-list", first = handle.label.clone(), next = msg!("handle-gold"));
        }
    }
    Some(all)
}
