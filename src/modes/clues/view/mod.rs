//! What a clue puzzle shows on and round its board, and on the shared screens.

mod draw;
mod handles;
mod panel;
mod screen;
mod sections;
mod solved;

use tile_model::{ClueOrigin, ClueSession};
use tile_rules::clues::Clue;

use super::{CluesScreen, input, words};
use crate::{
    modes::prelude::*,
    view::{art::Finish, ui::hud::clock::ClockOpacity},
};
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

    fn face(&self) -> Finish {
        Finish::Faint
    }
}

fn buttons(bar: Toolbar) -> Option<Element> {
    let session = bar.game.clues()?;
    let hint = bar.hint(Some(Action::Send(Intent::HINT)));
    Some(bar.of_tools(vec![bar.undo(), hint, bar.next(input::next(session)), bar.map_or_design()]))
}

fn header(
    ui: UiContext,
    game: Res<Game>,
    today: Res<Today>,
    clock: Res<ClockOpacity>,
) -> Option<Element> {
    let session = game.clues()?;
    let (name, remark) = match session.origin() {
        ClueOrigin::Level(number) => {
            let lesson = Lesson::Level(number);
            (words::lesson_chapter(lesson), words::lesson_place(lesson))
        }
        ClueOrigin::Daily(day) if day == today.0 => (msg!("header-clues"), msg!("header-today")),
        ClueOrigin::Daily(day) => (msg!("header-clues"), words::date(day)),
        ClueOrigin::Seed(recipe) => (msg!("header-clues"), words::grade(recipe.grade)),
    };
    // A level is not against the clock.
    let clock = (clock.0 > 0.0 && session.level().is_none())
        .then(|| text(words::time(session.millis()), Type::Note).one_line().opacity(clock.0));
    let badge = row().gap(8.0).with_all(clock).with(holding(session));
    Title { name, remark, badge }.alone(&ui)
}

fn holding(session: &ClueSession) -> Element {
    // A pin always holds, so it is not counted.
    let all = session.clues().list().iter().filter(|it| !matches!(it, Clue::Pin(..))).count();
    let holding = all - session.clues().broken(session.board()).len();
    let count = text(plain(format!("{holding}/{all}")), Type::Label).tone(Tone::Accent).one_line();
    let tick = picture(Picture::Icon(Icon::Check), 14.0).tone(Tone::Accent);
    let pill = row().gap(4.0).fill(Tone::AccentWash).round(99.0).pad(10.0, 4.0);
    let spoken = msg!("spoken-holding", holding = holding, all = all);
    pill.with(tick).with(count).meaning(Meaning::Words(spoken))
}
