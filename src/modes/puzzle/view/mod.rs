//! What the puzzle shows round its board, and on the shared screens.

mod header;
mod screens;
mod sections;
mod solved;

use super::{PuzzleScreen, input, lesson::LESSON};
use crate::modes::prelude::*;

pub(super) struct View;

impl ModeView for View {
    fn hud(&self, part: Hud, world: &mut World) -> Option<Element> {
        match part {
            Hud::Header => build(world, header::view),
            Hud::Buttons => build(world, buttons),
            Hud::Handles => build(world, handles),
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

    fn status_tone(&self) -> Tone {
        Tone::Muted
    }
}

fn handles(handles: Handles) -> Option<Element> {
    let puzzle = handles.game.puzzle()?.settled();
    handles.each(|line, grip| grip.is_gold = puzzle.is_wrong(line))
}

fn buttons(bar: Toolbar) -> Option<Element> {
    let (session, next) = (bar.game.puzzle()?, input::next(&bar.game, &bar.journey));
    if session.is_solved() {
        return Some(into_the_journey(&bar).unwrap_or_else(|| bar.of_solved(next)));
    }
    let undo = bar.undo((bar.settings.offers_lesson && !session.is_touched()).then_some(&LESSON));
    let hint = bar.hint(Some(input::hint(session)));
    Some(bar.of_tools(vec![undo, hint, bar.next(next), bar.map_or_design()]))
}

/// Where the first lesson leads, unless the player has a game to go back to.
fn into_the_journey(bar: &Toolbar) -> Option<Element> {
    bar.lesson.as_ref().filter(|lesson| lesson.task().is_none())?;
    let own =
        bar.game.own_session().puzzle().filter(|it| !it.is_touched() && it.level().is_none())?;
    let level = bar.journey.next(&bar.game).filter(|_| bar.journey.solved() == 0)?;
    let label = msg!("button-full-board", size = words::size(own.size()));
    Some(bar.of_exactly(vec![
        button("full-board", label, Weight::Plain, Some(Action::Play(Intent::EndTemporary))),
        button("play", msg!("button-play"), Weight::Main, Some(Action::Level(level))),
    ]))
}
