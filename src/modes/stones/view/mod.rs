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
mod scoreboard;
mod screens;
mod sections;
mod tray;

use crate::{modes::prelude::*, view::art::Finish};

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
                let panels: Element = build(world, scoreboard::view);
                Some(panels.with(build(world, clocks::view)))
            }
            Hud::Timeline => build(world, graph::view),
            Hud::Buttons => build(world, buttons::view),
            Hud::Handles | Hud::Win => None,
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
